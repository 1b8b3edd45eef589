/** Times are in seconds from the start of the file that is written. */
export interface Step {
  time: number;
  duration: number;
}

export interface Span {
  fps?: number;
  start?: number;
  duration?: number;
}

/**
 * Steps through an animation, by default for the rest of one turn, with each frame as long as it is there.
 * @param lengths of its frames, in milliseconds
 */
export function timelineOf(lengths: number[], { fps, start = 0, duration: wanted }: Span) {
  const ends: number[] = [];
  for (const length of lengths) ends.push((ends.at(-1) ?? 0) + length / 1000);
  const turn = ends.at(-1)!;
  const duration = wanted ?? turn - start;

  function* steps(): Generator<Step & { index: number }> {
    for (let time = 0; time < duration - 1e-6;) {
      const within = (start + time + 1e-6) % turn;
      const index = ends.findIndex((end) => end > within);
      const length = Math.min(fps ? 1 / fps : ends[index] - within + 1e-6, duration - time);
      yield { time, duration: length, index };
      time += length;
    }
  }
  return { duration, frameRate: fps ?? ends.length / turn, steps: steps() };
}

/** Even steps through a duration. */
export function* stepsThrough(duration: number, fps: number): Generator<Step> {
  for (let frame = 0; frame < countSteps(duration, fps); frame++)
    yield { time: frame / fps, duration: 1 / fps };
}

export const countSteps = (duration: number, fps: number): number =>
  Math.max(1, Math.ceil(duration * fps - 1e-3));

/** A backdrop's steps: by default once round its loop, in a whole number of frames, or else for 3 seconds. */
export function fieldTimeline(loop: number, { fps = 25, duration = loop || 3 }: Span) {
  const frameRate = loop ? Math.max(1, Math.round(loop * fps)) / loop : fps;
  return { duration, frameRate, steps: stepsThrough(duration, frameRate) };
}
