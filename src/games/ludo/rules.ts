import { type Action, at, type Outcome, type Rules } from 'tickcade';
import { freeTokens, type Move, movableTokens, moveOf, movesOf, type Table } from './moves.ts';
import { type HouseRules, type LudoOptions, type Occupant, seatsOf } from './options.ts';
import { playerStatus } from './status.ts';
import { targetOf } from './targets.ts';
import { positionsOf, tokensAt } from './token-positions.ts';
import { hasSeveral, hasToken, isEmpty, lowestToken, NO_TOKENS, type TokenSet } from './token-sets.ts';
import {
  entryOf,
  inLane,
  LANE_END,
  NOBODY,
  onTrack,
  SEATS,
  squaresAdvanced,
  TOKENS,
  yardOf,
} from './track.ts';

/** Actions 0 to 3 move that token. If only one token can move, the roll moves it, with no further action. */
export const ROLL: Action = TOKENS.length;
const TRIES = 3;
/** Dividing by a constant is many times quicker than dividing by `SEATS.length`. The type keeps them equal. */
const SEAT_COUNT: (typeof SEATS)['length'] = 4;

export interface LudoState extends Table {
  tries: LudoOptions['tries'];
  playOn: boolean;
  seats: Occupant[];
  tokens: number[][];
  holders: number[];
  /** A roll that waits for a choice of token, or 0. */
  die: number;
  /** The tokens to choose from for that roll, or none. */
  movable: TokenSet;
  /** Rolls spent this turn on trying for a 6. */
  triesUsed: number;
  /** While the seats roll to see who begins: each seat's roll, 0 if it has yet to roll, or null if it is out. */
  opening: (number | null)[] | null;
  /** The seats that have finished, winner first. */
  places: number[];
  over: boolean;
  /** How often each seat has rolled each face. */
  tally: number[][];
}

export interface PlayedMove extends Move {
  from: number;
}

export type LudoEvent = { type: 'rolled'; die: number } | { type: 'moved'; move: PlayedMove };

type Emit = (event: LudoEvent) => void;

function needsSix(own: readonly number[], seat: number, laneJumps: boolean): boolean {
  for (let die = 1; die < 6; die++) if (!isEmpty(freeTokens(own, seat, die, laneJumps))) return false;
  return true;
}

/** Whether this seat, on its turn, gets three tries for a 6. */
export function hasThreeTries(state: Readonly<LudoState>, seat: number): boolean {
  if (state.tries === 'never' || state.opening) return false;
  const own = state.tokens[seat] as number[];
  return state.tries === 'yard' ? playerStatus(own) === 'Start' : needsSix(own, seat, state.laneJumps);
}

/** How many of its three tries the seat to move has left; null if it has just the usual one roll. */
export function triesLeft(state: Readonly<LudoState>): number | null {
  return hasThreeTries(state, state.player) ? TRIES - state.triesUsed : null;
}

export function isPlaying({ tokens, places }: Readonly<LudoState>, seat: number): boolean {
  return (tokens[seat] as number[]).length > 0 && (places.length === 0 || !places.includes(seat));
}

function passTurn(state: LudoState): void {
  state.triesUsed = 0;
  do state.player = (state.player + 1) % SEAT_COUNT;
  while (!isPlaying(state, state.player));
}

/** The highest roll begins. Seats that tie for it roll again. */
function rollToBegin(state: LudoState, rolls: (number | null)[], die: number): void {
  rolls[state.player] = die;
  if (!rolls.includes(0)) {
    const highest = Math.max(...rolls.map((roll) => roll ?? 0));
    for (const seat of SEATS) rolls[seat] = rolls[seat] === highest ? 0 : null;
    if (rolls.indexOf(0) === rolls.lastIndexOf(0)) state.opening = null;
  }
  state.player = rolls.indexOf(0);
}

function finishSeat(state: LudoState): void {
  state.places.push(state.player);
  const rest = SEATS.filter((seat) => isPlaying(state, seat));
  if (state.playOn && rest.length > 1) {
    passTurn(state);
    return;
  }
  if (state.playOn) state.places.push(...rest);
  state.over = true;
}

function movedEvent(state: Readonly<LudoState>, token: number, die: number): LudoEvent {
  const from = at(at(state.tokens, state.player), token);
  return { type: 'moved', move: { ...moveOf(state, token, die), from } };
}

function sendToYard(rival: number[], position: number): void {
  const token = lowestToken(tokensAt(positionsOf(rival), position));
  rival[token] = yardOf(token);
}

export function play(state: LudoState, token: number, die: number, emit?: Emit): void {
  emit?.(movedEvent(state, token, die));
  const own = state.tokens[state.player] as number[];
  const from = own[token] as number;
  const to = targetOf(state.player, from, die);
  const victim = state.holders[to] as number;
  if (victim !== NOBODY) sendToYard(state.tokens[victim] as number[], to);
  own[token] = to;
  state.holders[from] = NOBODY;
  state.holders[to] = inLane(to) ? NOBODY : state.player;
  state.die = 0;
  state.movable = NO_TOKENS;
  state.triesUsed = 0;
  if (inLane(to) && playerStatus(own) === 'Finished') finishSeat(state);
  else if (die !== 6) passTurn(state);
}

/** After a roll that moved nothing, the turn passes, unless the seat has tries left for a 6. */
function useUpTry(state: LudoState): void {
  state.triesUsed++;
  if (state.triesUsed >= TRIES || !hasThreeTries(state, state.player)) passTurn(state);
}

export function roll(state: LudoState, die: number, emit?: Emit): void {
  const tally = state.tally[state.player] as number[];
  tally[die - 1] = (tally[die - 1] as number) + 1;
  emit?.({ type: 'rolled', die });
  if (state.opening) {
    rollToBegin(state, state.opening, die);
    return;
  }
  const movable = movableTokens(state, die);
  if (hasSeveral(movable)) {
    state.die = die;
    state.movable = movable;
  } else if (!isEmpty(movable)) play(state, lowestToken(movable), die, emit);
  else if (die !== 6) useUpTry(state);
}

/** The moves that the seat to move may choose from; none if it has yet to roll. */
export function choices(state: Readonly<LudoState>): Move[] {
  return movesOf(state, state.movable, state.die);
}

const EMPTY_BOARD = Array.from({ length: LANE_END + 1 }, () => NOBODY);

/** The parts of a state that say where the tokens are, made from copies of the lists given. */
export function placed(tokens: Table['tokens']): Pick<LudoState, 'tokens' | 'holders'> {
  const holders = EMPTY_BOARD.slice();
  // The engine stores lists from `map` in more than one way, which would slow every roll. `push` avoids that.
  const copies: number[][] = [];
  tokens.forEach((own, seat) => {
    const copy: number[] = [];
    for (const position of own) {
      copy.push(position);
      if (onTrack(position)) holders[position] = seat;
    }
    copies.push(copy);
  });
  return { tokens: copies, holders };
}

function noRolls(): number[] {
  return [0, 0, 0, 0, 0, 0];
}

export function startState(seats: Occupant[], houseRules: HouseRules): LudoState {
  const { headStart, rollOff, tries, playOn, mustCapture, laneJumps } = houseRules;
  const opening = seats.map((occupant) => (occupant === 'nobody' ? null : 0));
  const startOf = (seat: number, token: number): number =>
    headStart && token === 0 ? entryOf(seat) : yardOf(token);
  const { tokens, holders } = placed(
    seats.map((occupant, seat) => (occupant === 'nobody' ? [] : TOKENS.map((token) => startOf(seat, token)))),
  );
  return {
    seats,
    tries,
    playOn,
    mustCapture,
    laneJumps,
    tokens,
    holders,
    player: 0,
    die: 0,
    movable: NO_TOKENS,
    triesUsed: 0,
    opening: rollOff && opening.lastIndexOf(0) > 0 ? opening : null,
    places: [],
    over: false,
    tally: [noRolls(), noRolls(), noRolls(), noRolls()],
  };
}

function ending({ places, seats }: Readonly<LudoState>): Outcome {
  return seats[at(places, 0)] === 'person' || !seats.includes('person') ? 'won' : 'lost';
}

export const rules: Rules<LudoState, LudoOptions, LudoEvent> = {
  revision: 1,
  actions: [...TOKENS.map((token) => `move token ${token}`), 'roll'],

  start: (options) => startState(seatsOf(options), options),

  allows: (state, action) => (action === ROLL ? state.die === 0 : hasToken(state.movable, action)),

  apply(state, action, random, emit) {
    // `Math.trunc` changes no value. It makes the engine store the die as an integer, which is quicker to use.
    if (action === ROLL) roll(state, Math.trunc(random.between(1, 6)), emit);
    else play(state, action, state.die, emit);
  },

  outcome: (state) => (state.over ? ending(state) : 'playing'),

  score: (state) => squaresAdvanced(0, at(state.tokens, 0)),
};
