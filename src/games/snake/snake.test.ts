import * as fc from 'fast-check';
import { Session } from 'tickcade';
import { describe, expect, test } from 'vitest';
import { InputDriver, startPlaying } from '../../authoring/input-driver.ts';
import { Play } from '../../engine/play.ts';
import { stepTicks } from './controller.ts';
import snake from './game.ts';
import { OPTIONS } from './options.ts';
import { DIRECTIONS, FOOD, FREE, neighbor, OUTSIDE, SNAKE, WALL } from './rules.ts';

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
const cell = (x, y) => y * 32 + x;

function arranged(body, heading, { seed = 1, food = [0], options = {} } = {}) {
  const session = new Session(snake, { seed, options });
  const { state } = session;
  state.cells.fill(FREE);
  for (const place of food) state.cells[place] = FOOD;
  for (const place of body) state.cells[place] = SNAKE;
  Object.assign(state, { body, heading });
  return session;
}

/** Under way to the right, just after a step that took the head to (10, 10). */
function headingRight(length, options) {
  const body = Array.from({ length }, (_, index) => cell(9 - index, 10));
  return new InputDriver(new Play(arranged(body, RIGHT, { options }))).hold('right').release('right').wait();
}

const headingsOf = (hands, steps) =>
  Array.from({ length: steps }, () => DIRECTIONS[hands.wait(8).target.state.heading]);

test('it starts in the middle of 32 by 22, 3 long, heading left, and waits for the first input', () => {
  const { state } = startPlaying(snake).wait(300).target;
  expect(state).toMatchObject({
    columns: 32,
    rows: 22,
    heading: LEFT,
    body: [cell(16, 11), cell(17, 11), cell(18, 11)],
  });
});

test.each([11, 8, 5])('a step takes exactly %i ticks, and moves head and tail together', (step) => {
  const hands = headingRight(3, { step });
  expect(hands.wait(10 * step - 1).target.state.body).toEqual([cell(19, 10), cell(18, 10), cell(17, 10)]);
  expect(hands.wait().target.state.body).toEqual([cell(20, 10), cell(19, 10), cell(18, 10)]);
});

test('it quickens with every fifth apple, down to 3 ticks', () => {
  const steps = [3, 7, 8, 28, 300].map((length) =>
    stepTicks({ body: Array(length) }, { step: 8, quickens: true }),
  );
  expect(steps).toEqual([8, 8, 7, 3, 3]);
});

test.each([
  [160, 10, 'up'],
  [30, 10, 'up'],
  [160, 230, 'down'],
  [300, 235, 'down'],
  [310, 20, 'right'],
])('a touch at %i, %i steers %s', (x, y, direction) => {
  expect(headingsOf(headingRight(3).tap(x, y), 1)).toEqual([direction]);
});

test('one stroke swipes round two corners, and a plain tap still steers', () => {
  const hands = headingRight(3, { steering: 'swipes' });
  hands.touch(300, 230).wait().move(300, 210).wait().move(280, 210).wait().lift();
  expect(headingsOf(hands, 2)).toEqual(['up', 'left']);
  expect(headingsOf(hands.tap(160, 230), 1)).toEqual(['down']);
});

test.each([225, 500])('a swipe up at y %i, low on the board or below it, turns up', (y) => {
  const hands = headingRight(3, { steering: 'swipes' });
  hands
    .touch(160, y)
    .wait()
    .move(160, y - 8)
    .wait()
    .lift();
  expect(headingsOf(hands, 1)).toEqual(['up']);
});

test('heading right, Up then Left within one step goes up, then left, alive', () => {
  const hands = headingRight(5).hold('up').hold('left');
  expect(headingsOf(hands, 2)).toEqual(['up', 'left']);
  expect(hands.target.session.outcome).toBe('playing');
});

test('heading right, Left is ignored', () => {
  const hands = headingRight(3).press('left');
  expect([...headingsOf(hands, 2), hands.target.session.outcome]).toEqual(['right', 'right', 'playing']);
  expect(() => hands.target.session.act(LEFT)).toThrow('"left", is not allowed');
});

test.each([
  [5, 'lost'],
  [4, 'playing'],
])('straight and %i long, Up, Left, Down leaves it %s', (length, outcome) => {
  const { session } = headingRight(length).target;
  const outcomes = [UP, LEFT, DOWN].map((direction) => {
    session.act(direction);
    return session.outcome;
  });
  expect(outcomes).toEqual(['playing', 'playing', outcome]);
});

test('an edge kills, unless the board wraps', () => {
  const [walled, wrapped] = [true, false].map((walls) =>
    arranged([cell(31, 4), cell(30, 4), cell(29, 4)], RIGHT, { options: { walls } }),
  );
  for (const session of [walled, wrapped]) session.act(RIGHT);
  expect([walled.outcome, wrapped.outcome, wrapped.state.body[0]]).toEqual(['lost', 'playing', cell(0, 4)]);
});

test('with one free cell the food is there for every seed, and eating it wins', () => {
  const winding = Array.from({ length: 704 }, (_, index) => {
    const y = Math.floor(index / 32);
    return cell(y % 2 ? 31 - (index % 32) : index % 32, y);
  });
  for (let seed = 0; seed < 100; seed++) {
    const session = arranged(winding.slice(2), LEFT, { seed, food: [1] });
    session.act(LEFT);
    expect([session.state.cells[0], session.outcome]).toEqual([FOOD, 'playing']);
    session.act(LEFT);
    expect([session.outcome, session.score]).toEqual(['won', 704]);
  }
});

test('food is never on the snake or a wall, and there is always as much as asked for', async () => {
  const options = fc.record({
    cell: fc.constantFrom(20, 14),
    walls: fc.boolean(),
    maze: fc.constantFrom(...OPTIONS.maze.values),
    foods: fc.integer({ min: 1, max: 9 }),
  });
  await fc.assert(
    fc.property(fc.nat(), options, (seed, given) => {
      const session = new Session(snake, { seed, options: given, bot: 'auto' });
      const { cells, body } = session.state;
      const count = (content) => cells.filter((value) => value === content).length;
      const walls = count(WALL);
      for (let step = 0; step < 400 && session.run(1).outcome === 'playing'; step++) {
        const isSound =
          body.every((place) => cells[place] === SNAKE) &&
          count(SNAKE) === body.length &&
          count(WALL) === walls;
        if (!isSound || (count(FREE) > 0 && count(FOOD) !== given.foods)) return false;
      }
      return session.score > 3;
    }),
    { numRuns: 40 },
  );
});

describe.each(OPTIONS.maze.values.slice(1))('the maze %s', (maze) => {
  /** The open cells that a search reaches, and those that are the only way into some part of the board. */
  function survey(state) {
    const depths = new Map();
    const bottlenecks = [];
    const visit = (place, depth) => {
      depths.set(place, depth);
      let highest = depth;
      let branches = 0;
      for (const next of [0, 1, 2, 3].map((direction) => neighbor(state, place, direction))) {
        if (next === OUTSIDE || state.cells[next] === WALL) continue;
        const isNew = !depths.has(next);
        const reach = isNew ? visit(next, depth + 1) : depths.get(next);
        if (isNew && (depth === 0 ? ++branches > 1 : reach >= depth)) bottlenecks.push(place);
        highest = Math.min(highest, reach);
      }
      return highest;
    };
    visit(state.body[0], 0);
    return { reached: depths.size, bottlenecks };
  }

  test('lets the snake reach every free cell and leave it by another way, at every size', () => {
    for (let size = 5; size <= 20; size++) {
      const { state } = new Session(snake, { seed: 1, options: { maze, cell: size } });
      const open = state.cells.filter((content) => content !== WALL).length;
      expect(open).toBeLessThan(state.cells.length - 10);
      expect(survey(state), `cell ${size}`).toEqual({ reached: open, bottlenecks: [] });
      expect(state.cells.slice(state.body[0] - 8, state.body[0])).not.toContain(WALL);
    }
  });
});
