/** A file that grows as a `Blob`. The browser stores those outside the page's heap, and on disk when they are large. */
export class BlobFile {
  readonly #parts: Blob[] = [];
  #size = 0;

  /** Video formats go back to fill in lengths, so a write may overlap what is there. */
  write(bytes: Uint8Array<ArrayBuffer>, position = this.#size): void {
    const part = new Blob([bytes]);
    if (position === this.#size) {
      this.#parts.push(part);
    } else {
      const whole = new Blob([...this.#parts.splice(0), new Uint8Array(Math.max(0, position - this.#size))]);
      this.#parts.push(whole.slice(0, position), part, whole.slice(position + part.size));
    }
    this.#size = Math.max(this.#size, position + part.size);
  }

  finish(type: string): Blob {
    return new Blob(this.#parts, { type });
  }
}
