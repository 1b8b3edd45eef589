import { pictureOptionNames } from '../core/options/table.js';
import { outsideZone } from '../dom/zone.js';
import { createVideoSource } from '../hosts/browser/sources/on-demand.js';
import { forwardMediaMembers, repeatMediaEvents, type MediaApi } from './media-api.js';
import { RetroElement } from './retro-element.js';

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- the static block adds these members */
export interface RetroVideo extends MediaApi {}

/** Shows its `<video>` retro, under the native controls and captions. */
export class RetroVideo extends RetroElement {
  static {
    forwardMediaMembers(this.prototype);
  }

  constructor() {
    super({
      tag: 'retro-video',
      childTag: 'video',
      optionNames: pictureOptionNames,
      defaults: { stability: '0.5' },
      createSource: createVideoSource,
      isBaked: (host) => host.hasAttribute('baked'),
    });
    outsideZone(() => repeatMediaEvents(this));
  }
}
