import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';

export default { title: 'Manual' } satisfies Meta;

/** `scripts/site` makes its pages from the Markdown. */
export const Manual: StoryObj = {
  render: () => html`<div class="recipe"><iframe title="The manual" src="manual/index.html"></iframe></div>`,
};
