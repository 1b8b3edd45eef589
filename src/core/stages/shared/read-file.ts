import { shorten, toRetroError } from '../../errors.js';

/** The file readers load on demand. */
export async function readFile<T>(
  what: string,
  url: string,
  read: (readers: typeof import('../../files/index.js')) => Promise<T>,
): Promise<T> {
  try {
    return await read(await import('../../files/index.js'));
  } catch (error) {
    throw toRetroError(error, 'palette', `The ${what} "${shorten(url)}" cannot be used`);
  }
}
