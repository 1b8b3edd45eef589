import type { Clock } from './clock.js';

const counters = new WeakMap<Clock, { count: number; framesLeft: number }>();

/** Counts a window's frames, but only two past each call: enough to tell the very next frame from any later one. */
export function frameCount(clock: Clock): number {
  const counter = counters.get(clock) ?? { count: 0, framesLeft: 0 };
  counters.set(clock, counter);
  const tick = (): void => {
    counter.count++;
    if (--counter.framesLeft) clock.inNextFrame(tick);
  };
  if (!counter.framesLeft) clock.inNextFrame(tick);
  counter.framesLeft = 2;
  return counter.count;
}
