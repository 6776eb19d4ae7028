import * as fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { Random } from './random.ts';

const take = (random, count, below) => Array.from({ length: count }, () => random.below(below));

test('the stream never changes, since every replay depends on it', () => {
  expect(take(Random.fromSeed(1), 6, 1000)).toMatchInlineSnapshot(`
    [
      151,
      332,
      701,
      54,
      143,
      294,
    ]
  `);
  expect(take(Random.fromSeed(0xffffffff), 6, 6)).toMatchInlineSnapshot(`
    [
      4,
      0,
      3,
      3,
      5,
      5,
    ]
  `);
});

test('small seeds give all 64 openings of three pads', () => {
  const openings = Array.from({ length: 1000 }, (_, index) =>
    take(Random.fromSeed(index + 1), 3, 4).join(''),
  );
  expect(new Set(openings).size).toBe(64);
});

test('the die is fair', () => {
  const rolls = take(Random.fromSeed(7), 60_000, 6);
  const chiSquare = [0, 1, 2, 3, 4, 5].reduce(
    (sum, face) => sum + (rolls.filter((roll) => roll === face).length - 10_000) ** 2 / 10_000,
    0,
  );
  // The 99th percentile for five degrees of freedom.
  expect(chiSquare).toBeLessThan(15.09);
});

test('between gives the numbers that released replays were made with', async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer(),
      fc.oneof(fc.nat(9), fc.integer({ min: 0, max: 2 ** 32 - 1 })),
      (seed, min, span) => {
        const random = Random.fromSeed(seed);
        const twin = xoroshiro128plusFromState(random.getState());
        for (let draw = 0; draw < 20; draw++)
          expect(random.between(min, min + span)).toBe(uniformInt(twin, min, min + span));
      },
    ),
  );
});
