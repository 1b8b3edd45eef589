import { createAnimationEncoder } from '../../../core/encode/animation.js';
import { createApngWriter } from '../../../core/encode/png/animation.js';
import { createWebpWriter, type EncodeWebp } from '../../../core/encode/webp-animation.js';
import { canvasFile } from './canvas-file.js';
import type { Encoder, Job } from './run.js';

const encodeWebp: EncodeWebp = async (bitmap) =>
  new Uint8Array(await (await canvasFile(bitmap, 'image/webp')).arrayBuffer());

export const encoderFor = ({ renderer, look, plays }: Job, isWebp: boolean): Encoder =>
  createAnimationEncoder(isWebp ? createWebpWriter(encodeWebp) : createApngWriter(), renderer, look, plays);
