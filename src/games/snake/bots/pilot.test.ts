import { Random, Session } from 'tickcade';
import { describe, expect, test } from 'vitest';
import { referee } from '../../../../test/support/snake-referee.ts';
import snake from '../game.ts';
import { OPTIONS } from '../options.ts';
import { createPilot } from '../public.ts';
import { FOOD, FREE, SNAKE, WALL } from '../rules.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const fly = (width, height, seed, start) =>
  referee(createPilot({ width, height }), { width, height, seed, start });

describe('the referee', () => {
  const scripted = (start, ...moves) => referee(() => moves.shift(), { width: 9, height: 9, seed: 1, start });

  test.each([
    ['a side wall', [9], 'left'],
    ['the top wall', [4], 'up'],
    ['the tail', [0, 1, 10, 9], 'down'],
    ['a step that is no direction', [40], 'north'],
  ])('ends the game at %s', (_, start, move) => {
    expect(scripted(start, move)).toEqual({ ending: 'crashed', length: start.length, steps: 1 });
  });

  test('stops a snake that only circles', () => {
    const round = { 0: 'right', 1: 'down', 10: 'left', 9: 'up' };
    expect(referee(([head]) => round[head], { width: 9, height: 9, seed: 1, start: [0] }).ending).toBe(
      'starved',
    );
  });
});

describe('createPilot', () => {
  test('fills every board up to 9 by 9, or all but one cell where both sides are odd', () => {
    for (let width = 2; width <= 9; width++)
      for (let height = 2; height <= 9; height++)
        for (const seed of seeds(8)) {
          const { length } = fly(width, height, seed);
          expect(width * height - length, `${width}x${height}, seed ${seed}`).toBeLessThanOrEqual(
            (width * height) % 2,
          );
        }
  });

  test('is never trapped against its tail by a run of food', () => {
    expect(seeds(500).filter((seed) => fly(4, 4, seed).ending !== 'filled')).toEqual([]);
  });

  test('fills 30 by 30 in fewer steps than the record', () => {
    const { ending, steps } = fly(30, 30, 1);
    expect(ending).toBe('filled');
    expect(steps).toBeLessThan(46_000);
  });

  test('plays the same with a fresh, frozen array at each step', () => {
    const board = { width: 10, height: 7, seed: 3 };
    const pilot = createPilot(board);
    expect(referee((body, food) => pilot(Object.freeze([...body]), food), board)).toEqual(fly(10, 7, 3));
  });

  test.each([
    [[27, 28, 29]],
    [[29, 28, 27]],
    [[19, 27, 35, 43]],
    [[18, 17, 16, 8, 9, 10, 11, 12, 13, 21, 29]],
  ])('fills the board from the body %j', (start) => {
    for (const seed of seeds(5)) expect(fly(8, 8, seed, start).ending).toBe('filled');
  });

  test('follows food that moves, and a snake that is put elsewhere', () => {
    const pilot = createPilot({ width: 8, height: 8 });
    expect([pilot([0], 7), pilot([1], 9), pilot([63], 56)]).toEqual(['right', 'down', 'left']);
  });

  test.each([
    [undefined, 'needs the size of the board'],
    [{ width: 1, height: 4 }, 'width must be a whole number from 2 to 1000, not 1.'],
    [{ width: 4 }, 'height must be a whole number from 2 to 1000, not undefined.'],
    [{ width: '4', height: 4 }, 'not "4".'],
    [{ width: 4, height: Number.NaN }, 'not NaN.'],
  ])('refuses the board %j', (board, message) => {
    expect(() => createPilot(board)).toThrow(message);
  });

  test.each([
    [[], 3, 'body must be an array of at least one cell'],
    [5, 3, 'body must be an array of at least one cell'],
    [[-1], 3, 'body[0] must be a whole number from 0 to 15, not -1.'],
    [[{ x: 1, y: 1 }], 3, 'not an object with "x, y".'],
    [[1, 1.5], 3, 'body[1] must be a whole number'],
    [[1, 2, 1], 3, 'body[2] is on 1, where the snake already is.'],
    [[3, 4], 0, 'body[1] is on 4, which is not next to 3.'],
    [[1, 2], 2, 'food is on 2, where the snake is.'],
    [[1, 2], undefined, 'food must be a whole number from 0 to 15, not undefined.'],
  ])('refuses the body %j with the food %j', (body, food, message) => {
    expect(() => createPilot({ width: 4, height: 4 })(body, food)).toThrow(message);
  });
});

describe('auto', () => {
  const LIMIT = 100_000;
  const play = (seed, options) =>
    new Session(snake, { seed, options: { cell: 20, ...options }, bot: 'auto' });
  const shareFilled = ({ score, state }) => score / state.cells.filter((content) => content !== WALL).length;

  test.each([{}, { cell: 18 }, { walls: false }, { foods: 5 }, { foods: 20, cell: 19 }])(
    'fills the board with the options %j',
    (options) => {
      for (const seed of seeds(3)) expect(play(seed, options).run(LIMIT).outcome).toBe('won');
    },
  );

  test('fills a board with two odd sides, by following its tail to the last cell', () => {
    for (const seed of seeds(20)) {
      const session = play(seed, {});
      const cells = Array(35).fill(FREE).fill(SNAKE, 17, 20).fill(FOOD, 0, 1);
      Object.assign(session.state, { columns: 7, rows: 5, cells, body: [17, 18, 19] });
      while (session.score < 34 && session.outcome === 'playing') session.run(1);
      expect(session.run(35).outcome).toBe('won');
    }
  });

  test.each(OPTIONS.maze.values.slice(1))('fills most of the maze %s, and comes to an end', (maze) => {
    const session = play(1, { maze }).run(LIMIT);
    expect(session.outcome).not.toBe('playing');
    expect(shareFilled(session)).toBeGreaterThan(0.85);
  });

  test('takes over a snake that ignored the lanes, and fills the board', () => {
    for (const seed of seeds(5)) {
      // With one stone on the board it plays without lanes.
      const before = play(seed, { walls: seed % 2 === 0 });
      const stone = before.state.cells.indexOf(FREE);
      before.state.cells[stone] = WALL;
      while (before.score < 40) before.run(1);
      before.state.cells[stone] = FREE;
      expect(Session.restore(snake, before.snapshot(), { bot: 'auto' }).run(LIMIT).outcome).toBe('won');
    }
  });

  test('answers with a legal action whatever a person does in between', () => {
    for (const seed of seeds(30)) {
      const random = Random.fromSeed(seed);
      const session = play(seed, { foods: 9, walls: seed % 2 === 0, maze: seed % 3 ? 'none' : 'rooms' });
      while (session.outcome === 'playing') {
        expect(session.allows(session.handed())).toBe(true);
        const whim = random.below(60);
        session.act(session.allows(whim) ? whim : session.handed());
      }
    }
  });
});
