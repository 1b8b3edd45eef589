import { toHex, type Hex } from '../color/hex.js';
import { range } from '../util/math.js';

const colors = (digits: string): Hex[] => digits.split(' ').map((color) => `#${color}`);

const greys = (count: number): Hex[] =>
  range(count).map((step) => toHex(Array<number>(3).fill((step * 255) / (count - 1))));

export const builtInPalettes = {
  c64: colors(
    '000000 ffffff 68372b 70a4b2 6f3d86 588d43 352879 b8c76f 6f4f25 433900 9a6759 444444 6c6c6c 9ad284 6c5eb5 959595',
  ),
  'c64-colodore': colors(
    '000000 ffffff 813338 75cec8 8e3c97 56ac4d 2e2c9b edf171 8e5029 553800 c46c71 4a4a4a 7b7b7b a9ff9f 706deb b2b2b2',
  ),
  gameboy: colors('0f380f 306230 8bac0f 9bbc0f'),
  'gameboy-pocket': colors('1f1f1f 4d533c 8b956d c4cfa1'),
  cga: colors('000000 55ffff ff55ff ffffff'),
  'cga-warm': colors('000000 55ff55 ff5555 ffff55'),
  ega: colors(
    '000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa 555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff',
  ),
  ega64: colors(
    '000000 0000aa 00aa00 00aaaa aa0000 aa00aa aaaa00 aaaaaa 000055 0000ff 00aa55 00aaff aa0055 aa00ff aaaa55 aaaaff 005500 0055aa 00ff00 00ffaa aa5500 aa55aa aaff00 aaffaa 005555 0055ff 00ff55 00ffff aa5555 aa55ff aaff55 aaffff 550000 5500aa 55aa00 55aaaa ff0000 ff00aa ffaa00 ffaaaa 550055 5500ff 55aa55 55aaff ff0055 ff00ff ffaa55 ffaaff 555500 5555aa 55ff00 55ffaa ff5500 ff55aa ffff00 ffffaa 555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff',
  ),
  'zx-spectrum': colors(
    '000000 0000c0 c00000 c000c0 00c000 00c0c0 c0c000 c0c0c0 0000ff ff0000 ff00ff 00ff00 00ffff ffff00 ffffff',
  ),
  apple2: colors(
    '000000 e31e60 604ebd ff44fd 00a360 9c9c9c 14cffd d0c3ff 607203 ff6a3c ffa0d0 14f53c d0dd8d 72ffd0 ffffff',
  ),
  msx: colors(
    '000000 21c842 5edc78 5455ed 7d76fc d4524d 42ebf5 fc5554 ff7978 d4c154 e6ce80 21b03b c95bba cccccc ffffff',
  ),
  nes: colors(
    '000000 797979 a2a2a2 305182 4192c3 61d3e3 a2fff3 306141 49a269 71e392 a2ffcb 386d00 49aa10 71f341 a2f3a2 386900 51a200 9aeb00 cbf382 495900 8a8a00 ebd320 fff392 794100 c37100 ffa200 ffdba2 a23000 e35100 ff7930 ffcbba b21030 db4161 ff61b2 ffbaeb 9a2079 db41c3 f361ff e3b2ff 6110a2 9241f3 a271ff c3b2ff 2800ba 4141ff 5182ff a2baff 2000b2 4161fb 61a2ff 92d3ff b2b2b2 ebebeb ffffff',
  ),
  'amstrad-cpc': colors(
    '000000 000080 0000ff 800000 800080 8000ff ff0000 ff0080 ff00ff 008000 008080 0080ff 808000 808080 8080ff ff8000 ff8080 ff80ff 00ff00 00ff80 00ffff 80ff00 80ff80 80ffff ffff00 ffff80 ffffff',
  ),
  teletext: colors('000000 0000ff ff0000 ff00ff 00ff00 00ffff ffff00 ffffff'),
  pico8: colors(
    '000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa',
  ),
  mac16: colors(
    'ffffff ffff00 ff6600 dd0000 ff0099 330099 0000cc 0099ff 00aa00 006600 663300 996633 bbbbbb 888888 444444 000000',
  ),
  windows16: colors(
    '000000 800000 008000 808000 000080 800080 008080 c0c0c0 808080 ff0000 00ff00 ffff00 0000ff ff00ff 00ffff ffffff',
  ),
  mono: greys(2),
  gray4: greys(4),
  gray16: greys(16),
};
