import { encode } from 'fast-png';
import { Screen } from 'tickcade';
import { expect, test } from 'vitest';
import { decodePng } from '../hosts/cli/pictures/png.ts';
import { parsePic } from './image-file.ts';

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

test.each([
  [{ channels: 4, data: Uint8Array.of(255, 0, 0, 200, 9, 9, 9, 100) }, [0xff0000, UNDER]],
  [{ channels: 3, data: Uint8Array.of(1, 2, 3, 0, 0, 0) }, [0x010203, 0]],
  [{ channels: 1, depth: 16, data: Uint16Array.of(0xffff, 0x8080) }, [0xffffff, 0x808080]],
  [
    {
      channels: 1,
      data: Uint8Array.of(1, 0),
      palette: [
        [0, 0, 0, 0],
        [4, 5, 6, 255],
      ],
    },
    [0x040506, UNDER],
  ],
])('a PNG of kind %# is read', (kind, colors) => {
  expect(colorsOf(decodePng(Buffer.from(encode({ width: 2, height: 1, ...kind }))))).toEqual(colors);
});

test('what follows the end of a PNG is passed over', () => {
  const file = Buffer.concat([
    encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) }),
    Buffer.from('\r\n'),
  ]);
  expect(colorsOf(decodePng(file))).toEqual([0x010203]);
});

test('a PNG that is huge, or is something else, is refused by its header', () => {
  const huge = Buffer.from(encode({ width: 1, height: 1, data: new Uint8Array(4) }));
  huge.writeUInt32BE(50_000, 16);
  expect(() => decodePng(huge)).toThrow('50000 by 1 pixels');
  expect(() => decodePng(Buffer.from('GIF89a'))).toThrow('not a PNG');
});
