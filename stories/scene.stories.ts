import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { attributeOf, options, sceneOptionNames, type SceneOptionName } from '../src/core/options/table.js';
import { isEqual } from '../src/core/util/equal.js';
import { presetValue, resolveLook, withLook, type Look } from './look/look.js';
import { onWorkbench, type LookEditor } from './look/workbench.js';
import { SCENE_ALT } from './samples.js';
import { reglScene } from './scenes/regl-scene.js';
import { running, type StartScene } from './scenes/running.js';
import { threeScene } from './scenes/three-scene.js';

export default { title: '3D' } satisfies Meta;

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

function switches({ look, change }: LookEditor): TemplateResult[] {
  const [settings, plain] = [look, {}].map((own) => resolveLook(own, 'canvas').settings);
  return sceneOptionNames.map((name) => {
    const off = options[name].default;
    const isOn = !isEqual(settings[name], plain[name]);
    const [whenOn, whenOff] = presetValue(look, name) ? [undefined, off] : [ON[name], undefined];
    return html`<label>
      <input
        type="checkbox"
        name=${name}
        .checked=${live(isOn)}
        @change=${() => change({ [name]: isOn ? whenOff : whenOn })}
      />
      ${attributeOf(name)}
    </label>`;
  });
}

const showing = (scene: StartScene, preset: string) =>
  onWorkbench({
    kind: 'canvas',
    opening: { preset },
    show: (editor) => html`
      <retro-canvas ${withLook(editor.look)}>
        <canvas
          width="320"
          height="200"
          style="width: 960px; aspect-ratio: 1.6"
          role="img"
          aria-label=${SCENE_ALT}
          ${running(scene)}
        ></canvas>
      </retro-canvas>
      <p style="display: flex; flex-wrap: wrap; gap: 0.5rem 1rem">${switches(editor)}</p>
    `,
  });

export const Regl: StoryObj = { name: 'regl', render: showing(reglScene, 'ps1') };

export const Three: StoryObj = { name: 'three.js', render: showing(threeScene, 'n64') };
