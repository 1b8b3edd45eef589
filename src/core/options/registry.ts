import { builtInPalettes } from '../palette/named.js';
import { builtInPresets, type Preset } from './presets.js';

interface Registry {
  palettes: Map<string, readonly string[]>;
  presets: Map<string, Preset>;
  /** Called when a name is defined. */
  listeners: Set<() => void>;
}

const KEY = Symbol.for('retro-media.registry');

/** The named palettes and presets. Copies of the package on one page share them, as they share the tags. */
export function registry(): Registry {
  return ((globalThis as { [KEY]?: Registry })[KEY] ??= {
    palettes: new Map(Object.entries(builtInPalettes)),
    presets: new Map(Object.entries(builtInPresets)),
    listeners: new Set(),
  });
}
