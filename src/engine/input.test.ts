import { expect, test } from 'vitest';
import dino from '../games/dino/game.ts';
import { Clock } from './clock.ts';
import { InputQueue } from './input-queue.ts';
import { Play } from './play.ts';
import { Session } from './session.ts';

const press = (button, source = button) => ({ type: 'press', button, source });
const release = (source) => ({ type: 'release', source });

function ticksOf(events, count) {
  const queue = new InputQueue();
  for (const event of events) queue.push(event);
  return Array.from({ length: count }, () => queue.sample());
}

test('a press and release between two ticks is one press, held for a tick', () => {
  const [first, second, third] = ticksOf(
    [press('a'), release('a'), { type: 'touch', x: 5, y: 6 }, { type: 'lift' }],
    3,
  );
  expect(first).toMatchObject({ pressed: ['a'], held: ['a'] });
  expect(second).toMatchObject({
    pressed: [],
    held: [],
    released: ['a'],
    touch: { pressed: true, held: true, x: 5, y: 6 },
  });
  expect(third.touch).toMatchObject({ pressed: false, held: false, released: true });
});

test('a repeating key is one press', () => {
  expect(ticksOf(Array(30).fill(press('up')), 60).flatMap(({ pressed }) => pressed)).toEqual(['up']);
});

test('two quick presses are two, and different buttons keep their order', () => {
  const events = [press('up'), press('left'), release('up'), press('up')];
  expect(ticksOf(events, 4).flatMap(({ pressed }) => pressed)).toEqual(['up', 'left', 'up']);
});

test('a button stays held while either of its keys is', () => {
  const ticks = ticksOf([press('down', 'S'), press('down', 'ArrowDown'), release('S')], 4);
  expect(ticks.at(-1).held).toEqual(['down']);
  expect(ticks.flatMap(({ released }) => released)).toEqual([]);
});

test('a touch is seen where it landed, not where it slid to in the same tick', () => {
  const [first, second] = ticksOf(
    [
      { type: 'touch', x: 1, y: 1 },
      { type: 'move', x: 90, y: 1 },
    ],
    2,
  );
  expect([first.touch.x, second.touch.x]).toEqual([1, 90]);
});

test('letting go of everything leaves nothing held or waiting', () => {
  const queue = new InputQueue();
  for (const event of [press('down'), { type: 'touch', x: 1, y: 1 }]) queue.push(event);
  queue.sample();
  queue.push(press('up'), 5);
  queue.releaseAll();
  expect(queue.sample()).toMatchObject({ held: [], pressed: [], touch: { held: false } });
});

test('the same timed input gives the same game at 30, 60, 144 and 240 Hz', () => {
  const games = [30, 60, 144, 240].map((hertz) => {
    const play = new Play(new Session(dino, { seed: 4, options: { mode: 'arcade' } }));
    const queue = new InputQueue();
    const clock = new Clock(0);
    const events = [103, 161, 905, 1140, 1777, 1802, 2604, 2790].map((time, index) => ({
      time,
      event: index % 2 ? release('a') : press('a'),
    }));
    const heights = [];
    for (let frame = 1; frame <= 3 * hertz; frame++) {
      const now = (frame * 1000) / hertz + 0.1;
      for (; events[0]?.time <= now; events.shift()) queue.push(events[0].event, events[0].time);
      clock.advance(now, (time) => heights.push(play.tick(queue.sample(time)) && play.state.y));
    }
    return { heights, state: play.state };
  });
  expect(games[0].heights).toHaveLength(180);
  expect(Math.max(...games[0].heights)).toBeGreaterThan(50);
  for (const game of games) expect(game).toEqual(games[0]);
});

test('the clock drops a long backlog, and says how far the next tick has come', () => {
  const clock = new Clock(0);
  let ticks = 0;
  expect(clock.advance(60_000 + 1000 / 120, () => ticks++)).toBeCloseTo(0.5);
  expect(ticks).toBe(6);
});

test('two players who press the same button in one tick both do so in that tick', () => {
  const [first, second] = ticksOf(
    [press('a', 'key'), { ...press('a', 'pad'), player: 1 }, release('key')],
    2,
  );
  expect([first.pressed, first.players.map(({ pressed }) => pressed)]).toEqual([['a'], [['a'], ['a']]]);
  expect([second.held, second.released, second.players[0].released]).toEqual([['a'], [], ['a']]);
});

test('each finger keeps its place, while `touch` follows the latest one that is down', () => {
  const finger = (type, id, x) => ({ type, finger: id, x, y: 0 });
  const ticks = ticksOf(
    [finger('touch', 7, 10), finger('touch', 8, 20), finger('move', 7, 11), finger('lift', 8)],
    6,
  );
  const held = (touch) => (touch.held ? touch.x : '-');
  expect(ticks.map(({ touch }) => held(touch))).toEqual([10, '-', 20, '-', 11, 11]);
  expect(ticks.map(({ fingers }) => fingers.map(held).join())).toEqual([
    '10,20',
    '10,20',
    '11,-',
    '11,-',
    '11,-',
    '11,-',
  ]);
  expect(ticks.filter(({ touch }) => touch.pressed)).toHaveLength(2);
});
