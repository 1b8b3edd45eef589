/** The frames of an animated picture, drawn one at a time on a canvas. */
export interface Frames {
  readonly canvas: HTMLCanvasElement;
  readonly track: Pick<ImageTrack, 'frameCount' | 'repetitionCount'>;
  /** Returns how long the frame shows, in milliseconds. */
  draw(index: number): Promise<number>;
  close(): void;
}

/** Browsers show a frame that asks for 10 ms or less for 100 ms. */
export const shownFor = (ms: number): number => (ms > 10 ? ms : 100);
