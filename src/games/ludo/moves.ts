import {
  entryOf,
  inYard,
  LANE_END,
  LANE_START,
  positionOf,
  progressOf,
  SEATS,
  TOKENS,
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

/** Some of a seat's tokens: bit 0 for token 0, and so on. */
export type TokenSet = number;

type Four = readonly [number, number, number, number];

const NOWHERE = 0;
export const NOBODY = -1;

export function hasToken(set: TokenSet, token: number): boolean {
  return ((set >> token) & 1) === 1;
}

export function lowestToken(set: TokenSet): number {
  const bit = set & -set;
  return (bit >> 1) - (bit >> 3);
}

export function tokensIn(set: TokenSet): number[] {
  return TOKENS.filter((token) => hasToken(set, token));
}

export function isChoice(set: TokenSet): boolean {
  return (set & (set - 1)) !== 0;
}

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

// Branches on the dice cannot be predicted, so a seat's four positions are compared at once, as the bytes of a number.
const EVERY_BYTE = 0x01010101;

function packed(own: readonly number[]): number {
  const four = own as Four;
  return four[0] | (four[1] << 8) | (four[2] << 16) | (four[3] << 24);
}

/** Bit 6 of each byte says whether it is at least `least`. No position is high enough to carry into the next. */
function atLeast(bytes: number, least: number): number {
  return (bytes + Math.imul(64 - least, EVERY_BYTE)) | 0;
}

function differing(bytes: number, others: number): number {
  return atLeast(bytes ^ others, 1);
}

/** Gathers bit 6 of each byte. */
function tokenSet(flags: number): TokenSet {
  return Math.imul((flags >> 6) & EVERY_BYTE, 0x10204080) >>> 28;
}

function rotated(bytes: number, bits: number): number {
  return (bytes << bits) | (bytes >>> (32 - bits));
}

/** Where a roll takes each of four packed positions. */
function targetsOf(seat: number, from: number, die: number): number {
  const row = slotOf(seat, 0, die);
  return (
    (TARGETS[row | (from & 63)] as number) |
    ((TARGETS[row | ((from >> 8) & 63)] as number) << 8) |
    ((TARGETS[row | ((from >> 16) & 63)] as number) << 16) |
    ((TARGETS[row | (from >> 24)] as number) << 24)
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
  const to = targetsOf(seat, from, die);
  const unblocked =
    differing(to, rotated(from, 8)) & differing(to, rotated(from, 16)) & differing(to, rotated(from, 24));
  let free = tokenSet(differing(to, NOWHERE) & unblocked);
  if (!laneJumps) free &= ~laneJumpers(own, seat, die);
  const waiting = tokenSet(~atLeast(from, TRACK_START));
  // While others wait, entering and then clearing the entry come before any other move.
  const onEntry = tokenSet(~differing(from, Math.imul(entryOf(seat), EVERY_BYTE)));
  const urgent = waiting === 0 ? 0 : free & (waiting | onEntry);
  return urgent === 0 ? free : urgent & -urgent;
}

/** Those of the mover's tokens that would capture, or all of them if none would. */
function preferCaptures({ tokens, holders, player }: Table, movable: TokenSet, die: number): TokenSet {
  const to = targetsOf(player, packed(tokens[player] as readonly number[]), die);
  const held =
    +(holders[to & 63] !== NOBODY) |
    (+(holders[(to >> 8) & 63] !== NOBODY) << 1) |
    (+(holders[(to >> 16) & 63] !== NOBODY) << 2) |
    (+(holders[to >> 24] !== NOBODY) << 3);
  const capturing = movable & held;
  return capturing === 0 ? movable : capturing;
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
