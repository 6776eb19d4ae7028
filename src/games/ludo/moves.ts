import {
  atLeast,
  differing,
  ifEmpty,
  lowestToken,
  packed,
  rotated,
  type TokenSet,
  tokenSet,
  tokensIn,
  tokensOn,
} from './token-sets.ts';
import {
  entryOf,
  inYard,
  LANE_END,
  LANE_START,
  positionOf,
  progressOf,
  SEATS,
  TRACK_START,
} from './track.ts';

// Tournaments run this file for every roll, so it indexes directly, and builds objects only in `moveOf`.

/** All that decides which moves a roll allows. */
export interface Table {
  /** Each seat's token positions. An empty seat has none. */
  tokens: readonly (readonly number[])[];
  /** By position, the seat with a token there; `NOBODY` if it is empty or off the track. Follows from `tokens`. */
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

type Four = readonly [number, number, number, number];

const NOWHERE = 0;
export const NOBODY = -1;

function slotOf(seat: number, position: number, die: number): number {
  return (seat << 9) | (die << 6) | position;
}

const TARGETS = new Uint8Array(slotOf(SEATS.length, 0, 0));
for (const seat of SEATS) {
  for (let position = 1; position <= LANE_END; position++) {
    for (let die = 1; die <= 6; die++) {
      const progress = progressOf(seat, position) + die;
      const entering = die === 6 ? entryOf(seat) : NOWHERE;
      const advancing = progress > LANE_END ? NOWHERE : positionOf(seat, progress);
      TARGETS[slotOf(seat, position, die)] = inYard(position) ? entering : advancing;
    }
  }
}

/** Where a roll takes a token, whatever else is on the board. */
export function targetOf(seat: number, position: number, die: number): number {
  return TARGETS[slotOf(seat, position, die)] as number;
}

/** Where a roll takes each of a seat's tokens, packed. */
function targetsOf(seat: number, own: readonly number[], die: number): number {
  const row = slotOf(seat, 0, die);
  const four = own as Four;
  return (
    (TARGETS[row | four[0]] as number) |
    ((TARGETS[row | four[1]] as number) << 8) |
    ((TARGETS[row | four[2]] as number) << 16) |
    ((TARGETS[row | four[3]] as number) << 24)
  );
}

/** The tokens that this roll would take past another in their lane. */
function laneJumpers(own: readonly number[], seat: number, die: number): TokenSet {
  let jumpers = 0;
  own.forEach((from, token) => {
    const to = targetOf(seat, from, die);
    if (own.some((other) => other >= LANE_START && other > from && other < to)) jumpers |= 1 << token;
  });
  return jumpers;
}

/** The tokens that a seat could move with this roll, were capturing optional. Rivals never block. */
export function freeTokens(own: readonly number[], seat: number, die: number, laneJumps: boolean): TokenSet {
  const from = packed(own);
  const to = targetsOf(seat, own, die);
  const unblocked =
    differing(to, rotated(from, 8)) & differing(to, rotated(from, 16)) & differing(to, rotated(from, 24));
  let free = tokenSet(differing(to, NOWHERE) & unblocked);
  if (!laneJumps) free &= ~laneJumpers(own, seat, die);
  const waiting = tokenSet(~atLeast(from, TRACK_START));
  // While others wait, entering and then clearing the entry come before any other move.
  const onEntry = tokensOn(from, entryOf(seat));
  const urgent = free & (waiting | (onEntry & ~ifEmpty(waiting)));
  return (urgent & -urgent) | (free & ifEmpty(urgent));
}

/** Those of the mover's tokens that would capture, or all of them if none would. */
function preferCaptures({ tokens, holders, player }: Table, movable: TokenSet, die: number): TokenSet {
  const to = targetsOf(player, tokens[player] as readonly number[], die);
  const held =
    +(holders[to & 63] !== NOBODY) |
    (+(holders[(to >> 8) & 63] !== NOBODY) << 1) |
    (+(holders[(to >> 16) & 63] !== NOBODY) << 2) |
    (+(holders[to >> 24] !== NOBODY) << 3);
  const capturing = movable & held;
  return capturing | (movable & ifEmpty(capturing));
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
