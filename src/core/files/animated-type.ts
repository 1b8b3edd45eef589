export const HEAD_BYTES = 65536;

/** A file's first bytes as Latin-1, which tell its kind. */
export const headOf = async (file: Blob): Promise<string> =>
  new TextDecoder('latin1').decode(await file.slice(0, HEAD_BYTES).arrayBuffer());

/** The media type of a file that may have several frames, from its first bytes as Latin-1. */
export function animatedType(head: string): string | undefined {
  if (head.startsWith('GIF8')) return 'image/gif';
  if (head.startsWith('PNG', 1) && head.split('IDAT', 1)[0].includes('acTL')) return 'image/png';
  if (head.startsWith('WEBPVP8X', 8) && head.charCodeAt(20) & 2) return 'image/webp';
  return head.startsWith('ftypavis', 4) ? 'image/avif' : undefined;
}

/** The container of a clip, from the same bytes. */
export function clipFormat(head: string): 'mp4' | 'webm' | undefined {
  if (/^.{4}ftyp(iso|mp4|qt|M4V)/s.test(head)) return 'mp4';
  return head.startsWith('\x1aE\xdf\xa3') ? 'webm' : undefined;
}
