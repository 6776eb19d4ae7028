import * as fc from 'fast-check';
import { Random, Session } from 'tickcade';
import { chooseMove, legalMoves } from 'tickcade/ludo';
import { describe, expect, test } from 'vitest';
import { setTokens } from '../../../test/support/ludo-table.ts';
import { resolveOptions } from '../../engine/options.ts';
import ludo from './game.ts';
import { choices, placed, ROLL, rules } from './rules.ts';
import { playerStatus } from './status.ts';
import { positionOf, progressOf } from './track.ts';

const YARD = [1, 2, 3, 4];
const FOUR = { player3: 'person', player4: 'person' };

/** A game with these tokens in the first seats, and dice that roll as told. */
function table(tokens = [], options = {}) {
  const state = rules.start(resolveOptions(ludo, options));
  setTokens(state, tokens);
  const roll = (...dice) =>
    dice.map((die) => {
      expect(rules.allows(state, ROLL)).toBe(true);
      rules.apply(state, ROLL, { between: () => die });
      return state.player;
    });
  return { state, roll };
}

const movesOf = (tokens, die, player = 0) =>
  legalMoves({ players: tokens.length, tokens, player, die }).map(({ token, to }) => [token, to]);

describe('original rules', () => {
  test('progress is a position as its owner sees it', () => {
    expect([0, 1, 2, 3].map((seat) => progressOf(seat, 5))).toEqual([5, 35, 25, 15]);
    expect([0, 1, 2, 3].map((seat) => positionOf(seat, 44))).toEqual([44, 14, 24, 34]);
    expect([progressOf(2, 3), progressOf(2, 46)]).toEqual([3, 46]);
  });

  test('a status says where a seat has tokens', () => {
    const statuses = [
      [1, 2, 3, 4],
      [1, 5, 3, 44],
      [45, 2, 3, 4],
      [48, 9, 3, 4],
      [],
      [5, 6, 7, 44],
      [45, 46, 47, 48],
      [44, 45, 46, 47],
    ].map(playerStatus);
    expect(statuses).toEqual([
      'Start',
      'Start_Track',
      'Start_Finished',
      'Start_Track_Finished',
      'Error',
      'Track',
      'Finished',
      'Track_Finished',
    ]);
  });

  test('the entry must be cleared, a 6 enters the lowest waiting token, and a blocked entry frees the others', () => {
    expect(movesOf([[20, 5, 3, 4]], 6)).toEqual([[1, 11]]);
    expect(movesOf([[20, 2, 3, 30]], 6)).toEqual([[1, 5]]);
    expect(movesOf([[8, 5, 3, 30]], 3)).toEqual([
      [0, 11],
      [3, 33],
    ]);
    expect(movesOf([[8, 5, 12, 30]], 1)).toHaveLength(4);
  });

  test('a token turns into its own lane, may jump there, and may not overshoot', () => {
    expect(movesOf([YARD, [13, 45, 47, 4]], 3, 1)).toEqual([
      [0, 46],
      [1, 48],
    ]);
  });

  test('a capture sends the rival to its own place in the yard; only the professor looks for one', () => {
    const tokens = [
      [10, 20, 3, 4],
      [1, 2, 23, 4],
    ];
    const position = { players: 2, tokens, player: 0, die: 3 };
    expect([chooseMove(position, 'student'), chooseMove(position, 'professor')]).toEqual([0, 1]);
    const { state, roll } = table(tokens);
    roll(3);
    rules.apply(state, 1);
    expect(state.tokens.slice(0, 2)).toEqual([[10, 23, 3, 4], YARD]);
  });

  test('a full yard has three tries, and a seat with a token out or home has one', () => {
    expect(table().roll(1, 2, 3, 4, 5, 6, 2)).toEqual([0, 0, 1, 1, 1, 1, 0]);
    expect(table([[48, 2, 3, 4]]).roll(1)).toEqual([1]);
  });

  test('a token that needs 3 cannot use a 6, and the seat rolls again', () => {
    const { state, roll } = table([[42, 46, 47, 48]]);
    expect(roll(6)).toEqual([0]);
    expect(state).toMatchObject({ die: 0, tokens: { 0: [42, 46, 47, 48] } });
    const other = table([[45, 20, 30, 12]]);
    other.roll(6);
    expect([0, 1].map((token) => rules.allows(other.state, token))).toEqual([false, true]);
  });

  test('a winning 6 ends the game at once', () => {
    const { state, roll } = table([[39, 46, 47, 48]]);
    roll(6);
    expect([rules.outcome(state), state.places, rules.score(state)]).toEqual(['won', [0], 170]);
  });

  test.each([
    [{ die: 7 }, 'die must be'],
    [{ player: 2 }, 'player must be a whole number from 0 to 1'],
    [{ tokens: [YARD] }, 'tokens[1] must list four'],
    [
      {
        tokens: [
          [9, 2, 3, 4],
          [9, 2, 3, 4],
        ],
      },
      'tokens[1][0] is on 9',
    ],
    [{ tokens: [[2, 9, 3, 4], YARD] }, 'waits on 1'],
  ])('an impossible position %j is refused', (changes, message) => {
    expect(() => legalMoves({ players: 2, tokens: [YARD, YARD], player: 0, die: 1, ...changes })).toThrow(
      message,
    );
  });
});

describe('house rules', () => {
  test('one token starts on the entry', () => {
    expect(table([], { ...FOUR, headStart: true }).state.tokens.map((own) => own[0])).toEqual([
      5, 15, 25, 35,
    ]);
  });

  test('the highest roll begins, after a tie is rolled off', () => {
    const { state, roll } = table([], { ...FOUR, rollOff: true });
    expect(roll(2, 6, 3, 6, 4, 5)).toEqual([1, 2, 3, 1, 3, 3]);
    expect([state.opening, state.tokens]).toEqual([null, [YARD, YARD, YARD, YARD]]);
  });

  test('no three tries', () => {
    expect(table([], { tries: 'never' }).roll(1, 1)).toEqual([1, 0]);
  });

  test('three tries whenever nothing can move without a 6', () => {
    expect(table([[48, 47, 3, 4]], { tries: 'stuck' }).roll(1, 2, 3)).toEqual([0, 0, 1]);
    expect(table([[48, 46, 3, 4]], { tries: 'stuck' }).roll(5)).toEqual([1]);
  });

  test('two players sit opposite, and three do not', () => {
    expect(table([], { opposite: true, tries: 'never' }).roll(1, 1)).toEqual([2, 0]);
    expect(table([], { opposite: true, player4: 'student' }).state.seats).toEqual([
      'person',
      'person',
      'student',
      'nobody',
    ]);
  });

  test('play goes on for the other places, without the finished seats', () => {
    const { state, roll } = table(
      [
        [39, 46, 47, 48],
        [9, 46, 47, 48],
        [24, 46, 47, 48],
      ],
      { player3: 'person', playOn: true },
    );
    expect(roll(6, 1)).toEqual([1, 2]);
    expect(rules.outcome(state)).toBe('playing');
    roll(1);
    expect([rules.outcome(state), state.places]).toEqual(['won', [0, 2, 1]]);
  });

  test('capturing is compulsory, but clearing the entry comes first', () => {
    const free = table(
      [
        [10, 20, 3, 4],
        [23, 2, 3, 4],
      ],
      { mustCapture: true },
    );
    free.roll(3);
    expect(free.state.tokens.slice(0, 2)).toEqual([[10, 23, 3, 4], YARD]);
    const onEntry = table(
      [
        [5, 20, 3, 4],
        [23, 2, 3, 4],
      ],
      { mustCapture: true },
    );
    onEntry.roll(3);
    expect(onEntry.state.tokens[0]).toEqual([8, 20, 3, 4]);
  });

  test('no jumping in the lane', () => {
    const { state, roll } = table([[44, 45, 20, 30]], { laneJumps: false });
    roll(2);
    expect(choices(state).map(({ token }) => token)).toEqual([1, 2, 3]);
  });
});

/** Plays at random to the end, checking after each action that no token is lost or stacked. */
function playAtRandom(seed, options) {
  const session = new Session(ludo, { seed, options });
  const random = Random.fromSeed(seed + 1);
  const { state } = session;
  let rolls = 0;
  while (session.outcome === 'playing' && session.actionCount < 20_000) {
    const moves = choices(state);
    rolls += moves.length > 0 ? 0 : 1;
    session.act(moves.length > 0 ? random.pick(moves).token : ROLL);
    const squares = state.tokens.flatMap((own, seat) =>
      own.map((position) => (position >= 5 && position <= 44 ? position : 100 * (seat + 1) + position)),
    );
    const inPlace = state.tokens.every((own) =>
      own.every((position, token) => position === token + 1 || (position >= 5 && position <= 48)),
    );
    if (
      !inPlace ||
      placed(state.tokens).holders.some((seat, position) => seat !== state.holders[position]) ||
      new Set(squares).size !== 4 * state.seats.filter((occupant) => occupant !== 'nobody').length
    )
      expect.fail(JSON.stringify(state));
  }
  expect(state.tokens[state.places[0]]?.toSorted()).toEqual([45, 46, 47, 48]);
  expect([state.over, state.tally.flat().reduce((sum, count) => sum + count)]).toEqual([true, rolls]);
}

const playersOption = (count) =>
  Object.fromEntries(
    [1, 2, 3, 4].map((player) => [`player${player}`, player <= count ? 'person' : 'nobody']),
  );

test('a game never loses or stacks a token, and always ends', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 4 }), (seed, players) =>
      playAtRandom(seed, playersOption(players)),
    ),
  );
});

test('so does a game under every combination of switches, with 1 to 4 players', () => {
  const switches = ['headStart', 'rollOff', 'tries', 'opposite', 'playOn', 'mustCapture', 'laneJumps'];
  const combinations = switches.reduce(
    (all, name) =>
      all.flatMap((options) => ludo.options[name].values.map((value) => ({ ...options, [name]: value }))),
    [{}],
  );
  expect(combinations).toHaveLength(192);
  for (const [seed, options] of combinations.entries()) {
    for (const players of [1, 2, 3, 4])
      playAtRandom(4 * seed + players, { ...options, ...playersOption(players) });
  }
});
