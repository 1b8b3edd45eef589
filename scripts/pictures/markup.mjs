// The pieces that the manual's pictures are made of.
export const BRAND = '#1b1035 #e8507a #ffd9a0';

const attributesOf = (look) =>
  Object.entries(look)
    .map(([name, value]) => `${name}="${String(value).replaceAll('"', '&quot;')}"`)
    .join(' ');

const sized = (width, height = width / 1.6) => `width: ${width}px; height: ${height}px`;

export const photo = (width, height, style = '') =>
  `<img src="/stories/media/still-life.jpg" style="${sized(width, height)}; ${style}">`;

export const around = (child, look) => `<retro-image ${attributesOf(look)}>${child}</retro-image>`;

export const image = (look, width, height) => around(photo(width, height), look);

export const svg = (body, width, height = width / 1.6) =>
  `<img src="data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 100">${body}</svg>`)}" style="${sized(width, height)}">`;

export const ball = (width) =>
  svg(
    '<radialGradient id="g"><stop offset=".3" stop-color="#c22458"/><stop offset="1" stop-color="#c22458" stop-opacity="0"/></radialGradient><circle cx="80" cy="50" r="50" fill="url(#g)"/>',
    width,
  );

export const backdrop = (look, width) =>
  `<retro-backdrop ${attributesOf({ palette: '#120a2e #e8507a', speed: 0, 'pixel-size': 2, 'field-size': '160px', ...look })} style="${sized(width)}"></retro-backdrop>`;

export const scene = (look, width) =>
  `<retro-canvas ${attributesOf({ resolution: 'source', posterize: 32, ...look })}><canvas width="${width}" height="${width / 1.6}"></canvas></retro-canvas>`;

/** The lamp and the paving beside it, where light and textures show best. */
export const closeUp = (look, width) =>
  `<div style="${sized(width)}; overflow: hidden"><div style="margin: ${-width / 1.6}px ${-width}px">${scene(look, width * 2)}</div></div>`;

export const captioned = (picture, caption) =>
  `<div>${picture}<p>${caption.replaceAll('<', '&lt;')}</p></div>`;

export const sheet = (columns, pictures) =>
  `<main style="grid-template-columns: repeat(${columns}, auto)">${pictures.join('')}</main>`;
