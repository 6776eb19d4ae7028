import { at } from 'tickcade';
import type { Level } from './options.ts';
import { entryOf, inYard, LANE_END, LANE_START, onTrack, positionOf, progressOf } from './track.ts';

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

function moveTo({ tokens, player }: Table, token: number, to: number): Move {
  for (let seat = 0; onTrack(to) && seat < tokens.length; seat++) {
    const victim = seat === player ? -1 : at(tokens, seat).indexOf(to);
    if (victim >= 0) return { token, to, captures: [seat, victim] };
  }
  return { token, to, captures: null };
}

function advance(table: Table, token: number, die: number): Move | undefined {
  const own = at(table.tokens, table.player);
  const from = progressOf(table.player, at(own, token));
  const progress = from + die;
  if (inYard(from) || progress > LANE_END) return undefined;
  const to = positionOf(table.player, progress);
  if (own.includes(to)) return undefined;
  if (!table.laneJumps && own.some((other) => other >= LANE_START && other > from && other < progress))
    return undefined;
  return moveTo(table, token, to);
}

/** The moves that a roll allows, lowest token first. */
export function movesFor(table: Table, die: number): Move[] {
  const own = at(table.tokens, table.player);
  const entry = entryOf(table.player);
  const waiting = own.findIndex(inYard);
  if (waiting >= 0) {
    const onEntry = own.indexOf(entry);
    if (onEntry < 0 && die === 6) return [moveTo(table, waiting, entry)];
    const clearing = onEntry < 0 ? undefined : advance(table, onEntry, die);
    if (clearing) return [clearing];
  }
  const moves: Move[] = [];
  for (let token = 0; token < own.length; token++) {
    const move = advance(table, token, die);
    if (move) moves.push(move);
  }
  return table.mustCapture && moves.some(isCapture) ? moves.filter(isCapture) : moves;
}

function isCapture(move: Move): boolean {
  return move.captures !== null;
}

/** How each computer level picks from the legal moves. */
export const STRATEGIES: Record<Level, (moves: readonly Move[]) => Move | undefined> = {
  student: (moves) => moves[0],
  professor: (moves) => moves.find(isCapture) ?? moves[0],
};
