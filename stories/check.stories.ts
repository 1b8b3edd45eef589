import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';

export default { title: 'Check' } satisfies Meta;

/** The same page is `check.html` in any copy of `dist/`. */
export const ThisDevice: StoryObj = {
  render: () =>
    html`<div class="recipe"><iframe title="The check" src="recipes/dist/check.html"></iframe></div>`,
};
