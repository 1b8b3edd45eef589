import { LitElement } from 'lit';

/** A part of the tool with no shadow tree, so that one style sheet serves all. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): this {
    return this;
  }
}

export const input = { attribute: false };
