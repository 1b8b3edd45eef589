import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { useArgs } from 'storybook/preview-api';
import { pictureOptionNames, sceneOptionNames } from '../src/options/table.js';
import { controlsFor, NEUTRAL, type Look } from './controls.js';
import type { Media } from './playground/media.js';
import './playground/playground.js';
import { SAMPLE_ALT, SAMPLE_PICTURE, SAMPLE_VIDEO } from './samples.js';

export default {
  title: 'Playground',
  args: NEUTRAL,
  argTypes: controlsFor(pictureOptionNames),
} satisfies Meta<Look>;

const startingWith = (sample: Media) =>
  function Render(look: Look) {
    const [, updateArgs] = useArgs();
    return html`<retro-playground .sample=${sample} .look=${look} .choose=${updateArgs}></retro-playground>`;
  };

export const Picture: StoryObj<Look> = {
  args: { enhance: 1, palette: '#1b1035 #e8507a #ffd9a0', pixelSize: 2 },
  render: startingWith({ kind: 'image', name: SAMPLE_ALT, url: SAMPLE_PICTURE }),
};

export const Video: StoryObj<Look> = {
  args: { enhance: 1, palette: 'pico8' },
  render: startingWith({ kind: 'video', name: SAMPLE_ALT, url: SAMPLE_VIDEO }),
};

export const Canvas: StoryObj<Look> = {
  args: { preset: 'ps1' },
  argTypes: controlsFor(sceneOptionNames),
  render: startingWith({ kind: 'canvas', name: 'A flight around a low-poly temple' }),
};
