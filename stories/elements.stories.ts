import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import {
  fieldOptionNames,
  pauseOptionNames,
  pictureOptionNames,
  sceneOptionNames,
} from '../src/core/options/table.js';
import { controlsFor, openingOn, useLook, type Args } from './controls.js';
import { withLook } from './look/look.js';
import { PICTURE_ALT, SAMPLE_PICTURE, SAMPLE_VIDEO, SCENE_ALT, VIDEO_ALT } from './samples.js';
import { reglScene } from './scenes/regl-scene.js';
import { running } from './scenes/running.js';

export default {
  title: 'Elements',
  argTypes: controlsFor(pictureOptionNames),
} satisfies Meta<Args>;

export const Image: StoryObj<Args> = {
  name: 'retro-image',
  args: openingOn('ink', 'image', [...pictureOptionNames, ...pauseOptionNames]),
  argTypes: controlsFor(pauseOptionNames),
  render: () =>
    html`<retro-image ${withLook(useLook('image'))}
      ><img src=${SAMPLE_PICTURE} alt=${PICTURE_ALT} width="800"
    /></retro-image>`,
};

export const Video: StoryObj<Args> = {
  name: 'retro-video',
  args: openingOn('gameboy', 'video', pictureOptionNames),
  render: () => html`
    <retro-video ${withLook(useLook('video'))}>
      <video
        src=${SAMPLE_VIDEO}
        aria-label=${VIDEO_ALT}
        .muted=${true}
        autoplay
        loop
        controls
        playsinline
      ></video>
    </retro-video>
  `,
};

export const Canvas: StoryObj<Args> = {
  name: 'retro-canvas',
  args: openingOn('ps1', 'canvas', [...pictureOptionNames, ...sceneOptionNames]),
  argTypes: controlsFor(sceneOptionNames),
  render: () => html`
    <retro-canvas ${withLook(useLook('canvas'))}>
      <canvas width="640" height="400" role="img" aria-label=${SCENE_ALT} ${running(reglScene)}></canvas>
    </retro-canvas>
  `,
};

export const Backdrop: StoryObj<Args> = {
  name: 'retro-backdrop',
  args: {
    ...openingOn('none', 'image', [...pictureOptionNames, ...fieldOptionNames, ...pauseOptionNames]),
    palette: '#120a2e #5b2a86',
    match: 'tone',
  },
  argTypes: controlsFor([...fieldOptionNames, ...pauseOptionNames]),
  render: () => html`
    <retro-backdrop
      ${withLook(useLook('image'))}
      style="padding: 10rem 2rem; color: #fff; background: #120a2e"
    >
      <h1>Hello</h1>
    </retro-backdrop>
  `,
};

export const Html: StoryObj<Args> = {
  name: 'retro-html',
  args: {
    ...openingOn('none', 'html', pictureOptionNames),
    palette: '#1b1035 #e8507a #ffd9a0',
    pixelSize: 2,
  },
  render: () => html`
    <retro-html
      ${withLook(useLook('html'))}
      style="max-width: 480px; padding: 24px; font-size: 24px; color: #fff; background: #000"
    >
      <img src=${SAMPLE_PICTURE} alt=${PICTURE_ALT} style="width: 100%" />
      <h1>Hello</h1>
      <p>Select this text, or type here.</p>
      <input aria-label="Your name" size="10" style="font: inherit" />
      <button style="font: inherit">Go</button>
    </retro-html>
  `,
};
