import type { Button } from './input.ts';

/** What a prompt calls the keys. The player may have changed them in Settings. */
export interface KeyNames extends Readonly<Record<Button, string>> {
  /** All four directions. */
  readonly arrows: string;
  /** The second set of direction keys, or '' if the player has changed it. */
  readonly otherArrows: string;
  /** The buttons 1 to 4. */
  readonly digits: string;
}

export const STANDARD_KEY_NAMES: KeyNames = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  a: 'Space',
  b: 'X',
  c: 'C',
  e: 'E',
  q: 'Q',
  z: 'Z',
  1: '1',
  2: '2',
  3: '3',
  4: '4',
  green: 'G or Space',
  red: 'R or Enter',
  pause: 'P',
  hint: 'H',
  arrows: 'the arrows',
  otherArrows: 'WASD',
  digits: '1 to 4',
};
