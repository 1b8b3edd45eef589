// Each recipe is a page of its own, so what shows is exactly its code.
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import './look/copy-button.js';
import arriveOnScroll from './recipes/arrive-on-scroll.html?raw';
import avatars from './recipes/avatars.html?raw';
import backdrop from './recipes/backdrop.html?raw';
import bakedPage from './recipes/to-bake/baked-page.html?raw';
import brandDuotone from './recipes/brand-duotone.html?raw';
import cardGrid from './recipes/card-grid.html?raw';
import clearingCard from './recipes/clearing-card.html?raw';
import featheredHero from './recipes/feathered-hero.html?raw';
import game from './recipes/game.html?raw';
import headline from './recipes/headline.html?raw';
import heroVideo from './recipes/hero-video.html?raw';
import photoSection from './recipes/photo-section.html?raw';

export default { title: 'Recipes' } satisfies Meta;

const showing =
  (name: string, code: string, { takesKeys, then }: { takesKeys?: boolean; then?: TemplateResult } = {}) =>
  () =>
    html`<div class="recipe">
      ${keyed(code, html`<iframe title="The recipe" src="recipes/${name}.html" @load=${({ target }: { target: HTMLIFrameElement }) => takesKeys && target.focus()}></iframe>`)}
      <details>
        <summary>The whole code</summary>
        <p>
          Put the <code>dist</code> folder and the media of <code>stories/media</code> beside the page.
          ${then}
          <copy-button label="Copy" .text=${code}></copy-button>
        </p>
        <pre tabindex="0">${code}</pre>
      </details>
    </div>`;

export const HeroVideo: StoryObj = { render: showing('hero-video', heroVideo) };

export const FeatheredHero: StoryObj = { render: showing('feathered-hero', featheredHero) };

export const Backdrop: StoryObj = { render: showing('backdrop', backdrop) };

export const PhotoSection: StoryObj = { render: showing('photo-section', photoSection) };

export const Headline: StoryObj = { render: showing('headline', headline) };

export const ClearingCard: StoryObj = { render: showing('clearing-card', clearingCard) };

export const CardGrid: StoryObj = { render: showing('card-grid', cardGrid) };

export const ArriveOnScroll: StoryObj = { render: showing('arrive-on-scroll', arriveOnScroll) };

export const Avatars: StoryObj = { render: showing('avatars', avatars) };

export const BrandDuotone: StoryObj = { render: showing('brand-duotone', brandDuotone) };

export const BakedPage: StoryObj = {
  render: showing('baked-page', bakedPage, {
    then: html`Then run <code>npx --no retro-media bake .</code> in that folder, as was done here.`,
  }),
};

export const Game: StoryObj = { render: showing('game', game, { takesKeys: true }) };
