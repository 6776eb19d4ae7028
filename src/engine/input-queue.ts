import type { Point } from '../graphics/box.ts';
import { type Button, type Input, NO_TOUCH, type Touch } from './input.ts';

/** `source` tells apart two keys that work the same button. Players count from 0. */
type KeyEvent =
  { type: 'press'; button: Button; source: string; player?: number } | { type: 'release'; source: string };

/** `finger` is any number that tells this finger from the others that are down. */
type FingerEvent = ({ type: 'touch' | 'move'; finger?: number } & Point) | { type: 'lift'; finger?: number };

type HoverEvent = { type: 'hover'; point: Point | undefined };

export type InputEvent = KeyEvent | FingerEvent | HoverEvent;

/**
 * A change to one of the touches. `rest` means that the latest finger has lifted, so an earlier one that is
 * still down takes over.
 */
type TouchChange = { place: number } & (({ type: 'touch' | 'move' | 'rest' } & Point) | { type: 'lift' });

interface Key {
  button: Button;
  player: number;
}

/**
 * A `place` is an index into `touches`. Place 0 follows the latest finger, and each finger also has its own
 * place after that.
 */
const LATEST = 0;

function buttonsOf(keys: readonly Key[], player?: number): Button[] {
  return [
    ...new Set(keys.filter((key) => key.player === (player ?? key.player)).map(({ button }) => button)),
  ];
}

function includes(keys: readonly Key[], { button, player }: Key): boolean {
  return keys.some((key) => key.button === button && key.player === player);
}

function changeTouch(touch: Touch, change: TouchChange): boolean {
  // Even a move waits, so that a press or release is seen where it happened.
  if (touch.pressed || touch.released) return false;
  if (change.type === 'lift') {
    touch.released = touch.held;
    touch.held = false;
    return true;
  }
  touch.x = change.x;
  touch.y = change.y;
  if (change.type === 'move') touch.moved = true;
  else touch.held = true;
  touch.pressed = change.type === 'touch';
  return true;
}

/** Sorts events into ticks by their time, so that the display's frame rate does not change the game. */
export class InputQueue {
  private events: { time: number; event: KeyEvent | TouchChange | HoverEvent }[] = [];
  /** As of the latest event that was pushed, oldest first. */
  private readonly fingersDown = new Map<number, Point & { place: number }>();
  /** These are as of the latest tick. */
  private readonly keysDown = new Map<string, Key>();
  private touches: Touch[] = [NO_TOUCH];
  private hover: Point | undefined;
  private playerCount = 1;

  push(event: InputEvent, time = 0): void {
    const isKeyOrHover = event.type === 'press' || event.type === 'release' || event.type === 'hover';
    for (const part of isKeyOrHover ? [event] : this.touchChanges(event))
      this.events.push({ time, event: part });
  }

  /**
   * Releases every key and finger. Use it when the real releases will never arrive, as when the window loses the
   * focus.
   */
  releaseAll(): void {
    this.events = [...this.touches.keys()].map((place) => ({ time: 0, event: { type: 'lift', place } }));
    this.fingersDown.clear();
    for (const source of this.keysDown.keys()) this.push({ type: 'release', source });
  }

  /**
   * The input of the tick that ends at `time`. A button or finger changes at most once a tick, so later events
   * wait for the next.
   */
  sample(time = Infinity): Input {
    const pressed: Key[] = [];
    const released: Key[] = [];
    this.touches = this.touches.map((touch) => ({ ...touch, pressed: false, released: false, moved: false }));
    const waiting = this.events.findIndex(
      (entry) => entry.time > time || !this.take(entry.event, pressed, released),
    );
    this.events.splice(0, waiting < 0 ? Infinity : waiting);

    const [touch = NO_TOUCH, ...fingers] = this.touches;
    const down = [...this.keysDown.values()];
    const buttons = (player?: number): Pick<Input, 'held' | 'pressed' | 'released'> => {
      const held = buttonsOf(down, player);
      return {
        held,
        pressed: buttonsOf(pressed, player),
        released: buttonsOf(released, player).filter((button) => !held.includes(button)),
      };
    };
    const players = Array.from({ length: this.playerCount }, (_, player) => ({
      ...buttons(player),
      touch: player === 0 ? touch : NO_TOUCH,
    }));
    return { ...buttons(), touch, players, fingers, hover: this.hover };
  }

  /** False if the event must wait for the next tick. */
  private take(event: KeyEvent | TouchChange | HoverEvent, pressed: Key[], released: Key[]): boolean {
    if (event.type === 'hover') {
      this.hover = event.point;
      return true;
    }
    if ('place' in event) {
      this.touches[event.place] ??= { ...NO_TOUCH };
      return changeTouch(this.touches[event.place] as Touch, event);
    }
    const held = this.keysDown.get(event.source);
    const key = event.type === 'press' ? { button: event.button, player: event.player ?? 0 } : held;
    const isRepeat = event.type === 'press' && held !== undefined;
    if (!key || isRepeat) return true;
    if (includes(pressed, key) || includes(released, key)) return false;
    if (event.type === 'press') {
      this.keysDown.set(event.source, key);
      this.playerCount = Math.max(this.playerCount, key.player + 1);
      pressed.push(key);
    } else {
      this.keysDown.delete(event.source);
      if (!includes([...this.keysDown.values()], key)) released.push(key);
    }
    return true;
  }

  /** What a finger does to its own touch, and to the one that follows the latest finger. */
  private touchChanges(event: FingerEvent): TouchChange[] {
    const { fingersDown } = this;
    const { finger = 0 } = event;
    const isLatest = finger === ([...fingersDown.keys()].at(-1) ?? finger);
    const place = fingersDown.get(finger)?.place ?? (event.type === 'touch' ? this.freePlace() : undefined);
    const changes: TouchChange[] = place === undefined ? [] : [{ ...event, place }];
    if (event.type === 'lift') fingersDown.delete(finger);
    else if (place !== undefined) fingersDown.set(finger, { x: event.x, y: event.y, place });

    if (event.type === 'touch' && !isLatest) changes.push({ type: 'lift', place: LATEST });
    if (event.type === 'touch' || isLatest) changes.push({ ...event, place: LATEST });
    const earlier = [...fingersDown.values()].at(-1);
    if (event.type === 'lift' && isLatest && earlier)
      changes.push({ ...earlier, type: 'rest', place: LATEST });
    return changes;
  }

  private freePlace(): number {
    const taken = [...this.fingersDown.values()].map(({ place }) => place);
    let place = LATEST + 1;
    while (taken.includes(place)) place++;
    return place;
  }
}
