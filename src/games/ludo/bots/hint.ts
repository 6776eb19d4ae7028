import { at } from 'tickcade';
import { type Move, movableTokens, movesOf } from '../moves.ts';
import { choices, isPlaying, type LudoState, placed, play } from '../rules.ts';
import { inLane, onTrack, progressOf, SEATS, TOKENS } from '../track.ts';
import { championToken } from './thinking.ts';

/** What can be said of one move. Tokens are in reach if a rival could land on them with a single roll. */
interface Facts {
  from: number;
  to: number;
  /** The progress of the token that it captures, or 0 if it captures none. */
  victimProgress: number;
  wasInReach: boolean;
  isInReach: boolean;
  /** How many of the mover's tokens are out of reach afterwards. */
  safeTokens: number;
  /** The token could capture with its next roll, and could not from where it stood. */
  takesAim: boolean;
  /** These compare the token with all of the mover's others, also those that cannot move now. */
  isFurthestOnTrack: boolean;
  isFurthestInReach: boolean;
  staysLast: boolean;
}

interface Reason {
  /** For the panel beside the board, where it wraps to three short lines. */
  brief: string;
  full: string;
  /** The reason holds for a move only if this is higher for it than for every other move. */
  measure(facts: Facts): number | boolean;
}

const escapes = ({ wasInReach, isInReach }: Facts): boolean => wasInReach && !isInReach;

/** The strongest reason comes first. A hint gives the first that holds. */
export const REASONS = {
  captures: {
    brief: 'Captures a rival',
    full: 'it captures a rival',
    measure: (move) => move.victimProgress > 0,
  },
  capturesFurthest: {
    brief: 'The biggest capture',
    full: 'no other move captures a rival that has come so far',
    measure: (move) => move.victimProgress,
  },
  reachesLane: {
    brief: 'Reaches the lane',
    full: 'it reaches the lane',
    measure: ({ from, to }) => inLane(to) && !inLane(from),
  },
  escapes: { brief: 'Escapes a threat', full: 'it escapes a threat', measure: escapes },
  savesFurthest: {
    brief: 'The biggest rescue',
    full: 'it saves the threatened token that has come furthest',
    measure: (move) => escapes(move) && move.isFurthestInReach,
  },
  staysSafe: {
    brief: 'Stays out of reach',
    full: 'it stays out of reach',
    measure: (move) => !move.isInReach,
  },
  exposesFewest: {
    brief: 'Leaves the fewest in reach',
    full: 'it leaves the fewest tokens in reach',
    measure: (move) => move.safeTokens,
  },
  takesAim: { brief: 'Lines up a capture', full: 'it lines up a capture', measure: (move) => move.takesAim },
  movesUp: { brief: 'Moves up the lane', full: 'it moves up the lane', measure: ({ from }) => inLane(from) },
  leads: {
    brief: 'Nearest to the lane',
    full: 'it is the nearest to the lane',
    measure: (move) => move.isFurthestOnTrack,
  },
  trails: {
    brief: 'Brings up the rear',
    full: 'it brings up the rear and lets the others wait',
    measure: (move) => move.staysLast,
  },
  bestChance: {
    brief: 'The best chance',
    full: 'the Champion rates its chances best',
    measure: () => false,
  },
} satisfies Record<string, Reason>;

export interface Hint {
  token: number;
  reason: keyof typeof REASONS;
}

/** The captures that a seat could make with one roll, were it to move now. */
function capturesOpenTo(state: Readonly<LudoState>, player: number): Move[] {
  if (!isPlaying(state, player)) return [];
  const table = { ...state, player };
  return [1, 2, 3, 4, 5, 6]
    .flatMap((die) => movesOf(table, movableTokens(table, die), die))
    .filter(({ captures }) => captures);
}

function tokensInReach(state: Readonly<LudoState>, seat: number): Set<number> {
  const threats = SEATS.flatMap((rival) => capturesOpenTo(state, rival));
  return new Set(threats.flatMap(({ captures }) => (captures?.[0] === seat ? [captures[1]] : [])));
}

function factsOf(state: Readonly<LudoState>, { token, to, captures }: Move): Facts {
  const seat = state.player;
  const own = at(state.tokens, seat);
  const from = at(own, token);
  const after = { ...state, ...placed(state.tokens), places: [...state.places] };
  play(after, token, state.die);
  const inReach = tokensInReach(after, seat);
  const threatened = tokensInReach(state, seat);
  const isAhead = (other: number, position: number): boolean =>
    progressOf(seat, at(own, other)) > progressOf(seat, position);
  const others = TOKENS.filter((other) => other !== token);
  const aims = (table: Readonly<LudoState>): boolean =>
    capturesOpenTo(table, seat).some((move) => move.token === token);
  return {
    from,
    to,
    victimProgress: captures ? progressOf(captures[0], to) : 0,
    wasInReach: threatened.has(token),
    isInReach: inReach.has(token),
    safeTokens: own.length - inReach.size,
    takesAim: aims(after) && !aims(state),
    isFurthestOnTrack:
      onTrack(from) && !others.some((other) => onTrack(at(own, other)) && isAhead(other, from)),
    isFurthestInReach: !others.some((other) => threatened.has(other) && isAhead(other, from)),
    staysLast: others.every((other) => isAhead(other, to)),
  };
}

/** A reason that holds for moving this token, and for none of the other possible moves. */
export function reasonFor(state: Readonly<LudoState>, token: number): Hint['reason'] {
  const moves = choices(state);
  const facts = moves.map((move) => factsOf(state, move));
  const chosen = moves.findIndex((move) => move.token === token);
  const holding = (Object.keys(REASONS) as Hint['reason'][]).find((reason) => {
    const measures = facts.map((each) => Number(REASONS[reason].measure(each)));
    return measures.every((measure, index) => index === chosen || measure < at(measures, chosen));
  });
  return holding ?? 'bestChance';
}

/** The token that the Champion would move after this roll, and why. */
export function hintFor(state: Readonly<LudoState>): Hint {
  const token = championToken(state);
  return { token, reason: reasonFor(state, token) };
}
