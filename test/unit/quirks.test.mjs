import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { expect } from 'chai';
import { hasQuirk } from '../../src/dom/quirks.ts';

const [APPLE, GOOGLE] = ['Apple Computer, Inc.', 'Google Inc.'];
const TELLING = [
  'blursEnlargedCanvas',
  'uploadsCanvasByCpu',
  'keepsVeiledPicture',
  'hasEightContexts',
  'printsUnseenCopy',
];

for (const [name, vendor, platform, userAgent, quirks] of [
  ['Safari', APPLE, 'MacIntel', '(Macintosh; Intel Mac OS X 10_15_7) Version/18.1', ['uploadsCanvasByCpu']],
  ['Chrome on an iPhone', GOOGLE, 'iPhone', '(iPhone; CPU iPhone OS 17_4) CriOS/125', ['uploadsCanvasByCpu']],
  ['WebKitGTK', APPLE, 'Linux x86_64', '(X11; Linux x86_64) Version/60.5', ['blursEnlargedCanvas']],
  ['Chrome', GOOGLE, 'Win32', '(Windows NT 10.0; Win64; x64) Chrome/131', ['keepsVeiledPicture']],
  [
    'Chrome on Android',
    GOOGLE,
    'Linux armv81',
    '(Linux; Android 10; K) Chrome/131',
    ['keepsVeiledPicture', 'hasEightContexts'],
  ],
  [
    'its desktop mode',
    GOOGLE,
    'Linux armv81',
    '(X11; Linux x86_64) Chrome/131',
    ['keepsVeiledPicture', 'hasEightContexts'],
  ],
  [
    'Firefox on Android',
    '',
    'Linux armv81',
    '(Android 14; Mobile; rv:133.0) Firefox/133',
    ['printsUnseenCopy'],
  ],
]) {
  it(`${name} has only its own quirks`, () => {
    Object.defineProperty(globalThis, 'navigator', {
      value: { vendor, platform, userAgent },
      configurable: true,
    });
    expect(TELLING.filter(hasQuirk)).to.deep.equal(quirks);
  });
}

it('no other file asks which browser this is', () => {
  const asking = readdirSync('src', { recursive: true }).filter(
    (path) => path.endsWith('.ts') && /\b(userAgent|vendor)\b/.test(readFileSync(`src/${path}`, 'utf8')),
  );
  expect(asking.map((path) => path.replaceAll('\\', '/'))).to.deep.equal(['dom/quirks.ts']);
});
