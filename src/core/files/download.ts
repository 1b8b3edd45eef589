import { RetroError, shorten } from '../errors.js';
import type { Host } from '../host.js';
import { MAX_FILE_BYTES } from '../limits.js';

/** Stops as soon as the file passes the limit, however long it is. */
export async function download(url: string, host: Pick<Host, 'fetch'>): Promise<Uint8Array<ArrayBuffer>> {
  const response = await host.fetch(url).catch(() => {
    throw new Error(
      'the request failed. Check the address; another origin must send Access-Control-Allow-Origin.',
    );
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}. Check the address.`);
  const reader = response.body!.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; ;) {
    if (Math.max(size, Number(response.headers.get('content-length'))) > MAX_FILE_BYTES) {
      await reader.cancel();
      throw new RetroError(
        'limit',
        `"${shorten(url)}" is larger than the limit of 1 MB. Use a smaller file.`,
      );
    }
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
}
