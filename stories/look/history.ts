/** Undo and redo. The changes of one drag count as one. */
export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #isMidGesture = false;

  constructor(public present: T) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** @param continues whether the gesture goes on, so that the next value takes this one's place */
  set(value: T, continues = false): void {
    if (!this.#isMidGesture) this.#past.push(this.present);
    this.#future = [];
    this.#isMidGesture = continues;
    this.present = value;
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: T[], to: T[]): void {
    if (!from.length) return;
    to.push(this.present);
    this.present = from.pop()!;
    this.#isMidGesture = false;
  }
}
