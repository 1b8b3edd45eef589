// The worker for long work on the CPU surface. It has every shader, so it is kept apart from the small one.
import compiled from 'shaders:compiled';
import { runWhole } from '../../../core/util/slices.js';
import { drawSheets, shaders } from '../../../surfaces/cpu/passes.js';
import type { Sheet } from '../../../surfaces/cpu/sheet.js';
import { answerRequests } from './protocol.js';

for (const shader of compiled) shaders.set(shader.name, shader);

answerRequests(({ input }) => {
  const sheets = input as Sheet[];
  runWhole(drawSheets(sheets));
  const drawn = sheets.map(({ data }) => data!);
  return [drawn, drawn.map(({ buffer }) => buffer)];
});
