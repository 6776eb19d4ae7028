// A tick's action has no spare bits, so each extra player, finger or mouse has a channel. A change to a channel is an
// action that takes no time, and comes before the tick's own. Replays hold these numbers, so they are fixed.

import type { Action } from '../engine/game.ts';
import { type Input, NO_TOUCH, type PlayerInput, type Touch } from '../engine/input.ts';
import type { SimpleGame } from './definition.ts';
import { PACKED_RANGE, packInput, TOUCH_SHIFT, unpackInput } from './packed-input.ts';

export const MAX_PLAYERS = 4;
export const MAX_FINGERS = 10;

const FIRST_FINGER = MAX_PLAYERS;
const HOVER = FIRST_FINGER + MAX_FINGERS;
const CHANNEL_COUNT = HOVER + 1;
/** A channel's value is the buttons of a packed input, or else its touch. */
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

export function hasChannels({ players, fingers, hover }: Wanted): boolean {
  return Boolean(players || fingers || hover);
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
  { next }: Channels,
  input: Pick<Input, 'players' | 'fingers' | 'hover'>,
): Action[] {
  const { players, fingers, hover } = input;
  const values: [channel: number, value: number][] = [
    ...times(wanted.players, (index): [number, number] => [
      index,
      packInput(wanted, players[index]?.held ?? [], NO_TOUCH, false),
    ]),
    ...times(wanted.fingers, (index): [number, number] => [
      FIRST_FINGER + index,
      packTouch(wanted, fingers[index]),
    ]),
    [HOVER, wanted.hover && hover ? packTouch(wanted, { ...hover, held: true }) : 0],
  ];
  return values
    .filter(([channel, value]) => value !== next[channel])
    .map(([channel, value]) => PACKED_RANGE + channel * VALUES + value);
}

/** A tick's whole input. A game without channels has one player and one finger. */
export function withChannels(wanted: Wanted, own: PlayerInput, channels: Channels | undefined): Input {
  const { held, pressed, released, touch } = own;
  const input: Input = { held, pressed, released, touch, players: [own], fingers: [touch], hover: undefined };
  if (!channels) return input;
  const read = (channel: number, shift: number): PlayerInput =>
    unpackInput(wanted, (channels.now[channel] ?? 0) << shift, (channels.before[channel] ?? 0) << shift);
  if (wanted.players)
    input.players = times(wanted.players, (index) => ({
      ...read(index, 0),
      touch: index === 0 ? touch : NO_TOUCH,
    }));
  if (wanted.fingers)
    input.fingers = times(wanted.fingers, (index) => read(FIRST_FINGER + index, TOUCH_SHIFT).touch);
  const mouse = read(HOVER, TOUCH_SHIFT).touch;
  if (mouse.held) input.hover = { x: mouse.x, y: mouse.y };
  return input;
}
