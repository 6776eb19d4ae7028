import {
  entryOf,
  inYard,
  LANE_END,
  LANE_START,
  onTrack,
  positionOf,
  progressOf,
  SEATS,
  TOKENS,
} from './track.ts';

// Tournaments run this file for every roll, so it indexes directly, and builds objects only in `moveOf`.

/** All that decides which moves a roll allows. */
export interface Table {
  /** Each seat's token positions. An empty seat has none. */
  tokens: readonly (readonly number[])[];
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

/** Which of these four tokens stand on a position. It compares without branching, as dice cannot be predicted. */
export function tokensOn(own: readonly number[], position: number): TokenSet {
  const four = own as Four;
  return (
    +(four[0] === position) |
    (+(four[1] === position) << 1) |
    (+(four[2] === position) << 2) |
    (+(four[3] === position) << 3)
  );
}

/** The seat that loses a token if the mover lands on this position, or `NOBODY`. */
export function victimOn({ tokens, player }: Table, position: number): number {
  if (!onTrack(position)) return NOBODY;
  for (let seat = 0; seat < tokens.length; seat++) {
    const own = tokens[seat] as readonly number[];
    if (seat !== player && own.length > 0 && tokensOn(own, position) !== 0) return seat;
  }
  return NOBODY;
}

function jumpsInLane(own: readonly number[], from: number, to: number): boolean {
  for (let position = Math.max(LANE_START, from + 1); position < to; position++) {
    if (tokensOn(own, position) !== 0) return true;
  }
  return false;
}

/** The tokens that a seat could move with this roll, were capturing optional. Rivals never block. */
export function freeTokens(own: readonly number[], seat: number, die: number, laneJumps: boolean): TokenSet {
  let free = 0;
  let waiting = 0;
  for (let token = 0; token < TOKENS.length; token++) {
    const from = own[token] as number;
    const to = targetOf(seat, from, die);
    free |= (+(to !== NOWHERE) & +(tokensOn(own, to) === 0)) << token;
    waiting |= +inYard(from) << token;
    if (!laneJumps && jumpsInLane(own, from, to)) free &= ~(1 << token);
  }
  if (waiting === 0) return free;
  // While others wait, entering and then clearing the entry come before any other move.
  const urgent = free & (waiting | tokensOn(own, entryOf(seat)));
  return urgent === 0 ? free : urgent & -urgent;
}

/** Those of the mover's tokens that would capture, or all of them if none would. */
export function preferCaptures(table: Table, movable: TokenSet, die: number): TokenSet {
  const own = table.tokens[table.player] as readonly number[];
  let capturing = 0;
  for (let rest = movable; rest !== 0; rest &= rest - 1) {
    const token = lowestToken(rest);
    if (victimOn(table, targetOf(table.player, own[token] as number, die)) !== NOBODY)
      capturing |= 1 << token;
  }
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

export function moveOf(table: Table, token: number, die: number): Move {
  const to = targetOf(table.player, table.tokens[table.player]?.[token] as number, die);
  const seat = victimOn(table, to);
  const rival = table.tokens[seat];
  return { token, to, captures: rival ? [seat, rival.indexOf(to)] : null };
}

/** The moves of these tokens, lowest token first. */
export function movesOf(table: Table, movable: TokenSet, die: number): Move[] {
  return TOKENS.filter((token) => hasToken(movable, token)).map((token) => moveOf(table, token, die));
}
