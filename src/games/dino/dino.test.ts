import { Random, Session } from 'tickcade';
import { describe, expect, test } from 'vitest';
import { surviveWithWindows } from '../../../test/support/dino-windows.ts';
import { InputDriver, startPlaying } from '../../authoring/input-driver.ts';
import { resolveOptions } from '../../engine/options.ts';
import { Play } from '../../engine/play.ts';
import { CACTI, DUCKING, OBSTACLES, STANDING } from './bodies.ts';
import dino from './game.ts';
import { BIRD_HEIGHTS, DUCK, JUMP, RUN, rules, speedOf, TOP_SPEED } from './rules.ts';
import { darknessAt, GROUND_Y } from './scenery.ts';
import { DINO, OBSTACLE_SPRITES } from './sprites.ts';

const MINUTE = 3600;
const MODES = ['original', 'arcade'];

function inTheClear(mode, changes = {}) {
  const session = new Session(dino, { seed: 1, options: { mode } });
  Object.assign(session.state, { ticksToNext: 1e9, ...changes });
  session.act(RUN);
  return new InputDriver(new Play(session));
}

function flight(hands) {
  const heights = [];
  do heights.push(hands.wait().target.state.y);
  while (heights.at(-1) > 0);
  return heights;
}

function survival(options, seed, ticks, changes = {}) {
  const random = Random.fromSeed(seed);
  return surviveWithWindows(
    { ...rules.start(resolveOptions(dino, options), random), ...changes },
    random,
    ticks,
  );
}

function obstaclesMet(mode, ticks) {
  const session = new Session(dino, { seed: 2, options: { mode }, bot: 'auto' });
  const met = new Map();
  while (session.run(1).state.ticks < ticks && session.outcome === 'playing') {
    for (const obstacle of session.state.obstacles)
      if (!met.has(obstacle)) met.set(obstacle, { ...obstacle, tick: session.state.ticks });
  }
  return [...met.values()];
}

describe('original', () => {
  test('the right half jumps 75 px in 800 ms, however short the touch', () => {
    const heights = flight(inTheClear('original').touch(160, 100).lift());
    expect([heights.length, Math.round(Math.max(...heights))]).toEqual([48, 75]);
  });

  test('touches in mid-jump are ignored, even just before landing', () => {
    const hands = inTheClear('original')
      .tap(300, 100)
      .wait(10)
      .tap(20, 100)
      .tap(300, 100)
      .wait(28)
      .tap(300, 100);
    expect(flight(hands)).toHaveLength(2);
    expect(hands.wait(5).target.state.y).toBe(0);
  });

  test('it runs at 192 px/s and scores 10 a second', () => {
    const { state, session } = inTheClear('original').wait(599).target;
    expect([Math.round(state.distance), session.score]).toEqual([1920, 100]);
  });

  test('three cacti and a pterodactyl all slide in from the edge, at varied gaps', () => {
    const met = obstaclesMet('original', MINUTE);
    expect(new Set(met.map(({ kind }) => kind))).toEqual(new Set([...CACTI, 'pterodactyl']));
    expect(new Set(met.map(({ x, count }) => `${x} ${count}`))).toEqual(new Set(['320 1']));
    expect(new Set(met.slice(1).map(({ tick }, index) => tick - met[index].tick)).size).toBeGreaterThan(10);
  });
});

describe('arcade', () => {
  test('the speed rises steadily to a little over double in two minutes, then holds', () => {
    const speeds = [0, 1, 2, 30].map((minutes) =>
      Math.round(60 * speedOf({ quickens: true, ticks: minutes * MINUTE })),
    );
    expect(speeds).toEqual([192, 300, 408, 408]);
  });

  test('3 s are clear, cacti come in ones to threes, and birds at three heights after 40 s', () => {
    const met = obstaclesMet('arcade', 3 * MINUTE);
    const birds = met.filter(({ kind }) => kind === 'pterodactyl');
    expect(met[0].tick).toBe(180);
    expect(new Set(met.map(({ count }) => count))).toEqual(new Set([1, 2, 3]));
    expect(birds[0].tick).toBeGreaterThanOrEqual(2400);
    expect(new Set(birds.map(({ y }) => y)).size).toBe(3);
  });

  test('a shorter press never jumps higher, and a full jump lasts 580 ms', () => {
    const flights = Array.from({ length: 20 }, (_, index) => {
      const hands = inTheClear('arcade').hold('a');
      const rise = Array.from({ length: index + 1 }, () => hands.wait().target.state.y);
      return [...rise, ...flight(hands.release('a'))];
    });
    const peaks = flights.map((heights) => Math.max(...heights));
    expect(peaks).toEqual(peaks.toSorted((a, b) => a - b));
    expect(peaks[1]).toBeLessThan(peaks[11] - 10);
    expect(flights.at(-1)).toHaveLength(35);
  });

  test('ducking in the air drops fast', () => {
    expect(flight(inTheClear('arcade').hold('up').wait(17).hold('down')).length).toBeLessThan(9);
  });

  test('a jump pressed just before landing counts, and a held key jumps only once', () => {
    const early = inTheClear('arcade').hold('a').wait(29).release('a').wait().press('a');
    expect(early.wait(6).target.state.rise).toBeGreaterThan(0);
    expect(inTheClear('arcade').hold('a').wait(40).target.state.y).toBe(0);
  });

  test('it chimes every 100, and night falls slowly every 700', () => {
    expect(
      inTheClear('arcade')
        .wait(1800)
        .tones.filter(({ hz }) => hz === 880),
    ).toHaveLength(3);
    expect([699, 720, 760, 1000, 1399, 1460].map((score) => darknessAt(score * 6))).toEqual([
      0, 0.5, 1, 0, 0, 1,
    ]);
  });

  test('three cacti and then a low bird can be survived at top speed, at the shortest gap', () => {
    for (const kind of CACTI) {
      const group = { kind, x: 320, y: 0, count: 3 };
      const gap = (Math.ceil((3 * OBSTACLES[kind].width) / TOP_SPEED) + 35 + 6) * TOP_SPEED;
      const obstacles = [group, { kind: 'pterodactyl', x: 320 + gap, y: BIRD_HEIGHTS.low, count: 1 }];
      expect(
        survival({ mode: 'arcade' }, 1, 7400, { ticks: 7200, obstacles, ticksToNext: 120 }),
      ).toBeGreaterThanOrEqual(7400);
    }
  });

  test('after four hours the speed is capped, the ground unbroken, the score readable and the state small', () => {
    const session = new Session(dino, { seed: 3, options: { mode: 'arcade' }, bot: 'auto' }).run(
      240 * MINUTE,
    );
    expect([session.score, speedOf(session.state)]).toEqual([144_000, TOP_SPEED]);
    expect(JSON.stringify(session.state).length).toBeLessThan(600);
    const frame = new InputDriver(new Play(session)).frame();
    const row = (y) => Array.from({ length: 280 }, (_, x) => frame.getPixel(40 + x, y));
    expect(new Set(row(GROUND_Y + 1)).size).toBeLessThanOrEqual(2);
    expect(new Set(row(GROUND_Y + 9)).size).toBe(2);
    // The score ends well before the next text begins.
    expect(new Set(row(9).slice(42, 90)).size).toBe(1);
  });
});

describe.each(MODES)('%s', (mode) => {
  test('duck held for 2 s, by key or by touch, stays ducked throughout', () => {
    const touching = inTheClear(mode).touch(159, 100);
    if (mode === 'arcade') touching.wait().move(159, 120);
    for (const hands of [inTheClear(mode).hold('down'), touching]) {
      expect(Array.from({ length: 120 }, () => hands.wait().target.state.ducking)).not.toContain(false);
    }
  });

  test.each([
    ['middle', RUN, 'lost'],
    ['middle', DUCK, 'playing'],
    ['low', DUCK, 'lost'],
    ['high', RUN, 'playing'],
  ])('a %s bird met with action %i leaves it %s', (height, action, outcome) => {
    const { session } = inTheClear(mode, {
      obstacles: [{ kind: 'pterodactyl', x: 80, y: BIRD_HEIGHTS[height], count: 1 }],
    }).target;
    for (let tick = 0; tick < 60 && session.outcome === 'playing'; tick++) session.act(action);
    expect(session.outcome).toBe(outcome);
  });

  test('jumping to a fixed rhythm dies', () => {
    for (let period = 20; period <= 130; period++) {
      const session = new Session(dino, { seed: period, options: { mode } });
      while (session.outcome === 'playing' && session.actionCount < MINUTE) {
        session.act(session.actionCount % period === 0 || session.state.y > 0 ? JUMP : RUN);
      }
      expect(session.outcome, `every ${period} ticks`).toBe('lost');
    }
  });

  test('three minutes can be survived with a 100 ms window for every press', () => {
    for (let seed = 1; seed <= 15; seed++)
      expect(survival({ mode }, seed, 3 * MINUTE), `seed ${seed}`).toBeGreaterThanOrEqual(3 * MINUTE);
  });
});

test('so can every mix of the switches', () => {
  for (let bits = 0; bits < 16; bits++) {
    const options = Object.fromEntries(
      ['quickens', 'jump', 'obstacles', 'boxes'].map((name, bit) => [
        name,
        dino.options[name].values[(bits >> bit) & 1],
      ]),
    );
    expect(survival(options, bits, 3 * MINUTE), JSON.stringify(options)).toBeGreaterThanOrEqual(3 * MINUTE);
  }
});

test('the search refuses cacti that leave too little room', () => {
  const obstacles = [320, 405].map((x) => ({ kind: 'saguaro', x, y: 0, count: 1 }));
  expect(survival({ mode: 'original' }, 1, 300, { obstacles, ticksToNext: 300 })).toBeLessThan(300);
});

test('every body has the size of its sprites, and snug boxes lie mostly on ink', () => {
  const pairs = [
    [STANDING, [DINO.standing, DINO.dazed, ...DINO.running]],
    [DUCKING, DINO.ducking],
    ...Object.keys(OBSTACLES).map((kind) => [OBSTACLES[kind], OBSTACLE_SPRITES[kind]]),
  ];
  for (const [body, sprites] of pairs) {
    for (const { width, height, pixels } of sprites) {
      expect([width, height]).toEqual([body.width, body.height]);
      const covered = [...pixels].filter((_, index) => {
        const [x, y] = [index % width, height - 1 - Math.floor(index / width)];
        return body.snug.some(
          (box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
        );
      });
      expect(covered.filter(Boolean).length / covered.length).toBeGreaterThan(0.75);
    }
  }
});

test('it waits for the first input', () => {
  expect(startPlaying(dino).wait(300).target.session.actionCount).toBe(0);
});

test.each([20, 300])('in Arcade a tap at x %i jumps, and a flick down there ducks without a jump', (x) => {
  expect(inTheClear('arcade').tap(x, 500).wait(5).target.state.y).toBeGreaterThan(0);
  const hands = inTheClear('arcade').touch(x, 500).wait(2).move(x, 530).wait().lift();
  const poses = Array.from(
    { length: 30 },
    () => `${hands.wait().target.state.ducking} ${hands.target.state.y}`,
  );
  expect(new Set(poses)).toEqual(new Set(['true 0']));
  expect(hands.wait(30).target.state.ducking).toBe(false);
});
