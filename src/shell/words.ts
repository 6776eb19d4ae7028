import { MATRIX } from '../devices/devices.ts';
import type { Shell } from './shell.ts';

function sentence(text: string): string {
  return /[!?]$/.test(text) ? text : `${text}.`;
}

export function statusOf({ game, device, phase, menu, play, countdown }: Shell): string {
  if (countdown) return 'Get ready.';
  if (!menu) return play?.status ?? '';
  if (phase === 'over') {
    const result = [menu.title, menu.subtitle ?? '', ...(menu.text ?? [])].map(sentence).join(' ');
    return device === MATRIX ? `${result} Either button: new game.` : result;
  }
  if (menu.look === 'dialog') return sentence(menu.title);
  return `${game.title}: ${menu.look === 'title' ? 'main menu' : menu.title}.`;
}

export function announcementOf({ phase, menu, play, countdown, status }: Shell): string | undefined {
  if (phase === 'over' || countdown) return status;
  if (phase === 'intro') return '';
  return menu ? [status, menu.subtitle, ...(menu.text ?? [])].join(' ') : play?.announcement;
}
