/** The frames of an animated picture, drawn one at a time on a canvas. */
export interface Frames {
  readonly canvas: HTMLCanvasElement;
  readonly track: Pick<ImageTrack, 'frameCount' | 'repetitionCount'>;
  /** Returns how long the frame shows, in milliseconds. */
  draw(index: number): Promise<number>;
  close(): void;
}
