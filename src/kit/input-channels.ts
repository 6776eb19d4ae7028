// A tick's action has no spare bits, so each extra player, finger or mouse has a channel, and so have the extra
// buttons. A change to a channel is an action that takes no time, and comes before the tick's own. Replays hold these
// numbers, so they are fixed.

import type { Action } from '../engine/game.ts';
import { EXTRA_BUTTONS, type Input, NO_TOUCH, type PlayerInput, type Touch } from '../engine/input.ts';
import type { SimpleGame } from './definition.ts';
import {
  buttonBits,
  buttonsFrom,
  PACKED_RANGE,
  packInput,
  TOUCH_SHIFT,
  unpackTouch,
} from './packed-input.ts';

export const MAX_PLAYERS = 4;
export const MAX_FINGERS = 10;

const FIRST_FINGER = MAX_PLAYERS;
const HOVER = FIRST_FINGER + MAX_FINGERS;
const CHANNEL_COUNT = HOVER + 1;
/** A channel's value is a player's buttons, or else the touch of a packed input. */
const VALUES = 1 << 18;

export const RANGE_WITH_CHANNELS = PACKED_RANGE + CHANNEL_COUNT * VALUES;

/** The channels that a game has asked for. */
export type Wanted = Pick<SimpleGame, 'players' | 'fingers' | 'hover' | 'device'>;

/** Every channel's value: for the coming tick, the latest, and the one before that. */
export interface Channels {
  next: number[];
  now: number[];
  before: number[];
}

export function emptyChannels(): Channels {
  const empty = (): number[] => Array(CHANNEL_COUNT).fill(0);
  return { next: empty(), now: empty(), before: empty() };
}

export function isChannelChange(action: Action): boolean {
  return action >= PACKED_RANGE;
}

export function changeChannel({ next }: Channels, action: Action): void {
  next[Math.floor((action - PACKED_RANGE) / VALUES)] = (action - PACKED_RANGE) % VALUES;
}

function packTouch(wanted: Wanted, touch: Pick<Touch, 'x' | 'y' | 'held'> = NO_TOUCH): number {
  return packInput(wanted, [], touch, touch.held) >> TOUCH_SHIFT;
}

function times<Item>(length = 0, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** The actions that bring the channels up to date with this input. */
export function channelChanges(
  wanted: Wanted,
  channels: Channels | undefined,
  { players, fingers, hover }: Pick<Input, 'players' | 'fingers' | 'hover'>,
): Action[] {
  // With one player, the tick's own action has all the other buttons.
  const extras = players.flatMap(({ held }) => EXTRA_BUTTONS.filter((button) => held.includes(button)));
  const values: [channel: number, value: number][] = [
    ...times(wanted.players ?? 1, (index): [number, number] => [
      index,
      buttonBits(wanted.players ? (players[index]?.held ?? []) : extras),
    ]),
    ...times(wanted.fingers, (index): [number, number] => [
      FIRST_FINGER + index,
      packTouch(wanted, fingers[index]),
    ]),
    [HOVER, wanted.hover && hover ? packTouch(wanted, { ...hover, held: true }) : 0],
  ];
  return values
    .filter(([channel, value]) => value !== (channels?.next[channel] ?? 0))
    .map(([channel, value]) => PACKED_RANGE + channel * VALUES + value);
}

const NO_CHANNELS = /* @__PURE__ */ emptyChannels();

/** A tick's whole input, from its own action, the one before, and the channels. */
export function inputFrom(wanted: Wanted, action: Action, earlier: Action, channels = NO_CHANNELS): Input {
  const { now, before } = channels;
  const touch = unpackTouch(wanted, action, earlier);
  const touchOn = (channel: number): Readonly<Touch> =>
    unpackTouch(wanted, (now[channel] ?? 0) << TOUCH_SHIFT, (before[channel] ?? 0) << TOUCH_SHIFT);
  const allButtons = (own: Action, [a = 0, b = 0, c = 0, d = 0]: number[]): number =>
    (own % (1 << TOUCH_SHIFT)) | a | b | c | d;
  const { held, pressed, released } = buttonsFrom(allButtons(action, now), allButtons(earlier, before));
  const playerAt = (index: number): PlayerInput => ({
    ...buttonsFrom(now[index] ?? 0, before[index] ?? 0),
    touch: index === 0 ? touch : NO_TOUCH,
  });
  const mouse = wanted.hover ? touchOn(HOVER) : NO_TOUCH;
  return {
    held,
    pressed,
    released,
    touch,
    players: wanted.players ? times(wanted.players, playerAt) : [{ held, pressed, released, touch }],
    fingers: wanted.fingers ? times(wanted.fingers, (index) => touchOn(FIRST_FINGER + index)) : [touch],
    hover: mouse.held ? { x: mouse.x, y: mouse.y } : undefined,
  };
}
