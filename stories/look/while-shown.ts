import { noChange } from 'lit';
import { AsyncDirective, directive, type ElementPart } from 'lit/async-directive.js';

type Start = (element: never, left: AbortSignal) => unknown;

/** Starts something for the element that it stands in, each time that comes onto the page. The signal says when it leaves. */
export const whileShown = directive(
  class extends AsyncDirective {
    #start?: () => unknown;
    #shown?: AbortController;

    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Lit takes the directive's parameters from here
    render(_start: Start) {
      return noChange;
    }

    override update({ element }: ElementPart, [start]: [Start]) {
      if (this.#start) return noChange;
      this.#start = () => start(element as never, (this.#shown = new AbortController()).signal);
      if (this.isConnected) this.#start();
      return noChange;
    }

    protected override reconnected(): void {
      this.#start!();
    }

    protected override disconnected(): void {
      this.#shown?.abort();
    }
  },
);
