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
