export const addressOfCode = (code: string): string =>
  URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

/** A worker must come from the page's own origin, so one on a CDN is started through a stub. */
export function fromOwnOrigin(address: URL): string {
  // Next.js makes this a path alone.
  const file = new URL(String(address), location.href);
  return file.origin === location.origin ? file.href : addressOfCode(`import ${JSON.stringify(file)}`);
}
