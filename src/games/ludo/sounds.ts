import { type Tone, tune } from 'tickcade';

export const SOUNDS = {
  change: [{ hz: 520, ms: 35, wave: 'triangle' }],
  confirm: tune('E5 B5', 45, { wave: 'triangle' }),
  roll: [0, 35, 80].map((delay, index) => ({ hz: 240 - 40 * index, ms: 20, delay, volume: 0.5 })),
  six: tune('-:2 G5 D6:2', 55, { wave: 'triangle' }),
  noMove: [{ hz: 180, toHz: 140, ms: 110, delay: 130, wave: 'triangle' }],
  capture: [{ hz: 700, toHz: 90, ms: 280, wave: 'sawtooth', volume: 0.7, vibrates: true }],
  home: tune('C5 E5 G5', 55, { wave: 'triangle' }),
  win: tune('G4 C5 E5 G5:2 E5 G5:2 A5 B5 C6:4', 110, { volume: 0.7 }),
} satisfies Record<string, Tone[]>;

/** Each square of a walk is a little higher than the last. */
export function stepSound(square: number): Tone[] {
  return [{ hz: 360 + 40 * square, ms: 28, wave: 'triangle', volume: 0.8 }];
}
