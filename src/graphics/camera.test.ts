import * as fc from 'fast-check';
import {
  fillPolygon,
  follow,
  frameAt,
  Picture,
  Screen,
  shadeCircle,
  sprite,
  TRANSPARENT,
  textWidth,
} from 'tickcade';
import { expect, test } from 'vitest';
import { hasGlyph } from './glyphs.ts';

const ARROW = sprite('rrg\nb..', { r: 0xff0000, g: 0x00ff00, b: 0x0000ff });
const BAR = sprite('r'.repeat(20), { r: 0xff0000 });

function paint(screen, dx, dy) {
  screen.drawPixel(9 + dx, 9 + dy, 1);
  screen.drawLine(2 + dx, 3 + dy, 37 + dx, 20 + dy, 2);
  screen.drawLine(30 + dx, 38 + dy, 25 + dx, 1 + dy, 3);
  screen.drawRectangle(5 + dx, 5 + dy, 20, 25, 4);
  screen.fillCircle(12 + dx, 25 + dy, 6, 5);
  screen.drawCircle(25 + dx, 12 + dy, 9, 6);
  screen.shade(20 + dx, 20 + dy, 15, 15, 0xffffff, 0.5);
  screen.drawSprite(BAR, 3 + dx, 33 + dy);
  screen.drawSprite(ARROW, 14 + dx, 8 + dy, { scale: 4, angle: 1, opacity: 0.5 });
  screen.drawText('Hi', 4 + dx, 14 + dy, 7, { size: 'small' });
  fillPolygon(
    screen,
    [
      [28, 26],
      [39, 30],
      [30, 39],
    ].map(([x, y]) => ({ x: x + dx, y: y + dy })),
    8,
  );
}

const colorsOf = (screen) =>
  Array.from(screen.pixels, (_, index) => screen.getPixel(index % screen.width, index / screen.width));

test('a camera moves everything, and a clip is a window on it', async () => {
  const near = fc.integer({ min: -15, max: 45 });
  await fc.assert(
    fc.property(
      near,
      near,
      fc.record({ x: near, y: near, width: fc.nat(50), height: fc.nat(50) }),
      (x, y, clip) => {
        const [whole, clipped] = [new Screen(40, 40), new Screen(40, 40)];
        paint(whole, -x, -y);
        clipped.setCamera(x + 1000, y - 500);
        clipped.setClip(clip);
        paint(clipped, 1000, -500);
        clipped.setCamera();
        const isInside = (column, row) =>
          column >= clip.x && column < clip.x + clip.width && row >= clip.y && row < clip.y + clip.height;
        expect(colorsOf(clipped).join()).toBe(
          colorsOf(whole)
            .map((color, index) => (isInside(index % 40, Math.floor(index / 40)) ? color : 0))
            .join(),
        );
      },
    ),
  );
});

test('follow keeps a target in the middle, and stops at the edges of the world', () => {
  const places = [0, 500.7, 990].map((x) =>
    follow(new Screen(320, 240), { x, y: 0 }, { width: 1000, height: 200 }),
  );
  expect(places).toEqual([0, 340, 680].map((x) => ({ x, y: -20 })));
});

test.each([
  [1, 'br .r .g'],
  [2, '..b grr'],
  [3, 'g. r. rb'],
  [4, 'rrg b..'],
])('%i quarter turns lose no pixel', (quarters, rows) => {
  const screen = new Screen(7, 7);
  screen.drawSprite(ARROW, 2, 2, { angle: (quarters * Math.PI) / 2 });
  const marks = colorsOf(screen)
    .map((color) => ({ 16711680: 'r', 65280: 'g', 255: 'b' })[color] ?? '.')
    .join('');
  const lines = marks.match(/.{7}/g).filter((line) => /\w/.test(line));
  const left = Math.min(...lines.map((line) => line.search(/\w/)));
  expect(lines.map((line) => line.slice(left, left + rows.indexOf(' '))).join(' ')).toBe(rows);
});

test('a picture is erased by TRANSPARENT, and what is half see-through in it stays so', () => {
  const picture = new Picture(3, 1);
  picture.fillRectangle(0, 0, 2, 1, 0xff0000);
  picture.drawPixel(1, 0, TRANSPARENT);
  picture.shade(2, 0, 1, 1, 0xffffff, 0.25);
  expect([-1, 0, 1, 2].map((x) => picture.isSolid(x, 0))).toEqual([false, true, false, false]);
  const screen = new Screen(3, 1);
  screen.drawSprite(picture, 0, 0);
  expect(colorsOf(screen)).toEqual([0xff0000, 0, 0x3e3e3e]);
});

test('a picture that has changed is drawn as it is now', () => {
  const [picture, screen] = [new Picture(40, 1), new Screen(40, 1)];
  picture.fillRectangle(0, 0, 20, 1, 1);
  screen.drawSprite(picture, 0, 0);
  picture.clear(2);
  screen.drawSprite(picture, 0, 0);
  expect(screen.getPixel(39, 0)).toBe(2);
});

test('an animation repeats, or stays at its last frame', () => {
  expect(
    [0, 6, 12].map((ticks) => frameAt(['a', 'b'], ticks) + frameAt(['a', 'b'], ticks, 6, 'once')),
  ).toEqual(['aa', 'bb', 'ab']);
});

test('the font has the alphabets of Europe, and an accent typed by itself joins its letter', () => {
  const range = (first, last) =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
  const wanted = [
    ...range(0x100, 0x148),
    ...range(0x14a, 0x17e),
    ...range(0x3a3, 0x3ce),
    ...range(0x400, 0x45f),
    ...'ȘșȚțҐґΆΈΑΒΓΔΘΛΞΠ‘’“”„–—…€←↑→↓♠♣♥♦',
  ];
  expect(wanted.filter((character) => !hasGlyph(character))).toEqual([]);
  expect(hasGlyph('漢')).toBe(false);
  const [whole, inParts] = ['é♥', 'e\u0301♥\ufe0f'].map((text) => {
    const screen = new Screen(50, 20);
    screen.drawText(text, 0, 0, 1);
    return [textWidth(text), screen.pixels.join()];
  });
  expect(inParts).toEqual(whole);
});

test('a sprite turns round its pivot, and a shaded circle covers what a filled one does', () => {
  const [turned, shaded, filled] = [1, 2, 3].map(() => new Screen(30, 30));
  turned.drawSprite(BAR, 5, 5, { angle: Math.PI / 2, pivot: { x: 0.5, y: 0.5 } });
  expect([turned.getPixel(5, 5), turned.getPixel(5, 24), turned.getPixel(6, 5)]).toEqual([
    0xff0000, 0xff0000, 0,
  ]);
  shadeCircle(shaded, 10, 25, 9, 7, 1);
  filled.fillCircle(10, 25, 9, 7);
  expect(shaded.pixels).toEqual(filled.pixels);
});
