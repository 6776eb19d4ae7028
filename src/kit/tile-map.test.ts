import * as fc from 'fast-check';
import { moveAndSlide, overlaps, Screen, TileMap } from 'tickcade';
import { expect, test } from 'vitest';

const room = () =>
  new TileMap(
    `########
     #......#
     #.--.o.#
     #....#.#
     ########`,
    10,
    { platforms: '-' },
  );

test('tiles are looked up, changed and drawn by their places in pixels', () => {
  const map = room();
  expect([map.width, map.height, map.markAt(55, 25), map.markAt(-1, 25)]).toEqual([80, 50, 'o', '.']);
  expect(map.touching({ x: 40, y: 20, width: 10, height: 10 })).toEqual([]);
  expect(map.touching({ x: 41, y: 20, width: 10, height: 10 })).toEqual(map.find('o'));
  map.setMark(55, 25, '♥');
  map.setMark(85, 5, '♥');
  expect(map.find('o♥')).toEqual([{ mark: '♥', x: 50, y: 20, width: 10, height: 10 }]);
  const screen = new Screen(20, 20);
  screen.setCamera(45, 15);
  map.draw(screen, { '♥': 7 });
  expect([screen.getPixel(50, 20), screen.getPixel(50, 30)]).toEqual([7, 0]);
});

test('a body slides along the floor, over its seams, and stops at a wall', () => {
  const body = { x: 10, y: 32.3, width: 7.7, height: 7.7 };
  expect(Object.keys(moveAndSlide(body, 20, 3, room()))).toEqual(['below']);
  expect(moveAndSlide(body, 500, 3, room()).right).toMatchObject({ mark: '#', x: 50 });
  expect([body.x, body.y]).toEqual([42.3, 32.3]);
});

test('a platform stops only a body that comes down on it, and so may a box', () => {
  const body = { x: 22, y: 32, width: 8, height: 8 };
  expect(moveAndSlide(body, 0, -21, room())).toEqual({});
  expect(moveAndSlide(body, 0, 99, room()).below.mark).toBe('-');
  const lift = { x: 0, y: 100, width: 50, height: 4, isPlatform: true };
  expect([moveAndSlide(body, 0, 999, [lift]).below, body.y]).toEqual([lift, 92]);
});

test('no moves take a body into a wall or out of the room', async () => {
  const step = fc.double({ min: -200, max: 200, noNaN: true });
  const map = room();
  await fc.assert(
    fc.property(fc.array(fc.tuple(step, step)), (moves) => {
      const body = { x: 11, y: 11, width: 6.1, height: 7.3 };
      for (const [dx, dy] of moves) moveAndSlide(body, dx, dy, map);
      const inner = { x: body.x + 0.001, y: body.y + 0.001, width: 6.09, height: 7.29 };
      expect([map.touching(inner, '#'), overlaps(inner, { x: 10, y: 10, width: 60, height: 30 })]).toEqual([
        [],
        true,
      ]);
    }),
  );
});

test.each([
  [2, -3],
  [-1, 4],
])('a lift that moves by (%i, %i) carries a body that stands on it', (dx, dy) => {
  const lift = { x: 0, y: 100, width: 30, height: 2, isPlatform: true, dx, dy };
  const body = { x: 10, y: 92, width: 8, height: 8 };
  for (let tick = 0; tick < 20; tick++) {
    Object.assign(lift, { x: lift.x + dx, y: lift.y + dy });
    expect(moveAndSlide(body, 0, 0.3, [lift]).below).toBe(lift);
  }
  expect([body.x, body.y]).toEqual([10 + 20 * dx, 92 + 20 * dy]);
});
