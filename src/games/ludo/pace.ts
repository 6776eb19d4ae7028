import { ticksFor } from 'tickcade';
import type { LudoOptions } from './options.ts';

const SLOW_BLINK_MS = 250;
const FAST_BLINK_MS = 125;
/** Three times on and off. */
export const THREE_BLINKS = ticksFor(6 * FAST_BLINK_MS);

/** Every turn shows for at least this many ticks, so the mover's colour flashes at most three times a second. */
export const SHORTEST_TURN = 11;
export const CELEBRATION_TICKS = ticksFor(1500);

/** How long play waits for each animation, in ticks. */
interface Pace {
  die: number;
  computerPause: number;
  square: number;
  capture: number;
  /** At a quicker pace the next yard still blinks, but play does not wait for it. */
  nextPlayer: number;
  /** Time for a person to see their own roll before the only possible move is made or the turn passes. */
  personPause: number;
}

export const PACES: Record<LudoOptions['pace'], Pace> = {
  original: {
    die: ticksFor(800),
    computerPause: ticksFor(250),
    square: ticksFor(100),
    capture: THREE_BLINKS,
    nextPlayer: THREE_BLINKS,
    personPause: ticksFor(400),
  },
  brisk: {
    die: ticksFor(130),
    computerPause: ticksFor(100),
    square: ticksFor(50),
    capture: ticksFor(500),
    nextPlayer: 0,
    personPause: ticksFor(400),
  },
  instant: { die: 0, computerPause: 0, square: 0, capture: 0, nextPlayer: 0, personPause: 0 },
};

/** True in the first phase of a blink that began `age` ticks ago, false in the second, and so on. */
export function blink(speed: 'slow' | 'fast', age: number): boolean {
  const phaseTicks = (ticksFor(1000) * (speed === 'slow' ? SLOW_BLINK_MS : FAST_BLINK_MS)) / 1000;
  return Math.floor(age / phaseTicks) % 2 === 0;
}
