import { PNG } from 'pngjs';
import { Screen } from 'tickcade';
import { expect, test } from 'vitest';
import { fileKindOf, readAsset } from './asset-file.ts';
import { parsePic } from './pic.ts';

const framesOf = (bytes) => readAsset(bytes, fileKindOf('a.png')).frames;
const decodePng = (bytes) => framesOf(bytes)[0];

const UNDER = 0x123456;

function colorsOf(picture) {
  const screen = new Screen(picture.width, picture.height);
  screen.clear(UNDER);
  screen.drawSprite(picture, 0, 0);
  return Array.from(screen.pixels, (_, index) =>
    screen.getPixel(index % picture.width, index / picture.width),
  );
}

test.each(['2 3\n16711680 -1 255\n0 65280 16777215\n', ' 2\r\n3\r\n16711680\t-1  255 0\r\n65280 16777215'])(
  'a .pic gives rows first, then columns: %j',
  (text) => {
    expect(parsePic(text)).toMatchObject({ width: 3, height: 2 });
    expect(colorsOf(parsePic(text))).toEqual([0xff0000, UNDER, 0x0000ff, 0, 0x00ff00, 0xffffff]);
  },
);

test.each([
  ['', 'empty'],
  ['P6 2 2', 'starts with its rows and columns'],
  ['2 2 1 2 3', 'is 4 pixels, but it holds 3'],
  ['1 2 5 0xff', 'Row 1, column 2 is "0xff"'],
  ['1 1 16777216', 'from 0 to 16777215'],
  ['99999 99999 1', 'limit is 2048'],
])('the .pic %j is refused', (text, words) => {
  expect(() => parsePic(text)).toThrow(words);
});

/** A PNG of two pixels side by side. Colour type 0 is grey, 2 is RGB and 6 is RGBA. */
function twoPixelPng(colorType, samples) {
  return PNG.sync.write(
    { width: 2, height: 1, data: Buffer.from(samples.buffer) },
    {
      colorType,
      inputColorType: colorType,
      inputHasAlpha: colorType === 6,
      bitDepth: 8 * samples.BYTES_PER_ELEMENT,
    },
  );
}

/** pngjs cannot write a palette. This file's pixels are entry 1 (0x040506) and entry 0 (see-through). */
const PALETTE_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAMAAADD/I+4AAAABlBMVEUAAAAEBQY2ekBjAAAAAXRSTlMAQObYZgAAAAtJREFUeF5jYGQAAAAFAAKtLO3kAAAAAElFTkSuQmCC',
  'base64',
);

test.each([
  ['RGBA', twoPixelPng(6, Uint8Array.of(255, 0, 0, 200, 9, 9, 9, 100)), [0xff0000, UNDER]],
  ['RGB', twoPixelPng(2, Uint8Array.of(1, 2, 3, 0, 0, 0)), [0x010203, 0]],
  ['16-bit grey', twoPixelPng(0, Uint16Array.of(0xffff, 0x8080)), [0xffffff, 0x808080]],
  ['palette', PALETTE_PNG, [0x040506, UNDER]],
])('a PNG of kind %s is read', (_kind, file, colors) => {
  expect(colorsOf(decodePng(file))).toEqual(colors);
});

test('what follows the end of a PNG is passed over', () => {
  const file = Buffer.concat([
    PNG.sync.write({ width: 1, height: 1, data: Buffer.of(1, 2, 3, 255) }),
    Buffer.from('\r\n'),
  ]);
  expect(colorsOf(decodePng(file))).toEqual([0x010203]);
});

test('a PNG that is huge, or is something else, is refused by its header', () => {
  const huge = PNG.sync.write({ width: 1, height: 1, data: Buffer.alloc(4) });
  huge.writeUInt32BE(50_000, 16);
  expect(() => decodePng(huge)).toThrow('50000 by 1 pixels');
  expect(() => decodePng(Buffer.from('GIF89a'))).toThrow('not a PNG');
});
