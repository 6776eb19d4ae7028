import { MATRIX } from '../graphics/devices.ts';
import type { ShellContext } from './shell-context.ts';

function sentence(text: string): string {
  return /[!?]$/.test(text) ? text : `${text}.`;
}

/** What to do while the console waits for the first press. */
export function heldPrompt({ game, options, device, play, preferences: { keys } }: ShellContext): string[] {
  const press = device === MATRIX ? 'Press either button' : `Tap or press ${keys.a}`;
  return [game.touchHelp?.(options) ?? '', `${press} to ${play?.fresh ? 'start' : 'go on'}`].filter(Boolean);
}

export function statusOf(shell: ShellContext): string {
  const { game, device, phase, menus, play, countdown, preferences } = shell;
  const { menu } = menus;
  const { keys } = preferences;
  if (shell.isHeld) return heldPrompt(shell).map(sentence).join(' ');
  if (countdown) return 'Get ready.';
  if (!menu)
    return play?.watching
      ? `Watching. Tap or press ${device === MATRIX ? keys.green : keys.a} for the menu.`
      : (play?.status ?? '');
  if (phase === 'over') {
    const result = [menu.title, menu.subtitle ?? '', ...(menu.text ?? [])].map(sentence).join(' ');
    return device === MATRIX && !play?.watching ? `${result} Either button: new game.` : result;
  }
  if (menu.look === 'dialog') return sentence(menu.title);
  return `${game.title}: ${menu.look === 'title' ? 'main menu' : menu.title}.`;
}

/** What a screen reader should say at once; undefined if the status line will do, now and then. */
export function announcementOf(
  { phase, menus, play, countdown, isHeld }: ShellContext,
  status: string,
): string | undefined {
  const { menu } = menus;
  if (phase === 'over' || countdown || isHeld || (play?.watching && !menu)) return status;
  if (phase === 'intro') return '';
  return menu ? [status, menu.subtitle, ...(menu.text ?? [])].join(' ') : play?.announcement;
}
