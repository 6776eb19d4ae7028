import { atLeast, packed, tokenSet } from './token-sets.ts';
import { LANE_START, TRACK_START } from './track.ts';

const ALL_TOKENS = 0b1111;

// Indexed by three bits: tokens in the yard (1), on the track (2) and in the lane (4).
const STATUSES = [
  'Error',
  'Start',
  'Track',
  'Start_Track',
  'Finished',
  'Start_Finished',
  'Track_Finished',
  'Start_Track_Finished',
] as const;

export type PlayerStatus = (typeof STATUSES)[number];

/** Where a seat has tokens, by the original's names. A seat without tokens is `Error`. */
export function playerStatus(tokens: readonly number[]): PlayerStatus {
  if (tokens.length === 0) return 'Error';
  const bytes = packed(tokens);
  const out = tokenSet(atLeast(bytes, TRACK_START));
  const home = tokenSet(atLeast(bytes, LANE_START));
  return STATUSES[+(out !== ALL_TOKENS) | (+(out !== home) << 1) | (+(home !== 0) << 2)] as PlayerStatus;
}
