import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { Look, MediaKind } from './look/look.js';
import { Playground } from './playground/playground.js';

export default { title: 'Playground' } satisfies Meta;

const tool = new Playground();

/** @param beforeArgs what the story opened with in the first release, whose links hold changes to that */
const opening = (kind: MediaKind, look: Look, beforeArgs: Look) => () => tool.open(kind, look, beforeArgs);

export const Picture: StoryObj = {
  render: opening(
    'image',
    { enhance: '1', palette: '#1b1035 #e8507a #ffd9a0', pixelSize: '2' },
    { preset: 'nes' },
  ),
};

export const Video: StoryObj = {
  render: opening('video', { enhance: '1', palette: 'pico8' }, { palette: 'pico8' }),
};

export const Canvas: StoryObj = { render: opening('canvas', { preset: 'ps1' }, { preset: 'ps1' }) };
