import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { useArgs } from 'storybook/preview-api';
import { attributeOf, options, sceneOptionNames, type SceneOptionName } from '../src/core/options/table.js';
import { controlsFor, type Args } from './controls.js';
import { choicesOf } from './look/inputs.js';
import { presetValue, valuesInEffect, withLook, type Look } from './look/look.js';
import { SCENE_ALT } from './samples.js';
import { reglScene } from './scenes/regl-scene.js';
import { running, type StartScene } from './scenes/running.js';
import { threeScene } from './scenes/three-scene.js';

export default {
  title: '3D',
  argTypes: controlsFor(['preset', ...sceneOptionNames, 'resolution', 'posterize', 'upscale', 'screen']),
  // The story has its own switches, which also show what the preset sets.
  parameters: { controls: { include: ['preset'] } },
} satisfies Meta<Args>;

/** What each effect's switch turns it on to, unless the preset has a value. */
const ON: Required<Pick<Look, SceneOptionName>> = {
  wobble: '2',
  affine: '1',
  textureFilter: 'nearest',
  textureSize: '8',
  textureSaturation: '0.2',
  lightSteps: '3',
  lightRange: '5',
  fog: '#9fb4c7 5 30',
};

const showing = (scene: StartScene) =>
  function Render(args: Args) {
    const [, updateArgs] = useArgs();
    const look: Look = Object.fromEntries(
      Object.entries(args).map(([name, value]) => [name, value?.toString()]),
    );
    const values = valuesInEffect(look, 'canvas');
    function toggle(name: SceneOptionName) {
      const isOn = values[name] !== options[name].default;
      const hasPreset = presetValue(look, name) !== undefined;
      const flipped = isOn
        ? hasPreset
          ? options[name].default
          : undefined
        : hasPreset
          ? undefined
          : ON[name];
      return html`<label>
        <input
          type="checkbox"
          name=${name}
          .checked=${live(isOn)}
          @change=${() => updateArgs({ [name]: flipped })}
        />
        ${attributeOf(name)}
      </label>`;
    }
    const menu = (name: 'preset' | 'textureFilter') =>
      html`<label>
        ${name === 'preset' ? name : 'filter'}
        <select
          name=${name}
          @change=${({ target }: { target: HTMLSelectElement }) => updateArgs({ [name]: target.value })}
        >
          ${choicesOf(name).map((choice) => html`<option .selected=${live(choice === values[name])}>${choice}</option>`)}
        </select>
      </label>`;
    return html`
      <retro-canvas ${withLook(look)}>
        <canvas
          width="320"
          height="200"
          style="width: 960px; aspect-ratio: 1.6"
          role="img"
          aria-label=${SCENE_ALT}
          ${running(scene)}
        ></canvas>
      </retro-canvas>
      <p style="display: flex; flex-wrap: wrap; gap: 1rem">
        ${menu('preset')} ${menu('textureFilter')} ${sceneOptionNames.map(toggle)}
      </p>
    `;
  };

export const Regl: StoryObj<Args> = { name: 'regl', args: { preset: 'ps1' }, render: showing(reglScene) };

export const Three: StoryObj<Args> = {
  name: 'three.js',
  args: { preset: 'n64' },
  render: showing(threeScene),
};
