import { at, type Outcome, type Random, type Rules } from 'tickcade';
import type { SimonOptions } from './options.ts';

/** Actions 0 to 3 press these pads. */
export const PAD_NAMES = ['scarlet', 'blue', 'green', 'yellow'] as const;
export const TIMEOUT = PAD_NAMES.length;
export const LEVEL_LENGTHS = { easy: 3, hard: 6 };
const ROUND_SCORE = 10;

export interface SimonState extends Pick<SimonOptions, 'grows' | 'backwards' | 'goal' | 'timed'> {
  sequence: number[];
  /** How many pads of this round have been pressed correctly. */
  entered: number;
  rounds: number;
  outcome: Outcome;
}

export type SimonEvent = 'roundDone' | 'missed' | 'won';

export function expectedPad({ sequence, entered, backwards }: Readonly<SimonState>): number {
  return at(sequence, backwards ? sequence.length - 1 - entered : entered);
}

/** The part of the sequence still to be repeated: all of it, unless a game goes on from mid-round. */
export function remainingSteps({ sequence, entered, backwards }: Readonly<SimonState>): number[] {
  return backwards ? sequence.slice(0, sequence.length - entered) : sequence.slice(entered);
}

function randomPads(length: number, random: Random): number[] {
  return Array.from({ length }, () => random.below(PAD_NAMES.length));
}

export const rules: Rules<SimonState, SimonOptions, SimonEvent> = {
  revision: 1,
  actions: ['press 1', 'press 2', 'press 3', 'press 4', 'timeout'],

  start: ({ level, grows, backwards, goal, timed }, random) => ({
    grows,
    backwards,
    goal,
    timed,
    sequence: randomPads(grows ? 1 : LEVEL_LENGTHS[level], random),
    entered: 0,
    rounds: 0,
    outcome: 'playing',
  }),

  allows: (state, action) => action !== TIMEOUT || state.timed,

  apply(state, action, random, emit) {
    if (action !== expectedPad(state)) {
      state.outcome = 'lost';
      emit?.('missed');
      return;
    }
    if (++state.entered < state.sequence.length) return;
    if (++state.rounds === state.goal) {
      state.outcome = 'won';
      emit?.('won');
      return;
    }
    state.entered = 0;
    if (state.grows) state.sequence.push(...randomPads(1, random));
    else state.sequence = randomPads(state.sequence.length, random);
    emit?.('roundDone');
  },

  outcome: (state) => state.outcome,
  score: (state) => state.rounds * ROUND_SCORE,
};
