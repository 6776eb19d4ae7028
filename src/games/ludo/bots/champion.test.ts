import { Random, Session } from 'tickcade';
import { chooseMove } from 'tickcade/ludo';
import { expect, test, vi } from 'vitest';
import { setTokens } from '../../../../test/support/ludo-table.ts';
import { Play } from '../../../engine/play.ts';
import ludo from '../game.ts';
import { Lookahead } from './lookahead.ts';
import { growth, WEIGHT_COUNT } from './network.ts';
import { pack, unpack } from './packing.ts';
import { reachOf } from './reach.ts';
import { championToken } from './thinking.ts';
import { WEIGHTS } from './weights.ts';

const YARD = [1, 2, 3, 4];
const seated = (occupants) =>
  Object.fromEntries([0, 1, 2, 3].map((seat) => [`player${seat + 1}`, occupants[seat] ?? 'nobody']));

test('the weights fit the network, and packing keeps them', () => {
  expect(unpack(WEIGHTS)).toHaveLength(WEIGHT_COUNT);
  expect(pack(unpack(WEIGHTS))).toBe(WEIGHTS.replaceAll('\n', ''));
  expect(growth(0.2)).toBeCloseTo(Math.exp(0.8), 1);
});

test('reach counts three tries, the rolls after a 6, and an entry that must be cleared', () => {
  const { state } = new Session(ludo, { seed: 1 });
  const reach = (positions) => positions.map((position) => Math.round(216 * reachOf(state, 1)[position]));
  expect(reach([14, 15, 16])).toEqual([0, 94, 15]);
  state.tries = 'never';
  expect(reach([15, 16])).toEqual([37, 6]);
  setTokens(state, [YARD, [15, 30, 3, 4]]);
  expect(reach([16, 31])).toEqual([37, 6]);
});

test.each([
  [
    'takes a rival that is nearly home',
    [
      [20, 9, 3, 4],
      [12, 46, 47, 48],
    ],
    3,
    1,
  ],
  [
    'takes a threatened token into the lane',
    [
      [10, 42, 3, 4],
      [39, 40, 3, 4],
    ],
    4,
    1,
  ],
  ["keeps off a waiting rival's entry", [[12, 28, 3, 4], YARD], 3, 1],
  ['has no answer without a move', [YARD, YARD], 3, null],
])('the Champion %s', (_, tokens, die, token) => {
  expect(chooseMove({ players: 2, tokens, player: 0, die }, 'champion')).toBe(token);
});

test('its choice depends on the position alone: not on who plays, past rolls or earlier questions', () => {
  const session = new Session(ludo, { seed: 2, options: seated(Array(4).fill('professor')) });
  const asked = [];
  while (session.run(1).outcome === 'playing')
    if (session.state.die > 0) asked.push(session.snapshot().state);
  const answers = asked.map(championToken);
  const hidden = asked.map((state) => ({ ...state, seats: undefined, tally: undefined }));
  expect(asked.length).toBeGreaterThan(50);
  expect(hidden.toReversed().map(championToken).toReversed()).toEqual(answers);
  expect(asked.map((state) => chooseMove({ ...state, players: 4 }, 'champion'))).toEqual(answers);
});

test('it finishes games under mixed house rules, with 1 to 4 players', () => {
  const random = Random.fromSeed(1);
  const switches = ['headStart', 'rollOff', 'tries', 'opposite', 'playOn', 'mustCapture', 'laneJumps'];
  for (let seed = 0; seed < 16; seed++) {
    const houseRules = Object.fromEntries(
      switches.map((name) => [name, random.pick(ludo.options[name].values)]),
    );
    const options = { ...houseRules, ...seated(Array(1 + (seed % 4)).fill('champion')) };
    expect(new Session(ludo, { seed, options }).run(20_000).state.over, JSON.stringify(options)).toBe(true);
  }
});

test.each([
  ['instant', undefined],
  ['brisk', undefined],
  ['brisk', 'auto'],
])('at the %s pace, with the bot %s, thought is spread over ticks and gives the same game', (pace, bot) => {
  const setup = {
    seed: 3,
    bot,
    options: { view: 'board', pace, ...seated(Array(2).fill(bot ? 'person' : 'champion')) },
  };
  const play = new Play(new Session(ludo, setup));
  const rounds = vi.spyOn(Lookahead.prototype, 'chanceAfterRound');
  const shown = new Set();
  let most = 0;
  while (!play.state.over) {
    shown.add(play.ui.seat);
    play.tick();
    most = Math.max(most, rounds.mock.calls.length);
    rounds.mockClear();
  }
  rounds.mockRestore();
  expect([most, shown.size]).toEqual([36, pace === 'instant' ? 1 : 2]);
  expect(play.state).toEqual(new Session(ludo, setup).run().state);
});

test('a replay of its game takes no thought', () => {
  const options = seated(['champion', 'person']);
  const session = new Session(ludo, { seed: 3, options, bot: 'student' });
  const script = Array.from({ length: 150 }, () => [session.handed(), session.run(1)][0]);
  const looks = vi.spyOn(Lookahead.prototype, 'chanceAfter');
  const play = new Play(new Session(ludo, { seed: 3, options, script }));
  while (play.session.actionCount < script.length) play.tick();
  expect(looks).not.toHaveBeenCalled();
  looks.mockRestore();
});
