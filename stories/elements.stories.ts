import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { underFilter } from './look/filtered.js';
import { withLook } from './look/look.js';
import { onWorkbench } from './look/workbench.js';
import { PICTURE_ALT, SAMPLE_PICTURE, SAMPLE_VIDEO, SCENE_ALT, VIDEO_ALT } from './samples.js';
import { reglScene } from './scenes/regl-scene.js';
import { running } from './scenes/running.js';

export default { title: 'Elements' } satisfies Meta;

export const Image: StoryObj = {
  name: 'retro-image',
  render: onWorkbench({
    kind: 'image',
    opening: { preset: 'ink' },
    show: ({ look }) =>
      html`<retro-image ${withLook(look)}
        ><img src=${SAMPLE_PICTURE} alt=${PICTURE_ALT} width="800"
      /></retro-image>`,
  }),
};

export const Video: StoryObj = {
  name: 'retro-video',
  render: onWorkbench({
    kind: 'video',
    opening: { preset: 'gameboy' },
    show: ({ look }) => html`
      <retro-video ${withLook(look)}>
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
  }),
};

export const Canvas: StoryObj = {
  name: 'retro-canvas',
  render: onWorkbench({
    kind: 'canvas',
    opening: { preset: 'ps1' },
    show: ({ look }) => html`
      <retro-canvas ${withLook(look)}>
        <canvas width="640" height="400" role="img" aria-label=${SCENE_ALT} ${running(reglScene)}></canvas>
      </retro-canvas>
    `,
  }),
};

export const Backdrop: StoryObj = {
  name: 'retro-backdrop',
  render: onWorkbench({
    kind: 'backdrop',
    opening: { palette: '#120a2e #5b2a86' },
    show: ({ look }) => html`
      <retro-backdrop ${withLook(look)} style="padding: 10rem 2rem; color: #fff; background: #120a2e">
        <h1>Hello</h1>
      </retro-backdrop>
    `,
  }),
};

export const Html: StoryObj = {
  name: 'retro-html',
  render: onWorkbench({
    kind: 'html',
    opening: { palette: '#1b1035 #e8507a #ffd9a0', pixelSize: '2' },
    surroundings: underFilter,
    show: ({ look }) => html`
      <retro-html
        ${withLook(look)}
        style="max-width: 480px; padding: 24px; font-size: 24px; color: #fff; background: #000"
      >
        <img src=${SAMPLE_PICTURE} alt=${PICTURE_ALT} style="width: 100%" />
        <h1>Hello</h1>
        <p>Select this text, or type here.</p>
        <input aria-label="Your name" size="10" style="font: inherit" />
        <button style="font: inherit">Go</button>
      </retro-html>
    `,
  }),
};
