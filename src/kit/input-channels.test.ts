import * as fc from 'fast-check';
import { defineGame, isHeld, isPressed, Session } from 'tickcade';
import { playtest } from 'tickcade/testing';
import { expect, test } from 'vitest';
import { InputDriver } from '../authoring/input-driver.ts';
import { recorded, replayOf, verifyReplay } from '../engine/replay.ts';
import { Timeline } from '../engine/timeline.ts';
import { completeGame } from './simple-game.ts';

const crowd = (wanted = { players: 2, fingers: 2, hover: true }) =>
  defineGame({
    title: 'Crowd',
    ...wanted,
    start: () => ({ score: 0, seen: [] }),
    update(state, { input }) {
      const { players, fingers, hover } = input;
      const keys = players.map((player) => (isPressed(player, 'a') ? 'A' : isHeld(player, 'a') ? 'a' : '-'));
      state.seen.push(`${keys} ${fingers.map(({ held, x }) => (held ? x : '-'))} ${hover?.x ?? '-'}`);
    },
    draw() {},
  });

test('update sees each player, each finger and the mouse, once a tick', () => {
  const play = playtest(crowd())
    .hover(9, 9)
    .wait()
    .hold('a', 1)
    .wait()
    .hold('a')
    .wait()
    .touch(30, 5)
    .touch(319, 239, 1)
    .wait();
  expect(play.state.seen).toEqual(['-,- -,- 9', '-,A -,- 9', 'A,a -,- 9', 'a,a 30,319 9']);
});

test('a game that asks for none of them has one player and one finger, and one action a tick', () => {
  const play = playtest(crowd({})).hover(9, 9).hold('a', 1).touch(30, 5).wait(2);
  expect([play.state.seen, play.target.session.actionCount]).toEqual([['A 30 -', 'a 30 -'], 2]);
});

test('each bot is the player and the finger of its seat', () => {
  const bot = (_, seat) => {
    const answers = seat === 0 ? ['a', { x: 4, y: 4 }] : [{ x: 7, y: 7 }, 'a'];
    return () => answers.shift();
  };
  expect(playtest(crowd(), { bot }).wait(3).state.seen).toEqual(['A,- -,7 -', '-,A 4,- -', '-,- -,- -']);
});

test('whatever they all do, the replay verifies, and plays back in as many ticks', async () => {
  const game = completeGame(crowd());
  const step = fc.tuple(
    fc.constantFrom('hold', 'release', 'touch', 'move', 'lift', 'hover', 'wait'),
    fc.nat(2),
    fc.integer({ min: -20, max: 400 }),
  );
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const hands = new InputDriver(recorded(new Session(game, { seed: 1 })));
      for (const [act, who, x] of steps)
        hands[act](
          ...({ hold: ['a', who], release: ['a', who], lift: [who], wait: [who] }[act] ?? [x, x, who]),
        );
      const { state } = hands.wait().target;
      const replay = replayOf(hands.target);
      expect([verifyReplay(game, replay).state, new Timeline(game, replay).length]).toEqual([
        state,
        state.ticks,
      ]);
    }),
    { numRuns: 50 },
  );
});

test('the extra keys reach a game that asks for nothing, by hand and by bot, and its replay holds them', () => {
  const definition = defineGame({
    title: 'Extra',
    start: () => ({ score: 0 }),
    update(state, { input }) {
      state.score += Number(isPressed(input, 'q')) + 10 * Number(isHeld(input, 'z') && isHeld(input, 'a'));
    },
    draw() {},
  });
  const game = completeGame(definition);
  const play = recorded(new Session(game, { seed: 1 }));
  new InputDriver(play).press('q').press('q').hold('z').hold('a').wait(3);
  expect(verifyReplay(game, replayOf(play)).score).toBe(32);
  expect(playtest(definition, { bot: () => () => ['z', 'a'] }).wait(3).score).toBe(30);
});

test('the computer plays the seats beyond the people, and the replay needs no bot', () => {
  const game = completeGame(
    defineGame({
      title: 'Duel',
      players: 2,
      people: () => 1,
      start: () => ({ scores: [0, 0] }),
      update({ scores }, { input }) {
        for (const seat of [0, 1]) scores[seat] += Number(isHeld(input.players[seat], 'a'));
      },
      draw() {},
      bots: { auto: () => () => 'a' },
    }),
  );
  const play = recorded(new Session(game, { seed: 1 }));
  new InputDriver(play).press('a').wait(3);
  expect(replayOf(play).seats).toMatchObject([
    { playedBy: 'person', score: 1 },
    { playedBy: 'bot', score: 5 },
  ]);
  expect(verifyReplay({ ...game, bots: {} }, replayOf(play)).state.own.scores).toEqual([1, 5]);
});
