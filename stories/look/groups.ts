import {
  fieldOptionNames,
  pictureOptionNames,
  sceneOptionNames,
  type OptionName,
} from '../../src/core/options/table.js';
import type { LookKind } from './look.js';

export const ESSENTIALS: OptionName[] = ['palette', 'pixelSize', 'enhance', 'dither'];

const BY_TASK: Record<string, OptionName[]> = {
  'Light and edges': ['exposure', 'contrast', 'saturation', 'gamma', 'sharpen', 'simplify', 'outline'],
  Colour: ['match', 'ditherStrength', 'colorSpace', 'posterize', 'colorCell', 'alpha'],
  Grid: ['resolution', 'pixelAspect', 'sample', 'upscale'],
  'Print and text': ['mark', 'markAngle', 'inks', 'paper'],
  Screen: ['screen', 'screenStrength', 'screenCurve'],
  Fades: ['amount', 'presence', 'fade', 'feather', 'lens'],
  Motion: ['fps', 'stability'],
};

/** An option that no task names comes last, so a new row of the table needs no change here. */
export function optionGroups(kind: LookKind, canPause = false): [string, OptionName[]][] {
  const named = ['preset', ...ESSENTIALS, ...Object.values(BY_TASK).flat()];
  return Object.entries({
    ...(kind === 'canvas' && { '3D': sceneOptionNames }),
    ...(kind === 'backdrop' && { Field: fieldOptionNames }),
    ...BY_TASK,
    ...(canPause && { Motion: [...BY_TASK.Motion, 'paused'] }),
    Other: pictureOptionNames.filter((name) => !named.includes(name)),
  });
}
