import type { Thumb } from '../engine/input.ts';
import { STANDARD_KEY_NAMES } from '../engine/key-names.ts';
import type { Color } from '../graphics/color.ts';
import { type Device, MATRIX } from '../graphics/devices.ts';
import type { Menu } from './menus/menu.ts';
import type { Phase, Shell } from './shell.ts';
import { announcementOf } from './status.ts';

const MATRIX_BUTTONS: readonly Thumb[] = [
  { label: 'Green', button: 'green' },
  { label: 'Red', button: 'red' },
];

/** The touchscreen's menus are small on a phone, so these work them too. */
const MENU_CONTROLS: readonly Thumb[] = [{ label: 'OK', button: 'a' }, 'arrows'];

/** All that a page shows around the device, as plain data. */
export interface Report {
  title: string;
  color: Color;
  device: Device['id'];
  phase: Phase;
  /** The same object until the menu changes. */
  menu?: Menu;
  focus: number;
  /** Goes up whenever another menu opens, and not when the same one changes. */
  visit: number;
  /** What the game is asking the player to do, if it says. */
  question?: string;
  status: string;
  announcement?: string;
  /** The same announcement is made again when this changes. */
  occasion: number;
  keys: string;
  thumbs: readonly Thumb[];
  /** Whether a hint can be asked for now; undefined in a game without hints. */
  canHint?: boolean;
  /** How fast to tick, where 1 is 60 a second. */
  tickRate: number;
}

/** What a page does to the shell, besides giving it input. */
export type HostCommand =
  | { type: 'pause' | 'resume' }
  | { type: 'focus'; index: number }
  /** `x` is where a pointer pressed the item, if one did. */
  | { type: 'activate'; index: number; x?: number };

function thumbsOf({ game, options, device, phase, isGuarded, play }: Shell): readonly Thumb[] {
  if (device === MATRIX) return MATRIX_BUTTONS;
  const own = game.thumbs?.(options) ?? [];
  if (phase === 'playing' || isGuarded) return play?.watching ? [] : own;
  // The arrows stay under the same thumb as in the game.
  return own.length > 1 && own[0] === 'arrows' ? MENU_CONTROLS.toReversed() : MENU_CONTROLS;
}

function keysLine({ game, options, keys }: Shell): string {
  const line = game.keys(options, keys);
  if (JSON.stringify(keys) === JSON.stringify(STANDARD_KEY_NAMES)) return line;
  // An author may have written the standard keys into the line, and then it could be untrue.
  return line === game.keys(options, STANDARD_KEY_NAMES) ? 'Your own keys are listed in Settings' : line;
}

export function reportOf(shell: Shell): Report {
  const { game, phase, menu, focus, visit, status, play, tickRate } = shell;
  return {
    title: game.title,
    color: game.color,
    device: shell.device.id,
    phase,
    menu,
    focus,
    visit,
    question: play?.question,
    status,
    announcement: announcementOf(shell),
    occasion: game.turnBased && play && !play.watching ? play.session.actionCount : 0,
    keys: keysLine(shell),
    thumbs: thumbsOf(shell),
    canHint: game.hasHints && phase === 'playing' && !play?.watching,
    tickRate,
  };
}

/** The game in words, for a screen reader to look up. */
export function positionOf({ game, play }: Shell): string {
  return play ? game.view.describe(play.state) : '';
}

export function runCommand(shell: Shell, order: HostCommand): void {
  if (order.type === 'activate') shell.activate(order.index, order.x);
  else if (order.type === 'focus') shell.focus = order.index;
  else if (order.type === 'pause') shell.pause();
  else if (shell.phase === 'paused') shell.resume();
}
