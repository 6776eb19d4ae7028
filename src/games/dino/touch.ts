import { TOUCHSCREEN, type Touch, ticksFor } from 'tickcade';

/** A finger that has not moved down after this long means a jump. */
const DECIDING_TICKS = 4;
const SWIPE_PIXELS = 6;
/** A quick flick ducks for long enough to pass under a bird. */
const FLICK_DUCK_TICKS = ticksFor(600);

/** What a finger asks for in one tick. */
export interface Asked {
  isJumpPressed: boolean;
  isJumpHeld: boolean;
  isDuckHeld: boolean;
}

export interface Gesture {
  kind: 'none' | 'undecided' | 'jump' | 'duck';
  startY: number;
  age: number;
  /** How long it goes on after the finger has lifted. */
  ticksLeft: number;
}

export const NO_GESTURE: Readonly<Gesture> = { kind: 'none', startY: 0, age: 0, ticksLeft: 0 };

/** The original's controls: the right half jumps, and the left half ducks. */
export function readHalves({ x, pressed, held }: Touch): Asked {
  const isOnRight = x >= TOUCHSCREEN.width / 2;
  return {
    isJumpPressed: pressed && isOnRight,
    isJumpHeld: held && isOnRight,
    isDuckHeld: held && !isOnRight,
  };
}

/** A tap jumps, and a swipe down ducks. A jump that begins late also ends late, so it is as high as the tap was long. */
export function readGesture(gesture: Gesture, { y, pressed, held, released }: Touch): Asked {
  if (pressed) Object.assign(gesture, NO_GESTURE, { kind: 'undecided', startY: y });
  const { kind, startY } = gesture;
  const age = gesture.age++;
  const isSwipe =
    (kind === 'undecided' || kind === 'jump') && (held || released) && y - startY >= SWIPE_PIXELS;
  const isJumpPressed = kind === 'undecided' && !isSwipe && (!held || age === DECIDING_TICKS);
  if (isSwipe) Object.assign(gesture, { kind: 'duck', ticksLeft: FLICK_DUCK_TICKS });
  if (isJumpPressed) Object.assign(gesture, { kind: 'jump', ticksLeft: age });
  if (!held && gesture.ticksLeft <= 0) gesture.kind = 'none';
  if (!held || gesture.kind === 'duck') gesture.ticksLeft--;
  return { isJumpPressed, isJumpHeld: gesture.kind === 'jump', isDuckHeld: gesture.kind === 'duck' };
}
