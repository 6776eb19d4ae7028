import type { Point } from '../graphics/box.ts';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

/** For a game that needs more than `a` and `b`. Each is named after its standard key. */
export const EXTRA_BUTTONS = ['c', 'e', 'q', 'z'] as const;

/** The touchscreen has the directions, the letters and the digits; the matrix has `green` and `red`. */
export const BUTTONS = [
  ...DIRECTIONS,
  'a',
  'b',
  ...EXTRA_BUTTONS,
  '1',
  '2',
  '3',
  '4',
  'green',
  'red',
  'pause',
  'hint',
] as const;

export type Button = (typeof BUTTONS)[number];

/** The direction in which an offset mostly points. */
export function directionOf(dx: number, dy: number): (typeof DIRECTIONS)[number] {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** `arrows` holds one direction at a time, and `diagonals` up to two. A `strip` is like touching the screen's lower edge. */
export const NAMED_THUMBS = ['arrows', 'diagonals', 'strip'] as const;

/** A direction pad and ten buttons. */
export const MAX_THUMBS = 11;

/**
 * An on-screen control beside the device on a phone. With a `surface`, the game gets touches from all the room
 * around the device too, and these words say what to do there.
 */
export type Thumb = (typeof NAMED_THUMBS)[number] | { label: string; button: Button } | { surface: string };

export interface Touch {
  /** Where the finger is or last was, in screen pixels. It may be dragged off the screen. */
  x: number;
  y: number;
  held: boolean;
  pressed: boolean;
  released: boolean;
  /** The finger moved this tick, or a mouse did, with or without its button. */
  moved: boolean;
}

/** What was done with one set of controls during one tick. A press is always held for at least that tick. */
export interface PlayerInput {
  held: readonly Button[];
  /** In the order in which they went down. */
  pressed: readonly Button[];
  released: readonly Button[];
  touch: Readonly<Touch>;
}

/** One tick's input. Its own buttons are those of all players together, and its `touch` is the latest finger. */
export interface Input extends PlayerInput {
  /** Each player's buttons. The touchscreen belongs to the first. */
  players: readonly PlayerInput[];
  /** Each finger takes the first free place in this list, and keeps it until it lifts. */
  fingers: readonly Readonly<Touch>[];
  /** Where a mouse is while its button is up; undefined if there is none over the device. */
  hover: Point | undefined;
}

export const NO_TOUCH: Readonly<Touch> = {
  x: 0,
  y: 0,
  held: false,
  pressed: false,
  released: false,
  moved: false,
};

export const NO_INPUT: Input = {
  held: [],
  pressed: [],
  released: [],
  touch: NO_TOUCH,
  players: [],
  fingers: [],
  hover: undefined,
};

/** A touch or any button has just gone down. */
export function anyPress(input: PlayerInput): boolean {
  return input.touch.pressed || input.pressed.length > 0;
}
