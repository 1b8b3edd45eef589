import type { Settings } from '../../options/table.js';

/** A screen of no strength costs nothing. */
export const screenOf = ({ screen, screenStrength }: Settings): Settings['screen'] =>
  screenStrength ? screen : 'none';
