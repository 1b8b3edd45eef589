/** A clock that moves only when a test moves it. */
export function handClock() {
  let now = 0;
  const timers = new Set();
  const frame = [];
  const tasks = [];
  const runAll = (queue) => queue.splice(0).forEach((callback) => callback());
  return {
    hidden: false,
    now: () => now,
    after(ms, callback) {
      const timer = { at: now + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    inNextFrame: (callback) => void frame.push(callback),
    atEndOfFrame: (callback) => void frame.push(callback),
    soon: (callback) => void tasks.push(callback),

    get framesAskedFor() {
      return frame.length;
    },
    runFrame: () => runAll(frame),
    runTasks: () => runAll(tasks),
    advance(ms) {
      now += ms;
      for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.callback();
    },
  };
}
