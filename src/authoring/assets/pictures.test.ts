import { mkdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { encode as encodeJpeg } from 'jpeg-js';
import { GifWriter } from 'omggif';
import { PNG } from 'pngjs';
import { Screen } from 'tickcade';
import { afterAll, expect, test } from 'vitest';
import { run, scratchFolder } from '../../../scripts/command.ts';
import { wavOf } from '../../../test/browser/wav.ts';
import { InputError } from '../../common/errors.ts';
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
  ['RGBA', twoPixelPng(6, Uint8Array.of(255, 0, 0, 200, 9, 9, 9, 0)), [0xcc0b12, UNDER]],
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
  expect(() => decodePng(Buffer.from('<svg>'))).toThrow('must be a PNG, JPEG, GIF or .pic');
});

/** 16 by 8 pixels: red on the left, and blue on the right. */
function jpegOf(orientation) {
  const data = Buffer.from(
    Array.from({ length: 128 }, (_, index) => (index % 16 < 8 ? [255, 0, 0, 255] : [0, 0, 255, 255])).flat(),
  );
  const exif = Buffer.from(
    `4578696600004d4d002a00000008000101120003000000010${orientation.toString().padStart(3, '0')}000000000000`,
    'hex',
  );
  const { data: file } = encodeJpeg({ width: 16, height: 8, data }, 95);
  return Buffer.concat([
    file.subarray(0, 2),
    Buffer.of(0xff, 0xe1, 0, exif.length + 2),
    exif,
    file.subarray(2),
  ]);
}

/** Two pixels. The second frame draws only the right one, and is cleared before the third, which draws the left. */
function animatedGif() {
  const bytes = Buffer.alloc(200);
  const gif = new GifWriter(bytes, 2, 1, { palette: [0xff0000, 0x00ff00] });
  gif.addFrame(0, 0, 2, 1, [0, 0], { disposal: 1 });
  gif.addFrame(1, 0, 1, 1, [1], { disposal: 2 });
  gif.addFrame(0, 0, 1, 1, [1], {});
  return bytes.subarray(0, gif.end());
}

test.each([
  [1, 16, 'red'],
  [3, 16, 'blue'],
  [6, 8, 'red'],
  [8, 8, 'blue'],
])('a JPEG with orientation %i is %i wide, and starts %s', (orientation, width, corner) => {
  const [picture] = framesOf(jpegOf(orientation));
  expect([picture.width, colorsOf(picture)[0] >> 16 > 200 ? 'red' : 'blue']).toEqual([width, corner]);
});

test("a GIF's frames build on each other", () => {
  expect(framesOf(animatedGif()).map(colorsOf)).toEqual([
    [0xff0000, 0xff0000],
    [0xff0000, 0x00ff00],
    [0x00ff00, UNDER],
  ]);
});

test.each([
  ['PNG', PALETTE_PNG],
  ['JPEG', jpegOf(6)],
  ['GIF', animatedGif()],
])('a %s that is cut off is refused, and one with changed bytes is read or refused', async (_kind, file) => {
  for (const share of [0.3, 0.6, 0.97])
    expect(() => framesOf(file.subarray(0, share * file.length))).toThrow('damaged or cut-off');
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { maxLength: 4 }), (changes) => {
      const bytes = Buffer.from(file);
      for (const [place, value] of changes) bytes[place] = value;
      try {
        return framesOf(bytes).every(({ width, height, pixels }) => pixels.length === width * height);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 300 },
  );
});

test('a sound is told by its first bytes, and one that browsers cannot play is refused', () => {
  const read = (bytes) => readAsset(bytes, fileKindOf('a.wav')).format;
  expect([read(wavOf(0.1)), read(Buffer.from('ID3\x04')), read(Buffer.of(0xff, 0xfb, 0x90))]).toEqual([
    'wav',
    'mpeg',
    'mpeg',
  ]);
  expect(() => read(wavOf(0.1).fill(2, 20, 21))).toThrow('Save it as 16-bit PCM');
  expect(() => read(Buffer.from('OggS'))).toThrow('must be a WAV or an MP3');
});

const { folder, saved } = scratchFolder(afterAll);

test('a game imports a folder of frames in counting order, a GIF, a JPEG named .png and a sound', () => {
  mkdirSync(`${folder}/walk`);
  for (const number of [10, 2, 1])
    saved(
      `walk/step ${number}.png`,
      PNG.sync.write({ width: number, height: 1, data: Buffer.alloc(4 * number) }),
    );
  for (const name of ['walk/.DS_Store', 'walk/._step 1.png']) saved(name, 'Not a picture');
  saved('spin.gif', animatedGif());
  saved('photo.png', jpegOf(1));
  saved('boom.wav', wavOf(0.1));
  const file = saved(
    'game.ts',
    `import walk from './walk?frames'; import spin from './spin.gif?frames'; import still from './spin.gif';
    import photo from './photo.png'; import boom from './boom.wav';
    console.log(walk.map(({ pixels }) => pixels.length), spin.length, still.width, photo.pixels.length);
    export default { title: 'Files', start: () => ({ score: 0, boom, walk }), update: (_, { sound }) => sound(boom), draw() {} };`,
  );
  expect(run('export', file, '-o', `${file}.html`)).toMatchObject({
    status: 0,
    stderr: '[ 1, 2, 10 ] 3 2 128\n',
  });
  expect(readFileSync(`${file}.html`, 'utf8')).toContain(wavOf(0.1).toString('base64'));
});
