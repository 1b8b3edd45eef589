const SLICE_MS = 8;

/** Resolves in a task of its own. Unlike a timer, a message is not clamped, nor slowed in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

/** Runs long work in slices, so that the page stays responsive. Work that fits one slice returns at once. */
export function runSliced<T>(work: Generator<void, T>, signal?: AbortSignal): T | Promise<T> {
  signal?.throwIfAborted();
  const deadline = performance.now() + SLICE_MS;
  do {
    const step = work.next();
    if (step.done) return step.value;
  } while (performance.now() < deadline);
  return nextTask().then(() => runSliced(work, signal));
}

export function runWhole<T>(work: Generator<void, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
