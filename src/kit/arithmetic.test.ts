import * as fc from 'fast-check';
import { atan2, cos, every, overlaps, Random, sin, sweep, tickTimer, timer, tween } from 'tickcade';
import { expect, test } from 'vitest';

const number = (most) => fc.double({ min: -most, max: most, noNaN: true });
const whole = (min, max) => fc.integer({ min, max });
const point = { x: whole(-30, 30), y: whole(-30, 30) };
const solid = fc.oneof(
  fc.record({ ...point, radius: whole(1, 12) }),
  fc.record({ ...point, width: whole(1, 25), height: whole(1, 25) }),
);

test('sin, cos and atan2 agree with the engine to 14 places', async () => {
  await fc.assert(
    fc.property(number(1000), number(1000), (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin(a), 14);
      expect(cos(a)).toBeCloseTo(Math.cos(a), 14);
      if (a !== 0 && b !== 0) expect(atan2(a, b)).toBeCloseTo(Math.atan2(a, b), 14);
    }),
    { numRuns: 2000 },
  );
});

test('their every bit is pinned, since replays depend on it', () => {
  expect([sin(1), cos(2), sin(-1000.5), atan2(3, -4), sin(0), cos(0), atan2(0, 0)]).toMatchInlineSnapshot(`
    [
      0.8414709848078965,
      -0.4161468365471424,
      -0.9952739571052135,
      2.498091544796509,
      0,
      1,
      0,
    ]
  `);
});

test.each([
  [{ x: 0, y: 0, width: 10, height: 10 }, { x: 9, y: 9, width: 5, height: 5 }, true],
  [{ x: 0, y: 0, width: 10, height: 10 }, { x: 10, y: 0, width: 5, height: 5 }, false],
  [{ x: 0, y: 0, width: 10, height: 10 }, { x: 0, y: 0 }, true],
  [{ x: 0, y: 0, width: 10, height: 10 }, { x: 10, y: 5 }, false],
  [{ x: 0, y: 0, width: 10, height: 10 }, { x: 13, y: 14, radius: 5 }, false],
  [{ x: 0, y: 0, width: 10, height: 10 }, { x: 13, y: 13, radius: 5 }, true],
  [{ x: 0, y: 0, radius: 2 }, { x: 3, y: 4, radius: 3 }, false],
  [{ x: 0, y: 0, radius: 2 }, { x: 1, y: 1 }, true],
])('overlaps %o and %o: %s', (a, b, expected) => {
  expect([overlaps(a, b), overlaps(b, a)]).toEqual([expected, expected]);
});

test('sweep finds the touch that many small steps find', async () => {
  await fc.assert(
    fc.property(solid, solid, whole(-90, 90), whole(-90, 90), (mover, obstacle, dx, dy) => {
      fc.pre(!overlaps(mover, obstacle));
      const isInside = (time) =>
        overlaps({ ...mover, x: mover.x + dx * time, y: mover.y + dy * time }, obstacle);
      const firstStep = Array.from({ length: 499 }, (_, step) => (step + 0.37) / 499).find(isInside);
      const hit = sweep(mover, dx, dy, obstacle);
      if (firstStep !== undefined) expect(hit.time).toBeLessThanOrEqual(firstStep);
      if (!hit) return;
      expect([isInside(Math.max(0, hit.time - 1e-6)), isInside(hit.time + 1e-6)]).toEqual([false, true]);
      expect(Math.hypot(hit.normalX, hit.normalY)).toBeCloseTo(1);
    }),
    { numRuns: 1500 },
  );
});

test('a fast ball does not pass through a thin wall, and one on its way out is let go', () => {
  const wall = { x: 100, y: 0, width: 1, height: 50 };
  expect(sweep({ x: 0, y: 20, radius: 4 }, 960, 0, wall)).toEqual({
    time: 0.1,
    x: 96,
    y: 20,
    normalX: -1,
    normalY: 0,
  });
  expect(sweep({ x: 0, y: 20 }, 200, 0, [wall, { ...wall, x: 50 }, { ...wall, x: 150 }]).x).toBe(50);
  expect(sweep({ x: 98, y: 20, radius: 4 }, -5, 0, wall)).toBeUndefined();
});

test('a timer runs out once, and a tween follows it', () => {
  const clock = timer(4);
  const steps = Array.from({ length: 5 }, () => [tween(10, 50, clock), tickTimer(clock)]);
  expect(steps).toEqual([
    [10, false],
    [20, false],
    [30, false],
    [40, true],
    [50, false],
  ]);
  expect(['in', 'out', 'inOut'].map((easing) => tween(0, 16, 0.25, easing))).toEqual([1, 7, 2.5]);
  expect([0, 1, 2, 3].map((ticks) => every(3, ticks))).toEqual([true, false, false, true]);
});

test('shuffle gives every order about as often', () => {
  const random = Random.fromSeed(1);
  const counts = {};
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffle([1, 2, 3]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});
