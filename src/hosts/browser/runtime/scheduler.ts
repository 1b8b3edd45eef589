import type { Clock } from '../../../dom/clock.js';
import { outsideZone } from '../../../dom/zone.js';
import { BUDGET_MS, type Draw } from './draw.js';
import { Turns } from './turns.js';

/** Work on the DOM that yields between writing and reading, so that all clients share each layout. */
export type Steps = Generator<void>;

/** An element, as the scheduler sees it. Its methods are called in this order. */
export interface Client {
  /** That of its window. */
  readonly clock: Clock;
  /** Someone awaits its picture, even in a hidden tab. */
  readonly demanded: boolean;
  /** Its video may now move on to the newest picture. */
  takeTurn(): void;
  /** Reads options and styles. */
  inspect(): Steps;
  /** What to draw now, if anything. Work that could wait should not begin after `spareUntil`. */
  prepare(spareUntil: number): Draw | undefined;
  /** Puts on show what has been drawn. */
  place(): Steps;
  /** Runs in a task after the frame, where page code may react without disturbing it. */
  settle(): void;
  /** In a frame where it only follows its child: whether it must be taken through all the steps after all. */
  isOutdated(): boolean;
  /** One of its steps threw. The other clients go on. */
  fail(error: unknown): void;
}

/** Drawing that takes this long makes the frame that holds it late. */
const SLOW_MS = 6;

function attempt<T>(client: Client, step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    client.fail(error);
    return undefined;
  }
}

/** Returns the clients that got to the end. */
function inLockstep(clients: Client[], stepsOf: (client: Client) => Steps): Client[] {
  const finished: Client[] = [];
  let running = clients.map((client) => ({ client, steps: stepsOf(client) }));
  while (running.length) {
    running = running.filter(({ client, steps }) => {
      const step = attempt(client, () => steps.next());
      if (step?.done) finished.push(client);
      return step && !step.done;
    });
  }
  return finished;
}

/** Takes the clients that ask for it through a frame together. No client waiting, no frames. */
export class Scheduler {
  readonly #waiting = new Set<Client>();
  readonly #following = new Set<Client>();
  readonly #betweenFrames = new Set<Client>();
  readonly #turns = new Turns<Client>();
  /** The windows whose coming frame has been asked for. */
  readonly #requested = new WeakSet<Clock>();
  #typicalDrawMs = 0;
  #flushing = false;

  constructor(
    private readonly clock: Clock,
    private readonly drawAll: (draws: Draw[]) => void,
  ) {}

  /** Has the client looked at in the coming frame. */
  wake(client: Client): void {
    this.#waiting.add(client);
    if (client.clock.hidden && client.demanded) this.wakeBetweenFrames(client);
    this.#requestFrame(client.clock);
  }

  /** Has the client placed again in the coming frame, with nothing drawn. */
  follow(client: Client): void {
    this.#following.add(client);
    this.#requestFrame(client.clock);
  }

  /**
   * For a video's picture, which outlasts this frame and so can wait its turn. Where drawing is slow, as without a GPU, it starts
   * just after a frame: it shows no later than a late frame would, and the page does not wait for it.
   */
  queueForTurn(client: Client): void {
    this.#turns.waiting.add(client);
    this.#requestFrame(client.clock);
  }

  forget(client: Client): void {
    this.#turns.waiting.delete(client);
    this.#answer(client);
  }

  #answer(client: Client): void {
    this.#waiting.delete(client);
    this.#following.delete(client);
    this.#betweenFrames.delete(client);
  }

  flushWindow(clock: Clock): void {
    this.flush([...this.#waiting].filter((client) => client.clock === clock));
  }

  /** Brings clients up to date now, and returns what was drawn. */
  flush(clients: Client[]): Draw[] {
    if (this.#flushing || !clients.length) return [];
    this.#flushing = true;
    try {
      for (const client of clients) this.#answer(client);
      const inspected = new Set(inLockstep(clients, (client) => client.inspect()));
      const preparedFrom = this.clock.now();
      const spareUntil = preparedFrom + BUDGET_MS;
      const draws = clients
        .filter((client) => inspected.has(client))
        .flatMap((client) => attempt(client, () => client.prepare(spareUntil)) ?? []);
      const start = this.clock.now();
      this.drawAll(draws);
      if (draws.length) this.#typicalDrawMs += (this.clock.now() - start - this.#typicalDrawMs) / 8;
      this.#turns.spent(this.clock.now() - preparedFrom, clients);
      inLockstep(clients, (client) => client.place());
      this.clock.soon(() => clients.forEach((client) => attempt(client, () => client.settle())));
      return draws;
    } finally {
      this.#flushing = false;
    }
  }

  #requestFrame(clock: Clock): void {
    if (this.#requested.has(clock)) return;
    this.#requested.add(clock);
    outsideZone(() => clock.atEndOfFrame(() => this.#runFrame(clock)));
  }

  #runFrame(clock: Clock): void {
    this.#requested.delete(clock);
    const isHere = (client: Client): boolean => client.clock === clock;
    for (const client of this.#turns.next(isHere)) {
      client.takeTurn();
      if (this.#typicalDrawMs < SLOW_MS) this.#waiting.add(client);
      else this.wakeBetweenFrames(client);
    }
    if ([...this.#turns.waiting].some(isHere)) this.#requestFrame(clock);
    const followers = [...this.#following].filter((client) => isHere(client) && !this.#waiting.has(client));
    for (const client of followers) {
      this.#following.delete(client);
      if (attempt(client, () => client.isOutdated())) this.#waiting.add(client);
    }
    inLockstep(
      followers.filter((client) => !this.#waiting.has(client)),
      (client) => client.place(),
    );
    this.flushWindow(clock);
  }

  /** Has the client looked at in a task of its own, without waiting for a frame. */
  wakeBetweenFrames(client: Client): void {
    if (!this.#betweenFrames.size) {
      outsideZone(() =>
        this.clock.soon(() => {
          for (const { gpu } of this.flush([...this.#betweenFrames])) gpu.start();
        }),
      );
    }
    this.#betweenFrames.add(client);
  }
}
