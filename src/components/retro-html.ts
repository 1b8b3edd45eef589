import { RetroError } from '../core/errors.js';
import { htmlDefaults } from '../core/options/defaults.js';
import { pictureOptionNames } from '../core/options/table.js';
import { onDemand } from '../hosts/browser/sources/on-demand.js';
import type { CreateSource } from '../hosts/browser/sources/source.js';
import { createBlockParts } from './parts.js';
import { RetroElement } from './retro-element.js';
import { htmlStyles } from './styles.js';

const createSource: CreateSource<HTMLCanvasElement> = (child, listener, clock) =>
  Object.assign(
    onDemand(
      '<retro-html>',
      () => import('../hosts/browser/html/index.js'),
      ({ HtmlSource }) => new HtmlSource(child, listener, clock),
      listener,
    ),
    { mayBeFiltered: true },
  );

/** A block that gives its live children the look. */
export class RetroHtml extends RetroElement {
  static override styles = htmlStyles;

  constructor() {
    super(
      {
        tag: 'retro-html',
        childTag: 'canvas',
        optionNames: pictureOptionNames,
        defaults: htmlDefaults,
        createSource,
      },
      createBlockParts,
    );
  }

  /** Throws: a look that the browser draws has no stream. */
  override captureStream(): never {
    throw new RetroError('media', `<${this.localName}> has no stream.`);
  }
}
