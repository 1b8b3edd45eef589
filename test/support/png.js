const CRC_TABLE = Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});

export const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
export const ascii = (text) => [...text].map((character) => character.charCodeAt(0));

function chunk(name, data) {
  const body = [...ascii(name), ...data];
  const crc = body.reduce((sum, byte) => CRC_TABLE[(sum ^ byte) & 255] ^ (sum >>> 8), -1);
  return [...word(data.length), ...body, ...word(~crc)];
}

/** A PNG of these rows of packed samples. `chunks`, such as a palette, go before them. */
export async function encodeRows({ width, depth, colorType, chunks = {} }, rows) {
  const packed = await new Response(
    new Blob(rows.flatMap((row) => [Uint8Array.of(0), row]))
      .stream()
      .pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  return Uint8Array.from([
    ...ascii('\x89PNG\r\n\x1a\n'),
    ...chunk('IHDR', [...word(width), ...word(rows.length), depth, colorType, 0, 0, 0]),
    ...Object.entries(chunks).flatMap(([name, data]) => chunk(name, data)),
    ...chunk('IDAT', new Uint8Array(packed)),
    ...chunk('IEND', []),
  ]);
}

/** An RGBA PNG with exactly these bytes. A canvas would lose the colour of translucent pixels. */
export const encode = ({ width, height, data }) =>
  encodeRows(
    { width, depth: 8, colorType: 6 },
    Array.from({ length: height }, (_, y) => data.slice(y * width * 4, (y + 1) * width * 4)),
  );
