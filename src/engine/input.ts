export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

/** The touchscreen has the directions, `a`, `b` and the digits; the matrix has `green` and `red`. */
export const BUTTONS = [
  ...DIRECTIONS,
  'a',
  'b',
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

/** A control beside the device: a direction pad, a strip that stands in for touching across the screen, or a button. */
export type Thumb = 'arrows' | 'strip' | { label: string; button: Button };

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

/** What the player did during one tick. A press is always held for at least that tick. */
export interface Input {
  held: readonly Button[];
  /** In the order in which they went down. */
  pressed: readonly Button[];
  released: readonly Button[];
  touch: Readonly<Touch>;
}

export const NO_INPUT: Input = {
  held: [],
  pressed: [],
  released: [],
  touch: { x: 0, y: 0, held: false, pressed: false, released: false, moved: false },
};

/** A touch or any button has just gone down. */
export function anyPress(input: Input): boolean {
  return input.touch.pressed || input.pressed.length > 0;
}

export type InputEvent =
  /** `source` tells apart two keys that work the same button. */
  | { type: 'press'; button: Button; source: string }
  | { type: 'release'; source: string }
  /** A `rest` is a finger that was down all along, and counts again now that another has lifted. */
  | { type: 'touch' | 'move' | 'rest'; x: number; y: number }
  | { type: 'lift' };

/** Sorts events into ticks by their time, so that the display's frame rate does not change the game. */
export class InputQueue {
  private events: { time: number; event: InputEvent }[] = [];
  private readonly down = new Map<string, Button>();
  private touch: Touch = NO_INPUT.touch;

  push(event: InputEvent, time = 0): void {
    this.events.push({ time, event });
  }

  /** Lets go of everything, for when the releases will never arrive. */
  releaseAll(): void {
    this.events = [];
    for (const source of this.down.keys()) this.push({ type: 'release', source });
    this.push({ type: 'lift' });
  }

  /** The input of the tick that ends at `time`. Each control changes once a tick; the rest waits. */
  sample(time = Infinity): Input {
    const pressed: Button[] = [];
    const released: Button[] = [];
    const touch = { ...this.touch, pressed: false, released: false, moved: false };
    let taken = 0;
    for (const { time: eventTime, event } of this.events) {
      if (eventTime > time) break;
      const isKey = event.type === 'press' || event.type === 'release';
      if (!(isKey ? this.takeButton(event, pressed, released) : takeTouch(event, touch))) break;
      taken++;
    }
    this.events.splice(0, taken);
    this.touch = touch;
    return { held: [...new Set(this.down.values())], pressed, released, touch };
  }

  private takeButton(
    event: Extract<InputEvent, { source: string }>,
    pressed: Button[],
    released: Button[],
  ): boolean {
    const held = this.down.get(event.source);
    const button = event.type === 'press' ? event.button : held;
    const isRepeat = event.type === 'press' && held !== undefined;
    if (button === undefined || isRepeat) return true;
    if (pressed.includes(button) || released.includes(button)) return false;
    if (event.type === 'press') {
      this.down.set(event.source, button);
      pressed.push(button);
    } else {
      this.down.delete(event.source);
      if (![...this.down.values()].includes(button)) released.push(button);
    }
    return true;
  }
}

function takeTouch(event: Exclude<InputEvent, { source: string }>, touch: Touch): boolean {
  // Even a move waits, so that a press or release is seen where it happened.
  if (touch.pressed || touch.released) return false;
  if (event.type === 'lift') {
    touch.released = touch.held;
    touch.held = false;
    return true;
  }
  touch.x = event.x;
  touch.y = event.y;
  if (event.type === 'move') touch.moved = true;
  else touch.held = true;
  touch.pressed = event.type === 'touch';
  return true;
}
