import { CATALOG } from '../../../games/catalog.ts';
import { isWorthKeeping, WORTH_KEEPING } from '../../../storage/keys.ts';
import type { App, Page } from '../app.ts';
import { closeDialog } from '../ui/dialog.ts';
import { button, el } from '../ui/dom.ts';
import { filePicker } from '../ui/file-picker.ts';
import { KeepAdvice } from '../ui/keep-advice.ts';
import { icon, pixelText } from '../ui/pixels.ts';
import { homeCard } from './home-card.ts';

/** Settings closes first, since it would hide the notice that says how it went. */
async function fileActions(): Promise<typeof import('../files.ts')> {
  closeDialog();
  return import('../files.ts');
}

function opener(app: App, label: string): HTMLElement {
  return filePicker(label, async (file) => (await fileActions()).openFile(app, file));
}

function backupRow(app: App): HTMLElement {
  const save = async (): Promise<void> => (await fileActions()).exportBackup(app);
  return el(
    'div',
    { class: 'backup' },
    el('p', {}, 'Backup', el('small', {}, 'Scores, replays, unfinished games, drafts and settings')),
    el(
      'div',
      { class: 'actions' },
      button({ class: 'plain' }, save, 'Export backup'),
      opener(app, 'Import backup'),
    ),
  );
}

export function homePage(app: App, signal: AbortSignal): Page {
  const advice = new KeepAdvice(
    app.persistence,
    'This browser may delete your scores and drafts. Export a backup in Settings now and then',
  );
  const advise = async (): Promise<void> => {
    const keys = await Promise.all(WORTH_KEEPING.map((prefix) => app.records.keys(prefix)));
    await advice.update(keys.flat().length > 0);
  };
  app.records.watch((keys) => keys.some(isWorthKeeping) && void advise(), signal);
  const element = el(
    'main',
    { class: 'home' },
    el(
      'header',
      {},
      el('h1', {}, pixelText('TICKCADE')),
      el('a', { class: 'plain bright', href: '?create', 'aria-label': 'Create a game' }, 'Create'),
      button(
        { class: 'tool', 'aria-label': 'Settings', title: 'Settings' },
        () => void app.openSettings(),
        icon('settings'),
      ),
      el('p', {}, 'Five small games, first written for microcontrollers.'),
    ),
    el('ul', { class: 'cards' }, ...CATALOG.map((listing) => homeCard(app, listing, signal))),
    el('footer', {}, opener(app, 'Open a replay'), advice.element),
  );
  return { title: 'Tickcade', element, start: () => void advise(), ownSettings: () => [backupRow(app)] };
}
