interface ZoneJs {
  root: { run<T>(work: () => T): T };
}

/** Under zone.js, Angular checks its whole page after each callback that was registered from within its zone. */
export function outsideZone<T>(work: () => T): T {
  const { Zone } = globalThis as { Zone?: ZoneJs };
  return Zone ? Zone.root.run(work) : work();
}
