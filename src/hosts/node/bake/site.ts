// A built site: its pages, and the files that their addresses name. Nothing outside the folder is reached through this.
import { existsSync, lstatSync, readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { RetroError, shorten } from '../../../core/errors.js';
import { statOf } from '../inputs.js';
import { refuse } from '../refuse.js';

const OUTPUT = '_retro';
/** Stands for the site's own origin where that is not given. */
const NO_ORIGIN = 'https://site.invalid';

/** One element stays as it is, for this reason. */
export function leave(reason: string): never {
  throw new RetroError('media', reason);
}

function pagesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return /^(node_modules|\.git)$/.test(entry.name) ? [] : pagesIn(path);
      return entry.isFile() && /\.html?$/i.test(entry.name) ? [path] : [];
    });
}

export class Site {
  readonly folder: string;
  readonly output: string;
  /** Where the folder is served. */
  readonly #root: URL;

  constructor(folder: string, base = '/') {
    if (!statOf(folder)?.isDirectory())
      refuse(`There is no folder "${folder}". Name the one that the build wrote.`);
    if (!URL.canParse(base, NO_ORIGIN) || /^[a-z]+:(?!\/\/)/i.test(base))
      refuse(`base: "${base}" is not valid. It takes a path such as /blog/, or the site's whole address.`);
    this.folder = realpathSync(folder);
    this.output = join(this.folder, OUTPUT);
    this.#root = new URL(base.replace(/\/*$/, '/'), NO_ORIGIN);
    if (lstatSync(this.output, { throwIfNoEntry: false })?.isDirectory() === false)
      refuse(
        `"${join(folder, OUTPUT)}" is a link or a file, and baked pictures need that name for a folder.`,
      );
  }

  /** Links are not followed. */
  pages(): string[] {
    return pagesIn(this.folder);
  }

  nameOf(path: string): string {
    return relative(this.folder, path).replaceAll(sep, '/');
  }

  addressOf(page: string): URL {
    return new URL(`./${this.nameOf(page).split('/').map(encodeURIComponent).join('/')}`, this.#root);
  }

  /** @param base what the page's addresses are relative to */
  fileAt(address: string, base: URL): string {
    const quoted = `"${shorten(address)}"`;
    if (!URL.canParse(address, base)) leave(`${quoted} is not an address.`);
    const { protocol, host, pathname } = new URL(address, base);
    if (protocol === 'data:') leave('Its picture is a data: address, and not a file.');
    if (host !== this.#root.host)
      leave(
        `${quoted} is on another host, and nothing is fetched. If that is this site, give its address as --base.`,
      );
    const [name, root] = [pathname, this.#root.pathname].map((path) => unescape(path));
    const path = join(this.folder, name.slice(root.length));
    if (!name.startsWith(root) || !statOf(path)?.isFile())
      leave(`${quoted} is not in the folder.${this.#hintFor(name)}`);
    const real = realpathSync(path);
    if (!this.#holds(real)) leave(`${quoted} leads out of the folder.`);
    return real;
  }

  /** The address of the baked files, in the same form as `like`: relative, from the root, or whole. */
  outputAddress(like: string, base: URL): string {
    const output = new URL(`${OUTPUT}/`, this.#root);
    const address = like.trim();
    if (/^([a-z]+:|\/\/)/i.test(address)) return output.href;
    return address.startsWith('/')
      ? output.pathname
      : `${posix.relative(new URL('.', base).pathname, output.pathname) || '.'}/`;
  }

  #holds(path: string): boolean {
    const way = relative(this.folder, path);
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  }

  /** A file of that name may be another picture, so this is only suggested. */
  #hintFor(name: string): string {
    const parts = name.split('/');
    const at = parts.findIndex((_, cut) => {
      const path = join(this.folder, ...parts.slice(cut));
      return cut > 1 && parts[cut] && this.#holds(path) && existsSync(path);
    });
    const base = `${parts.slice(0, at).join('/')}/`;
    return at < 0 ? '' : ` If the site is served under ${base}, add --base ${base}.`;
  }
}
