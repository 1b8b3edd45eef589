import type { Look } from './look.js';

/** Changes the named options. With `continues`, a drag is under way, and its changes are one step to undo. */
export type Change = (change: Look, continues?: boolean) => void;

export type InputEvent = { target: HTMLInputElement };
