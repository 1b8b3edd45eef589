import { whileShown } from '../look/while-shown.js';

export interface Scene {
  draw(seconds: number): void;
  dispose?(): void;
}

export type StartScene = (canvas: HTMLCanvasElement) => Scene;

/** Draws a scene on the canvas that it stands in, on every frame for as long as that is on the page. */
export const running = (start: StartScene): unknown =>
  whileShown((canvas: HTMLCanvasElement, left) => {
    let scene: Scene | undefined;
    left.addEventListener('abort', () => scene?.dispose?.());
    requestAnimationFrame(function step(now) {
      if (left.aborted) return;
      (scene ??= start(canvas)).draw(now / 1000);
      requestAnimationFrame(step);
    });
  });
