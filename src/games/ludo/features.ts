import { reachOf } from './reach.ts';
import { isPlaying, type LudoState } from './rules.ts';
import { inLane, inYard, LANE_START, progressOf, SEATS, TOKENS, TRACK_LENGTH, TRACK_START } from './track.ts';

/** What the network is told about one seat: the inputs that are not zero. */
export class Inputs {
  readonly indices = new Int32Array(SIDE_INPUTS);
  readonly amounts = new Float64Array(SIDE_INPUTS);
  count = 0;
}

/** Gaps between two tokens share an input up to each of these lengths. */
const CHASING_GAPS = [2, 4, 6, 9, 12, 17, 25, TRACK_LENGTH];
const PASSING_GAPS = [2, 6, 12, TRACK_LENGTH];
const GAPS = CHASING_GAPS.length + PASSING_GAPS.length;
const bandsOf = (gaps: number[]): Uint8Array =>
  Uint8Array.from({ length: TRACK_LENGTH }, (_, gap) => gaps.findIndex((longest) => gap <= longest));
const CHASING_BANDS = bandsOf(CHASING_GAPS);
const PASSING_BANDS = bandsOf(PASSING_GAPS);
/** A chaser with less track than this left beyond its prey will soon have turned into its lane. */
const CHASING_ROOM = 12;
const RANKS = 3;
const RANK_KNOTS = 5;

// Where each group of a seat's inputs begins. From DANGER on they come in pairs, for a token early and late in its lap.
const SQUARE = 0;
const LANE = SQUARE + TRACK_LENGTH;
const YARD = LANE + 16;
const SEATING = YARD + TOKENS.length + 1;
const RANK = SEATING + SEATS.length;
const DANGER = RANK + RANKS * RANK_KNOTS;
const GAP = DANGER + 2 * 6;
const SIDE_INPUTS = GAP + 2 * 2 * GAPS;
/** One side for the seat that is judged, and one that all its rivals share. */
export const INPUT_COUNT = 2 * SIDE_INPUTS;

const amounts = new Float64Array(INPUT_COUNT * 2);
/** The tokens on the track, seat by seat and lowest first: how far each has come, and where it stands. */
const laps = new Int32Array(16);
const squares = new Int32Array(16);
const firsts = new Int32Array(SEATS.length + 1);

function add(index: number, amount: number): void {
  amounts[index] = (amounts[index] as number) + amount;
}

function addByLap(index: number, lap: number, amount: number): void {
  const late = (amount * lap) / TRACK_LENGTH;
  add(index, amount - late);
  add(index + 1, late);
}

function addPlaces(state: Readonly<LudoState>, seat: number): void {
  const base = seat * SIDE_INPUTS;
  let next = firsts[seat] as number;
  if (isPlaying(state, seat)) {
    const own = state.tokens[seat] as number[];
    let lane = 0;
    let waiting = 0;
    for (let token = 0; token < TOKENS.length; token++) {
      const position = own[token] as number;
      if (inYard(position)) waiting++;
      else if (inLane(position)) lane |= 1 << (position - LANE_START);
      else {
        const lap = progressOf(seat, position) - TRACK_START;
        add(base + SQUARE + lap, 1);
        laps[next] = lap;
        squares[next++] = position;
      }
    }
    add(base + LANE + lane, 1);
    add(base + YARD + waiting, 1);
  }
  firsts[seat + 1] = next;
}

/** The judge ranks its own tokens by their lead. Most rivals favour their lowest token, so theirs go by number. */
function addRanks(seat: number, judge: number): void {
  const first = firsts[seat] as number;
  const end = firsts[seat + 1] as number;
  for (let token = first; token < end; token++) {
    const lap = laps[token] as number;
    let rank = seat === judge ? 0 : token - first;
    if (seat === judge)
      for (let other = first; other < end; other++) rank += +((laps[other] as number) > lap);
    const knot = (lap * (RANK_KNOTS - 1)) / TRACK_LENGTH;
    const below = knot | 0;
    const index = seat * SIDE_INPUTS + RANK + Math.min(rank, RANKS - 1) * RANK_KNOTS + below;
    add(index, 1 - (knot - below));
    add(index + 1, knot - below);
  }
}

/** The chance that each token of the other seats is in this seat's reach. */
function addDangers(state: Readonly<LudoState>, hunter: number, judge: number): void {
  const reach = reachOf(state, hunter);
  const rollsAgain = state.player === judge;
  for (let seat = 0; seat < SEATS.length; seat++) {
    if (seat === hunter) continue;
    const first = firsts[seat] as number;
    const kind = hunter === judge || seat === judge ? +rollsAgain : 2;
    for (let token = first; token < (firsts[seat + 1] as number); token++) {
      const isParked = seat !== judge && token > first;
      const chance = reach[squares[token] as number] as number;
      addByLap(seat * SIDE_INPUTS + DANGER + 2 * (kind + 3 * +isParked), laps[token] as number, 4 * chance);
    }
  }
}

/** A token may be chased by another from behind, or have to pass it and be chased then. */
function addGap(index: number, prey: number, hunter: number): void {
  const lap = laps[prey] as number;
  const room = TRACK_LENGTH - (laps[hunter] as number);
  const difference = (squares[prey] as number) - (squares[hunter] as number);
  const behind = difference < 0 ? difference + TRACK_LENGTH : difference;
  const ahead = TRACK_LENGTH - behind;
  if (behind < room) {
    const weight = Math.min(1, (room - behind + 2) / CHASING_ROOM);
    addByLap(index + 2 * (CHASING_BANDS[behind] as number), lap, weight);
  }
  if (lap + ahead < TRACK_LENGTH) {
    const weight = Math.min(CHASING_ROOM, room, TRACK_LENGTH - lap - ahead) / CHASING_ROOM;
    addByLap(index + 2 * (CHASING_GAPS.length + (PASSING_BANDS[ahead] as number)), lap, weight);
  }
}

function addGaps(rival: number, judge: number): void {
  const first = firsts[rival] as number;
  for (let theirs = first; theirs < (firsts[rival + 1] as number); theirs++) {
    const group = GAP + (theirs === first ? 0 : 2 * GAPS);
    for (let own = firsts[judge] as number; own < (firsts[judge + 1] as number); own++) {
      addGap(judge * SIDE_INPUTS + group, own, theirs);
      addGap(rival * SIDE_INPUTS + group, theirs, own);
    }
  }
}

function collect(seat: number, side: number, inputs: Inputs): void {
  let count = 0;
  for (let index = 0; index < SIDE_INPUTS; index++) {
    const amount = amounts[seat * SIDE_INPUTS + index] as number;
    inputs.indices[count] = side + index;
    inputs.amounts[count] = amount;
    count += +(amount !== 0);
  }
  inputs.count = count;
}

/**
 * Describes a game that waits for a roll, as the seat `judge` sees it: its own inputs first, then each rival's.
 * Returns the number of rivals.
 */
export function describeFor(state: Readonly<LudoState>, judge: number, inputs: readonly Inputs[]): number {
  amounts.fill(0);
  for (let seat = 0; seat < SEATS.length; seat++) addPlaces(state, seat);
  let rivals = 0;
  for (let seat = 0; seat < SEATS.length; seat++) {
    if (!isPlaying(state, seat)) continue;
    addRanks(seat, judge);
    addDangers(state, seat, judge);
    if (seat === judge) continue;
    const seating = SEATING + ((seat - judge + SEATS.length) % SEATS.length);
    add(seat * SIDE_INPUTS + seating, 1);
    add(judge * SIDE_INPUTS + seating, 1);
    addGaps(seat, judge);
  }
  if (state.player === judge) add(judge * SIDE_INPUTS + SEATING, 1);
  collect(judge, 0, inputs[0] as Inputs);
  for (let seat = 0; seat < SEATS.length; seat++) {
    if (seat !== judge && isPlaying(state, seat)) collect(seat, SIDE_INPUTS, inputs[++rivals] as Inputs);
  }
  return rivals;
}
