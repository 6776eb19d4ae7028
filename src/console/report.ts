import type { Thumb } from '../engine/input.ts';
import { STANDARD_KEY_NAMES } from '../engine/key-names.ts';
import { FULL_SPEED } from '../engine/play.ts';
import { MATRIX } from '../graphics/devices.ts';
import type { Report } from './report-schema.ts';
import type { ShellContext } from './shell-context.ts';
import { announcementOf, statusOf } from './status.ts';

const MATRIX_BUTTONS: readonly Thumb[] = [
  { label: 'Green', button: 'green' },
  { label: 'Red', button: 'red' },
];

/** The touchscreen's menus are small on a phone, so these work them too. */
const MENU_CONTROLS: readonly Thumb[] = [{ label: 'OK', button: 'a' }, 'arrows'];

function thumbsOf({ game, options, device, phase, isGuarded, play }: ShellContext): readonly Thumb[] {
  if (device === MATRIX) return MATRIX_BUTTONS;
  const own = game.thumbs?.(options) ?? [];
  if (phase === 'playing' || isGuarded) return play?.watching ? [] : own;
  // The arrows stay under the same thumb as in the game.
  return own.length > 1 && own[0] === 'arrows' ? MENU_CONTROLS.toReversed() : MENU_CONTROLS;
}

function keysLine({ game, options, preferences: { keys } }: ShellContext): string {
  const line = game.keys(options, keys);
  if (JSON.stringify(keys) === JSON.stringify(STANDARD_KEY_NAMES)) return line;
  // An author may have written the standard keys into the line, and then it could be untrue.
  return line === game.keys(options, STANDARD_KEY_NAMES) ? 'Your own keys are listed in Settings' : line;
}

export function reportOf(shell: ShellContext): Report {
  const { game, phase, menus, play, preferences } = shell;
  const status = statusOf(shell);
  return {
    title: game.title,
    color: game.color,
    device: shell.device.id,
    phase,
    menu: menus.menu,
    focus: menus.focus,
    menuNumber: menus.menuNumber,
    question: play?.question,
    status,
    announcement: announcementOf(shell, status),
    occasion: game.turnBased && play && !play.watching ? play.session.actionCount : 0,
    keys: keysLine(shell),
    thumbs: [...thumbsOf(shell)],
    canHint: game.hasHints && phase === 'playing' && !play?.watching,
    // Menus are never slowed.
    tickRate: phase === 'playing' ? preferences.speed / FULL_SPEED : 1,
  };
}
