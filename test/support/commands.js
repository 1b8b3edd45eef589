import { executeServerCommand } from '@web/test-runner-commands';

export const command = async (name, payload) => (await executeServerCommand(name, payload)).value;

export function toBase64(bytes) {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

/**
 * Serves bytes or text at a new address, uncached unless the headers say otherwise.
 * With `held`, requests for it get no answer until `release()`.
 */
export async function serve(name, content, { headers, ...options } = {}) {
  const path = `/served/${crypto.randomUUID()}/${name}`;
  await command('serve', {
    path,
    base64: toBase64(new Uint8Array(await new Blob([content]).arrayBuffer())),
    headers: { 'cache-control': 'no-store', ...headers },
    ...options,
  });
  return path;
}

export const release = (path) => command('release', path);

/** The same server under another name, which the browser takes for another origin. */
export const crossOrigin = (path) => `http://localhost:${location.port}${path}`;

export const outsideFiles = async (folder) =>
  (await command('list-outside', folder))
    .filter((name) => name !== 'LICENSE')
    .map((name) => `/outside/${folder}/${name}`);
