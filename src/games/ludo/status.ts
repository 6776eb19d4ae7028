import { positionsOf, tokensInLane, tokensInYard } from './token-positions.ts';
import { ALL_TOKENS, isEmpty, union } from './token-sets.ts';

/** The original's names for where a seat has tokens: `Start` is the yard, and `Finished` is the lane. */
type PlayerStatus =
  | 'Start'
  | 'Track'
  | 'Finished'
  | 'Start_Track'
  | 'Start_Finished'
  | 'Track_Finished'
  | 'Start_Track_Finished'
  | 'Error';

/** Where a seat has tokens. A seat without tokens is `Error`. */
export function playerStatus(tokens: readonly number[]): PlayerStatus {
  if (tokens.length === 0) return 'Error';
  const positions = positionsOf(tokens);
  const yard = tokensInYard(positions);
  const lane = tokensInLane(positions);
  const isAnyOnTrack = union(yard, lane) !== ALL_TOKENS;
  if (isEmpty(lane)) {
    if (isEmpty(yard)) return 'Track';
    return isAnyOnTrack ? 'Start_Track' : 'Start';
  }
  if (isEmpty(yard)) return isAnyOnTrack ? 'Track_Finished' : 'Finished';
  return isAnyOnTrack ? 'Start_Track_Finished' : 'Start_Finished';
}
