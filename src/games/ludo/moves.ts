import { NOWHERE, targetOf, targetsOf } from './targets.ts';
import {
  positionsOf,
  type TokenPositions,
  tokensAbove,
  tokensAt,
  tokensBelow,
  tokensInYard,
  tokensLandingOnHeld,
  tokensLandingOnOwn,
} from './token-positions.ts';
import {
  ALL_TOKENS,
  ifAny,
  intersection,
  lowestToken,
  NO_TOKENS,
  onlyLowest,
  orElse,
  type TokenSet,
  tokensIn,
  union,
  without,
} from './token-sets.ts';
import { entryOf, inLane } from './track.ts';

// Tournaments run this file for every roll, so it reads lists without the check that `at` makes.

/** Everything that decides which moves a roll allows. */
export interface Table {
  /** Each seat's token positions. An empty seat has none. */
  tokens: readonly (readonly number[])[];
  /** For each square of the track, the seat whose token is on it. Every other position has `NOBODY`. */
  holders: readonly number[];
  /** The seat to move. */
  player: number;
  mustCapture: boolean;
  laneJumps: boolean;
}

export interface Move {
  token: number;
  to: number;
  /** The seat and token that are sent back to their yard. */
  captures: [number, number] | null;
}

/** The tokens that would pass another in their lane on the way to their targets. */
function laneJumpers(own: readonly number[], targets: TokenPositions): TokenSet {
  let jumpers = NO_TOKENS;
  for (const position of own) {
    if (!inLane(position)) continue;
    const passing = intersection(tokensBelow(positionsOf(own), position), tokensAbove(targets, position));
    jumpers = union(jumpers, passing);
  }
  return jumpers;
}

/** The tokens that a seat may move by the three rules of docs/games.md. Rivals play no part: they never block. */
export function freeTokens(own: readonly number[], seat: number, die: number, laneJumps: boolean): TokenSet {
  const positions = positionsOf(own);
  const targets = targetsOf(seat, own, die);
  const waiting = tokensInYard(positions);

  // A token cannot leave the yard without a 6, overshoot the lane, or land on an own token.
  const blocked = union(tokensAt(targets, NOWHERE), tokensLandingOnOwn(targets, positions));
  let able = without(ALL_TOKENS, blocked);
  if (!laneJumps) able = without(able, laneJumpers(own, targets));

  // 1. While tokens wait in the yard, a token on the entry square must move on, if it can.
  const leavingEntry = ifAny(waiting, intersection(able, tokensAt(positions, entryOf(seat))));
  // 2. A 6 brings the lowest-numbered waiting token onto the entry square.
  const entering = onlyLowest(intersection(able, waiting));
  // 3. Any token outside the yard advances by the die.
  const advancing = without(able, waiting);

  // The first rule that gives a move decides.
  return orElse(leavingEntry, orElse(entering, advancing));
}

/** Of the tokens that can move, those that would capture. If none would, all of them. */
function preferCaptures({ tokens, holders, player }: Table, movable: TokenSet, die: number): TokenSet {
  const targets = targetsOf(player, tokens[player] as readonly number[], die);
  // A token that can move never lands on an own token, so whoever holds its target is a rival.
  const capturing = intersection(movable, tokensLandingOnHeld(targets, holders));
  return orElse(capturing, movable);
}

/** The tokens that a roll allows to move. */
export function movableTokens(table: Table, die: number): TokenSet {
  const free = freeTokens(
    table.tokens[table.player] as readonly number[],
    table.player,
    die,
    table.laneJumps,
  );
  return table.mustCapture ? preferCaptures(table, free, die) : free;
}

/** The lowest token that captures, or else the lowest that can move. */
export function professorToken(table: Table & { movable: TokenSet; die: number }): number {
  return lowestToken(preferCaptures(table, table.movable, table.die));
}

export function moveOf(table: Table, token: number, die: number): Move {
  const to = targetOf(table.player, table.tokens[table.player]?.[token] as number, die);
  const seat = table.holders[to] as number;
  const rival = table.tokens[seat];
  return { token, to, captures: rival ? [seat, rival.indexOf(to)] : null };
}

/** The moves of these tokens, lowest token first. */
export function movesOf(table: Table, movable: TokenSet, die: number): Move[] {
  return tokensIn(movable).map((token) => moveOf(table, token, die));
}
