interface ZoneJs {
  root: { run<T>(work: () => T): T };
}

/** Under zone.js, Angular checks its whole page after each callback that was registered from within its zone. */
export function outsideZone<T>(work: () => T): T {
  const { Zone } = globalThis as { Zone?: ZoneJs };
  return Zone ? Zone.root.run(work) : work();
}

/** zone.js replaces the `Promise` class, so `instanceof` misses what an async function returns. */
export const isPromise = <T>(value: T | Promise<T>): value is Promise<T> =>
  typeof (value as Partial<Promise<T>> | undefined)?.then === 'function';
