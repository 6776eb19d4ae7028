import * as fc from 'fast-check';
import { mix, Screen, sprite, TEXT_SIZES, textWidth, wrapText } from 'tickcade';
import { expect, test } from 'vitest';
import { glyphOf } from './font.ts';
import { glyphRows } from './glyphs.ts';

const INK = 0x123456;
const ARITY = {
  drawPixel: 2,
  drawLine: 4,
  drawRectangle: 4,
  fillRectangle: 4,
  fillRoundedRectangle: 5,
  drawCircle: 3,
  fillCircle: 3,
};

function picture(width, height, draw) {
  const screen = new Screen(width, height);
  draw(screen);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (screen.getPixel(x, y) ? '#' : '.')).join(''),
  );
}

test('a colour reads back as written, and the bytes are R, G, B, A', () => {
  const screen = new Screen(2, 1);
  screen.clear(0xfedcba);
  screen.drawPixel(1, 0, INK);
  expect([screen.getPixel(0, 0), screen.getPixel(1, 0), screen.getPixel(2, 0)]).toEqual([0xfedcba, INK, 0]);
  expect([...new Uint8Array(screen.pixels.buffer, 4)]).toEqual([0x12, 0x34, 0x56, 255]);
});

test('shapes cover the pixels that they should', () => {
  expect(picture(5, 2, (screen) => screen.drawLine(0, 0, 4, 1, INK))).toEqual(['###..', '...##']);
  expect(picture(5, 3, (screen) => screen.drawRectangle(1, 0, 3, 3, INK))).toEqual([
    '.###.',
    '.#.#.',
    '.###.',
  ]);
  expect(picture(3, 3, (screen) => screen.fillCircle(1, 1, 1, INK))).toEqual(['.#.', '###', '.#.']);
  expect(picture(7, 6, (screen) => screen.fillRoundedRectangle(0, 0, 7, 6, 2, INK))).toEqual([
    '.#####.',
    '#######',
    '#######',
    '#######',
    '#######',
    '.#####.',
  ]);
});

const call = fc.constantFrom(...Object.keys(ARITY));
const numbers = (number) => fc.array(number, { minLength: 5, maxLength: 5 });

test('a clipped shape is a window on the whole shape', async () => {
  await fc.assert(
    fc.property(call, numbers(fc.integer({ min: -20, max: 30 })), (name, values) => {
      const args = values.slice(0, ARITY[name]);
      const shifted = args.map((value, index) => (index < 2 || name === 'drawLine' ? value + 60 : value));
      const whole = picture(130, 130, (screen) => screen[name](...shifted, INK));
      expect(picture(12, 10, (screen) => screen[name](...args, INK))).toEqual(
        whole.slice(60, 70).map((row) => row.slice(60, 72)),
      );
    }),
    { numRuns: 400 },
  );
});

test('fractions are rounded down', async () => {
  await fc.assert(
    fc.property(call, numbers(fc.integer({ min: -20, max: 60 })), (name, quarters) => {
      const args = quarters.slice(0, ARITY[name]).map((value) => value / 4);
      expect(picture(12, 12, (screen) => screen[name](...args, INK))).toEqual(
        picture(12, 12, (screen) => screen[name](...args.map(Math.floor), INK)),
      );
    }),
    { numRuns: 600 },
  );
});

test('NaN draws nothing, wherever it stands', () => {
  for (const [name, arity] of Object.entries(ARITY)) {
    for (let index = 0; index < arity; index++) {
      const args = Array(arity).fill(3).with(index, Number.NaN);
      expect(
        picture(8, 8, (screen) => screen[name](...args, INK)).join(''),
        `${name}(${args})`,
      ).not.toContain('#');
    }
  }
});

test('a huge shape draws just what is visible', () => {
  const far = 1e12;
  expect(picture(3, 3, (screen) => screen.drawLine(-far, -far, far, far, INK))).toEqual([
    '#..',
    '.#.',
    '..#',
  ]);
  expect(picture(2, 2, (screen) => screen.fillCircle(0, 0, far, INK))).toEqual(['##', '##']);
  expect(picture(2, 2, (screen) => screen.drawCircle(0, 0, far, INK))).toEqual(['..', '..']);
  expect(picture(2, 2, (screen) => screen.fillRectangle(-far, 1, 2 * far, Infinity, INK))).toEqual([
    '..',
    '##',
  ]);
});

test('a sprite keeps its holes, flips, scales and clips', () => {
  const hook = sprite('x.\nxx', { x: INK });
  expect(picture(2, 2, (screen) => screen.drawSprite(hook, 0, 0, { flipX: true }))).toEqual(['.#', '##']);
  expect(picture(2, 2, (screen) => screen.drawSprite(hook, 0, 0, { flipY: true }))).toEqual(['##', '#.']);
  expect(picture(3, 3, (screen) => screen.drawSprite(hook, -1, -1, { scale: 2 }))).toEqual([
    '#..',
    '###',
    '###',
  ]);
  expect(() => sprite('x?', { x: INK })).toThrow('"?"');
});

test('a wide sprite, which is copied in runs, looks as it does when painted pixel by pixel', async () => {
  const wide = sprite(`${'x'.repeat(20)}..${'x'.repeat(18)}\n.${'x'.repeat(38)}.`, { x: INK });
  await fc.assert(
    fc.property(fc.integer({ min: -3, max: 8 }), fc.integer({ min: -3, max: 3 }), (x, y) => {
      const drawn = (style) => picture(44, 3, (screen) => screen.drawSprite(wide, x, y, style));
      expect(drawn({})).toEqual(drawn({ color: INK }));
    }),
  );
});

test('shading mixes with what is there', () => {
  const screen = new Screen(2, 1);
  screen.clear(0xff4000);
  screen.shade(1, 0, 9, 9, 0x00c0ff, 0.5);
  expect([screen.getPixel(0, 0), screen.getPixel(1, 0)]).toEqual([0xff4000, 0x7f807f]);
  expect(mix(0x000000, 0xff8040, 0.25)).toBe(0x402010);
});

test('the font has a picture of its own for every ASCII and Latin-1 character', () => {
  const codes = Array.from({ length: 256 }, (_, code) => code).filter(
    (code) => (code > 32 && code < 127) || (code > 160 && code !== 173),
  );
  const pictures = codes.map((code) => glyphRows(String.fromCharCode(code)));
  for (const rows of pictures) expect(rows.join(' ')).toMatch(/^([.#]{5} ){6,7}[.#]{5}$/);
  const keyOf = (rows) => rows.join('').replace(/\.+$/, '');
  const distinct = new Set([...pictures, glyphRows('漢')].map(keyOf));
  // At this size an O with an accent is the same as its small letter, in five pairs.
  expect(distinct.size).toBe(codes.length + 1 - 5);
});

test.each(Object.keys(TEXT_SIZES))(
  '%s letters, drawn from offsets, look as they do when painted pixel by pixel',
  (size) => {
    const { width, height } = TEXT_SIZES[size];
    for (let code = 33; code < 256; code++) {
      const letter = String.fromCharCode(code);
      expect(
        picture(width + 2, height + 1, (screen) => screen.drawText(letter, 1, 1, INK, { size })),
        letter,
      ).toEqual(
        picture(width + 2, height + 1, (screen) =>
          screen.drawSprite(glyphOf(letter, size), 1, 1, { color: INK }),
        ),
      );
    }
  },
);

test('an emoji takes one cell, like any other character that the font lacks', () => {
  const drawn = (text) => picture(20, 9, (screen) => screen.drawText(text, 0, 0, INK, { size: 'small' }));
  expect(drawn('😀H')).toEqual(drawn('漢H'));
});

test('the touchscreen holds 26 by 14 cells of text', () => {
  expect([Math.floor(320 / TEXT_SIZES.normal.width), Math.floor(240 / TEXT_SIZES.normal.height)]).toEqual([
    26, 14,
  ]);
  const rows = picture(40, 17, (screen) => screen.drawText('HH', 30, 0, INK, { align: 'right' }));
  expect([rows[0].indexOf('#'), rows[0].lastIndexOf('#')]).toEqual([30 - textWidth('HH'), 29]);
});

test('text wraps between words, and inside a word only if it must', () => {
  expect(wrapText('one two three abcdefghij', 7 * 6, 'small')).toEqual([
    'one two',
    'three',
    'abcdefg',
    'hij',
  ]);
});
