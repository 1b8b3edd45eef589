import { nextTask } from '../../../core/util/slices.js';

/**
 * Loads `blob:` images, unless the document's Content-Security-Policy objects to them. Only trying tells, and that
 * is reported, so all others wait for the first.
 */
export class BlobPolicy {
  objects = false;
  #hasLoadedOne = false;
  #first?: Promise<unknown>;

  constructor(private readonly document: Document) {
    // A Report-Only policy lets the image load, and this is its only sign.
    document.addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective }) => {
      this.objects ||= blockedURI.startsWith('blob') && /^(img|default)-src/.test(effectiveDirective);
    });
  }

  get isKnownToAllow(): boolean {
    return this.#hasLoadedOne && !this.objects;
  }

  /** Resolves with the decoded image, or with nothing if it may not be used. */
  async load(url: string): Promise<HTMLImageElement | undefined> {
    if (this.#first) await this.#first;
    const loading = this.objects ? undefined : this.#decode(url);
    this.#first ??= loading;
    return loading;
  }

  async #decode(url: string): Promise<HTMLImageElement | undefined> {
    const image = Object.assign(this.document.createElement('img'), { src: url });
    const decoded = await image.decode().then(
      () => true,
      () => false,
    );
    // The violation is told in a task of its own.
    await nextTask();
    this.#hasLoadedOne ||= decoded;
    return decoded && !this.objects ? image : undefined;
  }
}
