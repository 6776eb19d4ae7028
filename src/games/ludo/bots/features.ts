import { isPlaying, type LudoState } from '../rules.ts';
import {
  inLane,
  inYard,
  LANE_START,
  progressOf,
  SEATS,
  TOKENS,
  TRACK_LENGTH,
  TRACK_START,
} from '../track.ts';
import { Inputs } from './inputs.ts';
import { reachOf } from './reach.ts';

// Turns a position into the network's inputs. The seat whose chance we want is called the judge. A token's lap is
// the number of squares that it has come from its entry.

/** Gaps between two tokens are sorted into bands, with one input for each. These are the longest gaps of each band. */
const CHASING_GAPS = [2, 4, 6, 9, 12, 17, 25, TRACK_LENGTH];
const PASSING_GAPS = [2, 6, 12, TRACK_LENGTH];
const AMBUSH_GAPS = [0, 3, 6, 12, 19, 27, 33, TRACK_LENGTH];
const GAPS = CHASING_GAPS.length + PASSING_GAPS.length;
const bandsOf = (gaps: number[]): Uint8Array =>
  Uint8Array.from({ length: TRACK_LENGTH }, (_, gap) => gaps.findIndex((longest) => gap <= longest));
const CHASING_BANDS = bandsOf(CHASING_GAPS);
const PASSING_BANDS = bandsOf(PASSING_GAPS);
const AMBUSH_BANDS = bandsOf(AMBUSH_GAPS);
/** A chasing token counts for less if it turns into its lane within this many squares after the token it chases. */
const CHASING_ROOM = 12;
/** Adding these up for the lane squares that are filled gives each of the 16 patterns a number of its own. */
const LANE_VALUES = [1, 2, 4, 8];
const RANKS = 3;
const RANK_KNOTS = 5;

// Where each group of a seat's inputs begins. From DANGER on they come in pairs, for `addByLap`.
const SQUARE = 0;
const LANE = SQUARE + TRACK_LENGTH;
const YARD = LANE + 16;
const SEATING = YARD + TOKENS.length + 1;
const RANK = SEATING + SEATS.length;
const DANGER = RANK + RANKS * RANK_KNOTS;
const GAP = DANGER + 2 * 6;
// The last group is AMBUSH for the judge and DIVERTED for a rival, so both begin at the same index.
const AMBUSH = GAP + 2 * 2 * GAPS;
const DIVERTED = AMBUSH;
const JUDGE_INPUTS = AMBUSH + 2 * AMBUSH_GAPS.length;
/** The inputs of the seat that is judged, and then those that all its rivals share. */
export const INPUT_COUNT = JUDGE_INPUTS + DIVERTED + 2;

/** The tokens on the track, seat by seat and lowest first: how far each has come, and where it stands. */
const laps = new Int32Array(16);
const squares = new Int32Array(16);
/** Where each side's tokens begin in those lists, and its seat. Side 0 is the judge, and its rivals follow in turn. */
const firsts = new Int32Array(SEATS.length + 1);
const seats = new Int32Array(SEATS.length);

export function emptyInputs(): Inputs[] {
  return SEATS.map((side) => new Inputs(side === 0 ? 0 : JUDGE_INPUTS));
}

/** Adds the inputs for where a seat's tokens stand. Returns how many of them wait in the yard. */
function addPlaces(inputs: Inputs, side: number, own: readonly number[]): number {
  let next = firsts[side] as number;
  let lane = 0;
  let waiting = 0;
  for (let token = 0; token < TOKENS.length; token++) {
    const position = own[token] as number;
    if (inYard(position)) waiting++;
    else if (inLane(position)) lane += LANE_VALUES[position - LANE_START] as number;
    else {
      const lap = progressOf(seats[side] as number, position) - TRACK_START;
      inputs.add(SQUARE + lap, 1);
      // A rival who favours low tokens will leave this one standing as soon as a lower one enters.
      if (side > 0 && waiting > 0 && next === firsts[side]) inputs.addByLap(DIVERTED, lap, 1);
      laps[next] = lap;
      squares[next++] = position;
    }
  }
  inputs.add(LANE + lane, 1);
  inputs.add(YARD + waiting, 1);
  firsts[side + 1] = next;
  return waiting;
}

/** The judge's tokens are ranked by how far they have come. A rival's go by number, as most move their lowest. */
function addRanks(inputs: Inputs, side: number): void {
  const first = firsts[side] as number;
  const end = firsts[side + 1] as number;
  for (let token = first; token < end; token++) {
    const lap = laps[token] as number;
    let rank = side === 0 ? 0 : token - first;
    if (side === 0) for (let other = first; other < end; other++) rank += +((laps[other] as number) > lap);
    const knot = lap * ((RANK_KNOTS - 1) / TRACK_LENGTH);
    const below = Math.floor(knot);
    const index = RANK + Math.min(rank, RANKS - 1) * RANK_KNOTS + below;
    inputs.add(index, 1 - (knot - below));
    inputs.add(index + 1, knot - below);
  }
}

/** For each token of a side, adds the chance that another seat can capture it. `reach` is that other seat's. */
function addDangers(inputs: Inputs, side: number, reach: Float32Array, kind: number): void {
  const first = firsts[side] as number;
  for (let token = first; token < (firsts[side + 1] as number); token++) {
    const chance = reach[squares[token] as number] as number;
    if (chance === 0) continue;
    const isParked = side > 0 && token > first;
    inputs.addByLap(DANGER + 2 * (kind + 3 * +isParked), laps[token] as number, 4 * chance);
  }
}

/** Adds the gap between two rival tokens. `hunter` may be chasing `prey` now, or will be once `prey` passes it. */
function addGap(inputs: Inputs, index: number, prey: number, hunter: number): void {
  const lap = laps[prey] as number;
  const room = TRACK_LENGTH - (laps[hunter] as number);
  const difference = (squares[prey] as number) - (squares[hunter] as number);
  const behind = (difference + TRACK_LENGTH) % TRACK_LENGTH;
  const ahead = TRACK_LENGTH - behind;
  if (behind < room) {
    const weight = Math.min(CHASING_ROOM, room - behind + 2) * (1 / CHASING_ROOM);
    inputs.addByLap(index + 2 * (CHASING_BANDS[behind] as number), lap, weight);
  }
  if (lap + ahead < TRACK_LENGTH) {
    const weight = Math.min(CHASING_ROOM, room, TRACK_LENGTH - lap - ahead) * (1 / CHASING_ROOM);
    inputs.addByLap(index + 2 * (CHASING_GAPS.length + (PASSING_BANDS[ahead] as number)), lap, weight);
  }
}

function addGaps(judge: Inputs, rival: Inputs, side: number): void {
  const first = firsts[side] as number;
  for (let theirs = first; theirs < (firsts[side + 1] as number); theirs++) {
    const group = GAP + (theirs === first ? 0 : 2 * GAPS);
    for (let own = 0; own < (firsts[1] as number); own++) {
      addGap(judge, group, own, theirs);
      addGap(rival, group, theirs, own);
    }
  }
}

/** How far each of the judge's tokens is past the entry of a rival who has tokens waiting. */
function addAmbushes(judge: Inputs, seat: number): void {
  for (let token = 0; token < (firsts[1] as number); token++) {
    const past = progressOf(seat, squares[token] as number) - TRACK_START;
    const lap = laps[token] as number;
    if (past < TRACK_LENGTH / 2 || lap < past)
      judge.addByLap(AMBUSH + 2 * (AMBUSH_BANDS[past] as number), lap, 1);
  }
}

/** Describes a game that waits for a roll, as the seat `judge` sees it. Returns the number of rivals. */
export function describeFor(state: Readonly<LudoState>, judge: number, inputs: readonly Inputs[]): number {
  const own = inputs[0] as Inputs;
  const rollsAgain = state.player === judge;
  let sides = 0;
  for (let turn = 0; turn < SEATS.length; turn++) {
    const seat = (judge + turn) % SEATS.length;
    if (!isPlaying(state, seat)) continue;
    const side = inputs[sides] as Inputs;
    side.count = 0;
    seats[sides] = seat;
    const waiting = addPlaces(side, sides, state.tokens[seat] as number[]);
    addRanks(side, sides);
    if (turn > 0 || rollsAgain) own.add(SEATING + turn, 1);
    if (turn > 0) {
      side.add(SEATING + turn, 1);
      addGaps(own, side, sides);
      if (waiting > 0) addAmbushes(own, seat);
    }
    sides++;
  }
  for (let hunter = 0; hunter < sides; hunter++) {
    const reach = reachOf(state, seats[hunter] as number);
    for (let side = 0; side < sides; side++) {
      const kind = hunter === 0 || side === 0 ? +rollsAgain : 2;
      if (side !== hunter) addDangers(inputs[side] as Inputs, side, reach, kind);
    }
  }
  return sides - 1;
}
