import * as fc from 'fast-check';
import { Random, Screen, Session } from 'tickcade';
import { describe, expect, test } from 'vitest';
import { InputDriver, startPlaying } from '../authoring/input-driver.ts';
import { fillOptions } from '../engine/options.ts';
import { Play } from '../engine/play.ts';
import { continuedPlay, recorded, replayOf, verifyReplay } from '../engine/replay.ts';
import { Timeline } from '../engine/timeline.ts';
import { CATALOG, loadGame } from './catalog.ts';

const games = await Promise.all(CATALOG.map(({ id }) => loadGame(id)));
const modes = games.flatMap((game) => Object.keys(game.modes).map((mode) => [game.id, mode, game]));
const seeds = fc.integer({ min: 0, max: 0xffffffff });
const BUTTONS = {
  touchscreen: ['up', 'down', 'left', 'right', 'a', '1', '2', '3'],
  matrix: ['green', 'red'],
};

/** Presses, holds and drags at random. */
function fumble(hands, seed, ticks) {
  const random = Random.fromSeed(seed);
  for (let tick = 0; tick < ticks; tick += 4) {
    const button = random.pick(BUTTONS[hands.target.device.id]);
    const point = [random.between(-9, 329), random.between(-9, 249)];
    const moves = [() => hands.hold(button), () => hands.release(button), () => hands.press(button)];
    if (hands.target.device.id === 'touchscreen')
      moves.push(
        () => hands.touch(...point),
        () => hands.move(...point),
        () => hands.lift(),
      );
    random.pick(moves)().wait(4);
  }
}

function actionsOf(game, options, seed, limit) {
  const session = new Session(game, { seed, options, bot: 'auto' });
  const actions = [];
  for (
    let action = session.handed();
    action !== undefined && actions.length < limit;
    action = session.handed()
  ) {
    actions.push(action);
    session.act(action);
  }
  return { actions, session };
}

test.each(games)('$id is listed under its own name, and its menus reach every option', (game) => {
  expect(CATALOG.find(({ id }) => id === game.id).title).toBe(game.title);
  const presets = Object.keys(game.modes).map((mode) => fillOptions(game, { mode }));
  const offered = presets.flatMap((options) => game.offered?.(options) ?? Object.keys(game.options));
  for (const [name, { values }] of Object.entries(game.options)) {
    const byMode = values.every((value) => presets.some((options) => options[name] === value));
    expect(offered.includes(name) || byMode, name).toBe(true);
  }
});

describe.each(modes)('%s, %s', (_, mode, game) => {
  const options = { mode };

  test('the same seed and actions give the same state, also across a JSON snapshot', async () => {
    await fc.assert(
      fc.property(seeds, fc.nat(400), (seed, cut) => {
        const { actions, session } = actionsOf(game, options, seed, 500);
        const first = new Session(game, { seed, options, script: actions.slice(0, cut) }).run();
        const snapshot = JSON.parse(JSON.stringify(first.snapshot()));
        expect(structuredClone(first.state)).toEqual(first.state);
        expect(
          Session.restore(game, snapshot, { script: actions.slice(cut) })
            .run()
            .snapshot(),
        ).toEqual(session.snapshot());
      }),
      { numRuns: 10 },
    );
  });

  test('whatever a person presses, the recording plays back to the same game', async () => {
    await fc.assert(
      fc.property(seeds, (seed) => {
        const play = recorded(new Session(game, { seed, options }));
        fumble(new InputDriver(play), seed, 1500);
        const replay = JSON.parse(JSON.stringify(replayOf(play)));
        const timeline = new Timeline(game, replay);
        timeline.seek(timeline.length);
        expect(verifyReplay(game, replay).state).toEqual(play.state);
        expect(timeline.play.session.snapshot()).toEqual(play.session.snapshot());
      }),
      { numRuns: 12 },
    );
  });

  test('a person can take over from any state', async () => {
    await fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 60 }), (seed, cut) => {
        const bot = new InputDriver(recorded(new Session(game, { seed, options, bot: 'auto' })));
        bot.waitFor(() => bot.target.session.actionCount >= cut || bot.target.finished);
        const play = continuedPlay(
          replayOf(bot.target),
          Session.restore(game, bot.target.session.snapshot()),
        );
        const hands = new InputDriver(play);
        expect(play.status).not.toMatch(/undefined|NaN/);
        hands.frame();
        fumble(hands, seed, 2000);
        expect(play.finished || play.session.actionCount > cut).toBe(true);
        expect(verifyReplay(game, replayOf(play)).state).toEqual(play.state);
      }),
      { numRuns: 6 },
    );
  });

  test('the view paints every pixel, and neither it nor a bot changes anything', () => {
    const hands = startPlaying(game, { options, bot: 'auto' });
    const play = hands.target;
    for (let moment = 0; moment < 20; moment++) {
      const before = JSON.stringify([play.state, play.ui]);
      const dirty = new Screen(play.device.width, play.device.height);
      dirty.clear(0xff00ff);
      play.draw(dirty);
      play.handed();
      expect(Buffer.from(dirty.pixels.buffer).equals(Buffer.from(hands.frame().pixels.buffer))).toBe(true);
      expect(`${play.status} ${game.view.describe(play.state)}`).not.toMatch(/undefined|NaN|null/);
      expect(JSON.stringify([play.state, play.ui])).toBe(before);
      hands.wait(53);
    }
    expect(hands.tones.length).toBeGreaterThan(0);
  });

  const cosmetic = Object.entries(game.options).filter(([, option]) => option.cosmetic);
  if (cosmetic.length > 0)
    test('cosmetic options never reach the rules', () => {
      const [first, last] = [0, -1].map((index) =>
        Object.fromEntries(cosmetic.map(([name, { values }]) => [name, values.at(index)])),
      );
      expect(actionsOf(game, { mode, ...first }, 5, 300).session.state).toEqual(
        actionsOf(game, { mode, ...last }, 5, 300).session.state,
      );
    });

  test('seeking either way gives the very frame that plain playing gave', () => {
    const live = new Play(new Session(game, { seed: 9, options, bot: 'auto' }));
    const recorder = new InputDriver(recorded(new Session(game, { seed: 9, options, bot: 'auto' }))).wait(
      3000,
    );
    const timeline = new Timeline(game, replayOf(recorder.target));
    const moments = [1, 700, 1200, 1201, timeline.length - 200]
      .filter((tick) => tick < timeline.length)
      .sort((a, b) => a - b);
    const frames = moments.map((tick, index) =>
      new InputDriver(live).wait(tick - (moments[index - 1] ?? 0)).frame(),
    );
    for (const index of [...moments.keys(), ...[...moments.keys()].reverse()]) {
      timeline.seek(moments[index]);
      expect(
        Buffer.from(new InputDriver(timeline.play).frame().pixels.buffer).equals(
          Buffer.from(frames[index].pixels.buffer),
        ),
        `tick ${moments[index]}`,
      ).toBe(true);
    }
    timeline.seek(700);
    const count = timeline.play.session.actionCount;
    const counts = [1, 1, -1, -1, -1].map((direction) => {
      timeline.step(direction);
      return timeline.play.session.actionCount - count;
    });
    expect(counts).toEqual([1, 2, 1, 0, -1]);
  });
});
