import { fourPositions, type TokenPositions } from './token-positions.ts';
import { entryOf, inYard, LANE_END, positionOf, progressOf, SEATS } from './track.ts';

/** The target of a token that cannot use the roll: it needs a 6 to enter, or it would overshoot its lane. */
export const NOWHERE = 0;

const FACES = 6;
const ROW_LENGTH = LANE_END + 1;

function workOutTarget(seat: number, position: number, die: number): number {
  if (inYard(position)) return die === 6 ? entryOf(seat) : NOWHERE;
  const progress = progressOf(seat, position) + die;
  return progress > LANE_END ? NOWHERE : positionOf(seat, progress);
}

const rowStart = (seat: number, die: number): number => (seat * FACES + die - 1) * ROW_LENGTH;

/** Every target, worked out once: a row for each seat and die, with an entry for each position. */
const TARGETS = new Uint8Array(SEATS.length * FACES * ROW_LENGTH);
for (const seat of SEATS) {
  for (let die = 1; die <= FACES; die++) {
    for (let position = 1; position <= LANE_END; position++)
      TARGETS[rowStart(seat, die) + position] = workOutTarget(seat, position, die);
  }
}

/** Where a roll takes a token, whatever else is on the board. */
export const targetOf = (seat: number, position: number, die: number): number =>
  TARGETS[rowStart(seat, die) + position] as number;

/** Where a roll takes each of a seat's tokens. */
export const targetsOf = (seat: number, own: readonly number[], die: number): TokenPositions => {
  const row = rowStart(seat, die);
  return fourPositions(
    TARGETS[row + (own[0] as number)] as number,
    TARGETS[row + (own[1] as number)] as number,
    TARGETS[row + (own[2] as number)] as number,
    TARGETS[row + (own[3] as number)] as number,
  );
};
