import { openAsBlob } from 'node:fs';

/** A file that an option names: on the web, or on this machine. */
export const fetchFile = async (url: string): Promise<Response> =>
  /^(https?|data):/i.test(url) ? fetch(url) : new Response(await openAsBlob(url));
