import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STRATEGIES } from './bots/index.ts';
import { movableTokens, movesOf } from './moves.ts';
import { ORIGINAL_RULES } from './options.ts';
import { placed, play, roll, startState } from './rules.ts';

// The rules of docs/games.md, stated with lists and no thought for speed. They share no code with the game.

const isWaiting = (position) => position <= 4;
const isInLane = (position) => position >= 45;
const isOnTrack = (position) => !isWaiting(position) && !isInLane(position);

/** The positions that a seat's tokens walk through: once round the track from its entry, and then up its lane. */
const ROUTES = [0, 1, 2, 3].map((seat) => [
  ...Array.from({ length: 40 }, (_, step) => 5 + ((10 * seat + step) % 40)),
  ...[45, 46, 47, 48],
]);

function plainMoves({ tokens, player, die }, { mustCapture, laneJumps }) {
  const own = tokens[player];
  const route = ROUTES[player];
  const entry = route[0];
  const waiting = [0, 1, 2, 3].filter((token) => isWaiting(own[token]));

  const moveTo = (token, to) => {
    const rival = tokens.findIndex((theirs, seat) => seat !== player && isOnTrack(to) && theirs.includes(to));
    return { token, to, captures: rival === -1 ? null : [rival, tokens[rival].indexOf(to)] };
  };
  const advances = own.flatMap((from, token) => {
    if (isWaiting(from)) return [];
    const steps = route.slice(route.indexOf(from) + 1).slice(0, die);
    const overshoots = steps.length < die;
    const landsOnOwn = own.includes(steps.at(-1));
    const jumpsInLane = steps.some((position) => isInLane(position) && own.includes(position));
    return overshoots || landsOnOwn || (jumpsInLane && !laneJumps) ? [] : [moveTo(token, steps.at(-1))];
  });

  const fromEntry = advances.filter(({ token }) => own[token] === entry);
  if (waiting.length > 0 && fromEntry.length > 0) return fromEntry;
  if (waiting.length > 0 && die === 6 && !own.includes(entry)) return [moveTo(waiting[0], entry)];
  const capturing = advances.filter(({ captures }) => captures);
  return mustCapture && capturing.length > 0 ? capturing : advances;
}

function plainTries(position, houseRules) {
  const isAllInYard = position.tokens[position.player].every(isWaiting);
  const isStuck = [1, 2, 3, 4, 5].every((die) => plainMoves({ ...position, die }, houseRules).length === 0);
  return { yard: isAllInYard, stuck: isStuck, never: false }[houseRules.tries] ? 3 : 1;
}

/** What the table looks like after the roll. `move` is undefined if no token could move. */
function plainResult(position, houseRules, move) {
  const { player, die } = position;
  const tokens = position.tokens.map((own) => [...own]);
  if (move) tokens[player][move.token] = move.to;
  if (move?.captures) {
    const [seat, token] = move.captures;
    tokens[seat][token] = token + 1;
  }
  const over = tokens[player].every(isInLane);
  const triesAgain = !move && position.triesUsed + 1 < plainTries(position, houseRules);
  return { tokens, over, player: over || die === 6 || triesAgain ? player : (player + 1) % 4 };
}

/**
 * A token's place as steps along its route, where -1 is the yard. Evenly spread tokens would seldom meet, so most
 * are put near the entry or the lane, which is where the rules are hardest.
 */
const anyStep = fc.oneof(
  fc.constant(-1),
  fc.constantFrom(-1, 0, 0, 1, 2, 3, 4, 5, 6),
  fc.integer({ min: 36, max: 43 }),
  fc.integer({ min: 0, max: 43 }),
);
const four = (item) => fc.tuple(item, item, item, item);
/** One seat in four has tokens only in its yard and its lane, where it may get three tries. */
const anySeat = fc.oneof(
  { weight: 3, arbitrary: four(anyStep) },
  { weight: 1, arbitrary: four(fc.constantFrom(-1, -1, -1, -1, 40, 41, 42, 43)) },
);

/** Turns steps into positions. A token whose square is already taken stays in the yard. */
function tokensFrom(steps) {
  const tokens = [[], [], [], []];
  for (const [seat, own] of tokens.entries()) {
    for (const [token, step] of steps[seat].entries()) {
      const position = ROUTES[seat][step];
      const taken = isInLane(position) ? own : tokens.flat();
      own.push(step === -1 || taken.includes(position) ? token + 1 : position);
    }
  }
  return tokens;
}

const anyPosition = fc.record({
  tokens: four(anySeat)
    .map(tokensFrom)
    .filter((tokens) => !tokens.some((own) => own.every(isInLane))),
  player: fc.integer({ min: 0, max: 3 }),
  die: fc.integer({ min: 1, max: 6 }),
  triesUsed: fc.integer({ min: 0, max: 2 }),
});

function stateOf({ tokens, player, triesUsed }, houseRules) {
  const state = startState(Array(4).fill('person'), { ...ORIGINAL_RULES, ...houseRules });
  return { ...state, ...placed(tokens), player, triesUsed };
}

const forAnyPosition = (check) =>
  fc.assert(fc.property(anyPosition, check), { numRuns: 1500, unbiased: true });

describe.each([
  { mustCapture: false, laneJumps: true },
  { mustCapture: false, laneJumps: false },
  { mustCapture: true, laneJumps: true },
  { mustCapture: true, laneJumps: false },
])('with mustCapture $mustCapture and laneJumps $laneJumps', (houseRules) => {
  test('a roll allows the moves of the plain rules, and Student and Professor pick as described', async () => {
    await forAnyPosition((position) => {
      const { die } = position;
      const moves = plainMoves(position, houseRules);
      const state = stateOf(position, houseRules);
      const movable = movableTokens(state, die);
      expect(movesOf(state, movable, die)).toEqual(moves);
      if (moves.length === 0) return;
      const rolled = { ...state, die, movable };
      expect(STRATEGIES.student(rolled)).toBe(moves[0].token);
      expect(STRATEGIES.professor(rolled)).toBe((moves.find(({ captures }) => captures) ?? moves[0]).token);
    });
  });

  test.each(['yard', 'stuck', 'never'])(
    'with tries %s, a roll has the result of the plain rules',
    async (tries) => {
      const allRules = { ...houseRules, tries };
      await forAnyPosition((position) => {
        const moves = plainMoves(position, allRules);
        const move = moves.at(-1);
        const state = stateOf(position, allRules);
        roll(state, position.die);
        if (moves.length > 1) play(state, move.token, position.die);
        const { tokens, over, player } = state;
        expect({ tokens, over, player }).toEqual(plainResult(position, allRules, move));
        expect(state.holders).toEqual(placed(tokens).holders);
      });
    },
  );
});
