import type { Thumb } from '../engine/input.ts';
import { STANDARD_KEY_NAMES } from '../engine/key-names.ts';
import { FULL_SPEED } from '../engine/play.ts';
import { MATRIX } from '../graphics/devices.ts';
import { levelsOf } from './back.ts';
import type { Report } from './report-schema.ts';
import type { ShellContext } from './shell-context.ts';
import { announcementOf, statusOf } from './status.ts';

const MATRIX_BUTTONS: readonly Thumb[] = [
  { label: 'Green', button: 'green' },
  { label: 'Red', button: 'red' },
];

function thumbsOf({ game, options, device, phase, play }: ShellContext): readonly Thumb[] {
  if (device === MATRIX) return MATRIX_BUTTONS;
  // They stay after the end, because they play again.
  const isPlayers = !play?.watching && (phase === 'playing' || phase === 'over');
  return (isPlayers && game.thumbs?.(options)) || [];
}

function isSurface(thumb: Thumb): thumb is { surface: string } {
  return typeof thumb === 'object' && 'surface' in thumb;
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
  const thumbs = thumbsOf(shell);
  const isShared = game.hasKeysPerSeat && phase === 'playing' && play?.watching === false;
  const players = isShared
    ? play.session.seating.taken(play.state).filter((seat) => play.isLocal(seat)).length
    : 1;
  const takesAnyTouch = phase === 'over' || shell.isHeld || (phase === 'playing' && play?.watching === true);
  return {
    title: game.title,
    color: game.color,
    device: shell.device.id,
    phase,
    menu: menus.menu,
    focus: menus.focus,
    menuNumber: menus.menuNumber,
    levels: levelsOf(shell),
    question: play?.question,
    status,
    announcement: announcementOf(shell, status),
    occasion: game.turnBased && play && !play.watching ? play.session.actionCount : 0,
    keys: keysLine(shell),
    thumbs: thumbs.map((thumb) =>
      isSurface(thumb) && phase === 'over' ? { surface: 'Tap to play again' } : thumb,
    ),
    hasThumbsForTwo: players > 1 && game.hasThumbsForTwo?.() === true,
    players,
    needsThumbs: phase === 'playing' && !game.hasOptionalThumbs && !thumbs.every(isSurface),
    hasSurface: shell.device !== MATRIX && (takesAnyTouch || thumbs.some(isSurface)),
    canHint: game.hasHints && phase === 'playing' && !play?.watching,
    // Menus are never slowed.
    tickRate: phase === 'playing' ? preferences.speed / FULL_SPEED : 1,
  };
}
