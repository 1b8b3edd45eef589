export interface Candidate {
  url: string;
  /** From a `w` descriptor. */
  width?: number;
  density: number;
}

/** An address may hold commas, and ends at a space or at commas that a space follows. */
const CANDIDATE = /([^\s,](?:\S*[^\s,])?)(?:,+|([^,]*))/g;

export const parseSrcset = (srcset = ''): Candidate[] =>
  Array.from(srcset.matchAll(CANDIDATE), ([, url, descriptors = '']) => ({
    url,
    width: Number(/(\d+)w/.exec(descriptors)?.[1]) || undefined,
    density: Number(/([\d.]+)x/.exec(descriptors)?.[1]) || 1,
  }));

export const mapSrcset = (srcset: string, change: (url: string) => string): string =>
  srcset.replace(CANDIDATE, (candidate, url: string) => change(url) + candidate.slice(url.length));
