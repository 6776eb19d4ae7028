import { clamp, lerp } from '../common/arithmetic.ts';

/** Counts ticks. It is plain data, so it belongs in the state. */
export interface Timer {
  length: number;
  /** Ticks still to go; 0 once it has run out. */
  left: number;
}

/** A timer that runs out after this many ticks. `timer(0)` is one that is not running. */
export function timer(ticks: number): Timer {
  const length = Math.max(0, Math.ceil(ticks));
  return { length, left: length };
}

/** Moves a timer on by a tick. True in the one tick in which it runs out. */
export function tickTimer(timer: Timer): boolean {
  return timer.left > 0 && --timer.left === 0;
}

/** True on every `period`-th tick, beginning with tick 0. */
export function every(period: number, ticks: number): boolean {
  return ticks % Math.max(1, Math.round(period)) === 0;
}

const EASINGS = {
  linear: (part: number): number => part,
  in: (part: number): number => part * part,
  out: (part: number): number => part * (2 - part),
  inOut: (part: number): number => part * part * (3 - 2 * part),
};

/** Where a tween is slow: `in` at its start, `out` at its end, `inOut` at both. */
export type Easing = keyof typeof EASINGS;

/** A value on its way from `from` to `to`. `progress` is a timer, or a number from 0 to 1. */
export function tween(from: number, to: number, progress: Timer | number, easing: Easing = 'linear'): number {
  const part = typeof progress === 'number' ? progress : 1 - progress.left / (progress.length || 1);
  return lerp(from, to, EASINGS[easing](clamp(part, 0, 1)));
}
