import { MATRIX } from '../graphics/devices.ts';
import type { Shell } from './shell.ts';

function sentence(text: string): string {
  return /[!?]$/.test(text) ? text : `${text}.`;
}

export function statusOf({ game, device, phase, menu, play, countdown, keys }: Shell): string {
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
export function announcementOf({ phase, menu, play, countdown, status }: Shell): string | undefined {
  if (phase === 'over' || countdown || (play?.watching && !menu)) return status;
  if (phase === 'intro') return '';
  return menu ? [status, menu.subtitle, ...(menu.text ?? [])].join(' ') : play?.announcement;
}
