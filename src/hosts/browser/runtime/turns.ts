/** What one of the page's frames may spend on new pictures of videos. */
const TURN_MS = 16;

/** Videos with a new picture, in a queue. Where drawing them all would slow the page, each frame takes only the first few. */
export class Turns<Client extends object> {
  readonly waiting = new Set<Client>();
  readonly #takers = new WeakSet<Client>();
  #msEach = 0;
  #last = { count: 0, ms: 0 };

  /** The clients whose turn it is: those that have waited longest, and at least one. */
  next(mayGo: (client: Client) => boolean): Client[] {
    const { count, ms } = this.#last;
    // One slow draw, as when a shader compiles, counts for little.
    if (count) this.#msEach += (Math.min(ms / count, TURN_MS) - this.#msEach) / 8;
    const due = [...this.waiting].filter(mayGo).slice(0, Math.max(1, TURN_MS / this.#msEach));
    for (const client of due) {
      this.waiting.delete(client);
      this.#takers.add(client);
    }
    this.#last = { count: due.length, ms: 0 };
    return due;
  }

  /** Counts time that these clients shared. A picture that goes to the worker is paid for in two parts. */
  spent(ms: number, clients: Client[]): void {
    this.#last.ms += (ms * clients.filter((client) => this.#takers.has(client)).length) / clients.length;
  }
}
