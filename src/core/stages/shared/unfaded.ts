import type { Settings } from '../../options/table.js';

/** The settings that the picture depends on before it is faded. */
export const unfaded = (settings: Settings): object => ({
  ...settings,
  amount: 1,
  presence: 1,
  fade: 0,
  feather: 0,
  lens: 0,
  paused: false,
});
