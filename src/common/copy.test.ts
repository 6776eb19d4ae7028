import * as fc from 'fast-check';
import { Picture, sprite } from 'tickcade';
import { expect, test } from 'vitest';
import { copyOf, isSameData, restorerOf } from './copy.ts';

class Ship {
  constructor(game) {
    this.game = game;
    this.x = 0;
  }

  move() {
    return ++this.x;
  }
}

class Fleet extends Map {}

function world() {
  const game = { look: sprite('x', { x: 1 }), ground: new Picture(4, 4), heights: Uint8Array.of(1, 2) };
  const ship = new Ship(game);
  return Object.assign(game, { ship, fleet: new Fleet([[ship, [1]]]), seen: new Set([ship]) });
}

test('a copy keeps classes and who refers to whom, and shares only sprites', () => {
  const original = world();
  const copy = copyOf(original);
  expect([copy.ship.move(), original.ship.x]).toEqual([1, 0]);
  expect([copy.ship.game === copy, copy.seen.has(copy.ship), copy.look === original.look]).toEqual([
    true,
    true,
    true,
  ]);
  expect([copy.fleet instanceof Fleet, copy.fleet.get(copy.ship)]).toEqual([true, [1]]);
  copy.ground.drawPixel(1, 1, 0);
  expect([copy.ground.isSolid(1, 1), original.ground.isSolid(1, 1)]).toEqual([true, false]);
});

test.each([
  (game) => game.ship.move(),
  (game) => game.heights[1]++,
  (game) => game.fleet.get(game.ship).push(2),
  (game) => game.seen.clear(),
  (game) => game.ground.drawPixel(3, 3, 0),
  (game) => Object.assign(game, { more: undefined }),
])('a change is noticed: %#', (change) => {
  const original = world();
  const copy = copyOf(original);
  expect(isSameData(original, copy)).toBe(true);
  change(copy);
  expect(isSameData(original, copy)).toBe(false);
});

test('any JSON is copied as it is', async () => {
  await fc.assert(
    fc.property(fc.json(), (text) => {
      expect(JSON.stringify(copyOf(JSON.parse(text)))).toBe(JSON.stringify(JSON.parse(text)));
    }),
  );
});

test('a restorer puts everything back in the same objects, as often as it is called', () => {
  const game = world();
  const { ship } = game;
  const [before, restore] = [copyOf(game), restorerOf(game)];
  for (const _ of [1, 2]) {
    game.ship.move();
    game.heights[0] = 9;
    game.fleet.get(ship).push(2);
    game.seen.clear();
    delete game.ship;
    game.more = [];
    restore();
    expect([isSameData(game, before), game.ship === ship]).toEqual([true, true]);
  }
});
