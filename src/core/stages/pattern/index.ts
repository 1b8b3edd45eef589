import { builtInPatterns, patternOf, type Pattern } from '../../dither/patterns.js';
import type { DitherChoice } from '../../options/dither-kind.js';
import type { Uniforms } from '../../surface.js';
import { runSliced } from '../../util/slices.js';
import { isPromise, type Work } from '../../util/task.js';
import { readFile } from '../shared/read-file.js';
import type { Stage, Tools } from '../stage.js';

/** For `shaders/lib/patternThreshold.glsl`. */
function toUniforms({ width, height, levels, entries }: Pattern): Uniforms {
  const data = new Uint8Array(entries.length * 4);
  for (let at = 0; at < entries.length; at++) data.set([entries[at] >> 8, entries[at] & 255], at * 4);
  return { pattern: { width, height, data }, patternShape: [width, height, levels] };
}

/** A name for the pattern, and how to make it. */
function recipeFor(dither: DitherChoice, tools: Tools): [string, Work<Pattern>] {
  switch (dither.kind) {
    case 'named': {
      const { name } = dither;
      return [
        name,
        () =>
          name === 'blue-noise'
            ? import('../../dither/blue-noise.js').then(({ blueNoise }) => runSliced(blueNoise()))
            : builtInPatterns[name](),
      ];
    }
    case 'matrix':
      return [`${dither.pattern.width} ${Array.from(dither.pattern.entries).join()}`, () => dither.pattern];
    case 'url': {
      const url = tools.absolute(dither.url);
      return [
        `url ${url}`,
        () => readFile('threshold map', url, (readers) => readers.loadThresholdMap(url, tools)),
      ];
    }
    default:
      return ['none', () => patternOf(1, [0])];
  }
}

/** Gives the plan its tile of thresholds. */
export const stage: Stage = (tools) => (plan) => {
  const [name, make] = recipeFor(plan.settings.dither, tools);
  const uniforms = tools.load(`pattern ${name}`, () => {
    const pattern = make();
    return isPromise(pattern) ? pattern.then(toUniforms) : toUniforms(pattern);
  });
  return uniforms && { ...plan, lookups: { ...plan.lookups, ...uniforms } };
};
