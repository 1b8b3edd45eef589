import { nextTask } from '../core/util/slices.js';

export type Cancel = () => void;

/** Time as one window has it. A hidden window has no frames and slow timers, so each has its own. */
export interface Clock {
  /** In milliseconds, and the same in every window. */
  now(): number;
  after(ms: number, callback: () => void): Cancel;
  inNextFrame(callback: () => void): void;
  /** Calls back in the coming frame, after all of the page's animation callbacks and before the paint. */
  atEndOfFrame(callback: () => void): void;
  /** Calls back in a task of its own, even in a hidden tab. */
  soon(callback: () => void): void;
  /** Calls back when the page has nothing better to do, or within a second. */
  whenIdle(callback: () => void): void;
  readonly hidden: boolean;
}

export function clockOf(view: Window & typeof globalThis): Clock {
  return {
    now: () => performance.now(),
    after(ms, callback) {
      const timer = view.setTimeout(callback, ms);
      return () => view.clearTimeout(timer);
    },
    inNextFrame: (callback) => void view.requestAnimationFrame(callback),
    atEndOfFrame(callback) {
      view.requestAnimationFrame(() => {
        // An observer reports once when it starts, at just that point of the frame.
        const observer = new view.ResizeObserver(() => {
          observer.disconnect();
          callback();
        });
        observer.observe(view.document.documentElement);
      });
    },
    soon: (callback) => void nextTask().then(callback),
    // WebKit has no idle callbacks.
    whenIdle: (callback) =>
      void (view.requestIdleCallback?.(callback, { timeout: 1000 }) ?? view.setTimeout(callback)),
    get hidden() {
      return view.document.hidden;
    },
  };
}
