/**
 * Positions are absolute: the yard is 1 to 4, the shared track 5 to 44, and a seat's own lane 45 to 48.
 * Progress numbers the same squares from a seat's own entry, so every seat enters at progress 5.
 */
export const SEATS = [0, 1, 2, 3] as const;
export const TOKENS = [0, 1, 2, 3] as const;
export const SEAT_NAMES = ['Red', 'Blue', 'Yellow', 'Green'] as const;
/** In place of a seat, for a square that has no token on it. */
export const NOBODY = -1;

export const TRACK_START = 5;
export const TRACK_LENGTH = 40;
export const LANE_START = 45;
export const LANE_END = 48;
/** The squares that four tokens advance between the yard and a full lane. */
export const SQUARES_TO_WIN = 41 + 42 + 43 + 44;

const SEAT_SPACING = 10;

export function yardOf(token: number): number {
  return token + 1;
}

export function entryOf(seat: number): number {
  return TRACK_START + seat * SEAT_SPACING;
}

export function inYard(position: number): boolean {
  return position < TRACK_START;
}

export function inLane(position: number): boolean {
  return position >= LANE_START;
}

export function onTrack(position: number): boolean {
  return position >= TRACK_START && position < LANE_START;
}

/** Moves a square of the track on by this many squares. The yard and the lane stay as they are. */
function turned(position: number, squares: number): number {
  return onTrack(position) ? TRACK_START + ((position - TRACK_START + squares) % TRACK_LENGTH) : position;
}

export function progressOf(seat: number, position: number): number {
  return turned(position, TRACK_LENGTH - seat * SEAT_SPACING);
}

export function positionOf(seat: number, progress: number): number {
  return turned(progress, seat * SEAT_SPACING);
}

/** Entering counts as the first square. */
export function squaresAdvanced(seat: number, tokens: readonly number[]): number {
  return tokens.reduce((sum, position) => sum + Math.max(0, progressOf(seat, position) - TRACK_START + 1), 0);
}

/** The positions that a token passes through, from `from` to `to`. */
export function pathOf(seat: number, from: number, to: number): number[] {
  if (inYard(from)) return [from, to];
  const start = progressOf(seat, from);
  return Array.from({ length: progressOf(seat, to) - start + 1 }, (_, step) =>
    positionOf(seat, start + step),
  );
}
