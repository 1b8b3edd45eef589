// The page's own timers and `performance.now()`, which a test can move on or hold. Import it before the elements.
// Time flows as usual until then, and never runs backward. Frames, videos and CSS animations keep real time.
const real = {
  now: performance.now.bind(performance),
  setTimeout: setTimeout.bind(window),
  clearTimeout: clearTimeout.bind(window),
  requestAnimationFrame: requestAnimationFrame.bind(window),
};
const timers = new Set();
let lead = 0;
let heldAt;

const now = () => heldAt ?? real.now() + lead;

function fire(timer) {
  real.clearTimeout(timer.id);
  if (timers.delete(timer)) timer.callback();
}

/** Has a real timer fire it on time. While the clock is held, only one that is already due gets that. */
function arm(timer) {
  real.clearTimeout(timer.id);
  const wait = Math.ceil(timer.at - now());
  if (heldAt === undefined || wait <= 0) timer.id = real.setTimeout(fire, wait, timer);
}

performance.now = now;
window.setTimeout = (callback, ms = 0, ...parameters) => {
  const timer = { at: now() + ms, callback: () => callback(...parameters) };
  timers.add(timer);
  arm(timer);
  return timer;
};
window.clearTimeout = (timer) => real.clearTimeout(timers.delete(timer) ? timer.id : timer);

/** Stops the clock, so that only the test moves it. Returns a function that lets it flow again. */
export function holdClock() {
  heldAt = now();
  timers.forEach(arm);
  return () => {
    lead = now() - real.now();
    heldAt = undefined;
    timers.forEach(arm);
  };
}

/** Moves the clock on at once, as a stalled page sees it. Timers that fall due fire in order. */
export function advance(ms) {
  if (heldAt === undefined) lead += ms;
  else heldAt += ms;
  const due = [...timers].filter(({ at }) => at <= now());
  due.sort((first, second) => first.at - second.at).forEach(fire);
  timers.forEach(arm);
}

/** Real frames, which a spy on `requestAnimationFrame` does not count. */
export async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(real.requestAnimationFrame);
}

/** Encoding and decoding, which a result goes through on its way to rest. */
const imageWork = new Set();

function track(work) {
  imageWork.add(work);
  const end = () => imageWork.delete(work);
  work.then(end, end);
  return work;
}

const { toBlob } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.toBlob = function (callback, ...rest) {
  let onBlob;
  const blob = new Promise((resolve) => (onBlob = resolve));
  toBlob.call(this, onBlob, ...rest);
  track(blob.then(callback));
};
const { decode } = HTMLImageElement.prototype;
HTMLImageElement.prototype.decode = function () {
  return track(decode.call(this));
};

async function finishImageWork(framesAfter) {
  do {
    await Promise.allSettled(imageWork);
    await frames(framesAfter);
  } while (imageWork.size);
}

/** A decoded background shows four frames later. */
const FRAMES_TO_SHOW = 5;

/**
 * Lets this much time pass without waiting for it: each timer fires in turn, and what it starts is finished.
 * Use it to show that something does not happen.
 */
export async function pass(ms) {
  const end = now() + ms;
  await finishImageWork(1);
  while (now() < end) {
    advance(Math.max(0, Math.min(end, ...Array.from(timers, ({ at }) => at)) - now()));
    await finishImageWork(1);
  }
  await finishImageWork(FRAMES_TO_SHOW);
}

const GIVE_UP_MS = 30_000;

/** Waits for a condition, on real time even while the clock is held. */
export async function until(condition, message) {
  const end = real.now() + GIVE_UP_MS;
  while (!(await condition())) {
    if (real.now() > end) throw new Error(`Gave up waiting until ${message ?? condition}.`);
    await new Promise((resolve) => real.setTimeout(resolve, 10));
  }
}
