import { CATALOG, type Listing, loadGame } from '../../../games/catalog.ts';
import { TOUCHSCREEN } from '../../../graphics/devices.ts';
import { isWorthKeeping, WORTH_KEEPING } from '../../../storage/keys.ts';
import type { App, Page } from '../app.ts';
import { Display } from '../device/display.ts';
import { runFrames } from '../device/frames.ts';
import { button, cssColor, el } from '../ui/dom.ts';
import { filePicker } from '../ui/file-picker.ts';
import { KeepAdvice } from '../ui/keep-advice.ts';
import { pixelText } from '../ui/pixels.ts';

/** A picture starts a little way into its game, where there is more to see. */
const HEAD_START_TICKS = 420;

async function playIn(
  app: App,
  card: HTMLElement,
  display: Display,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const [game, { Demo }] = await Promise.all([loadGame(id), import('../../../engine/demo.ts')]);
  if (signal.aborted) return;
  const demo = new Demo(game, game.showcase, Math.floor(Math.random() * 1e6));
  for (let tick = 0; tick < HEAD_START_TICKS; tick++) demo.tick();
  card.style.setProperty('--accent', cssColor(game.color));
  let isVisible = true;
  const observer = new IntersectionObserver((entries) => {
    isVisible = entries.at(-1)?.isIntersecting ?? true;
  });
  observer.observe(card);
  signal.addEventListener('abort', () => observer.disconnect());
  runFrames(
    {
      tick: () => isVisible && !app.calm && demo.tick(),
      draw: (blend) => isVisible && display.show(demo.play, app.calm ? 1 : blend),
    },
    signal,
  );
}

function cardFor(app: App, { id, title, blurb }: Listing, signal: AbortSignal): HTMLElement {
  const display = new Display(app, TOUCHSCREEN);
  const card = el(
    'a',
    { class: 'card', href: `?game=${id}` },
    el('div', { class: 'picture' }, display.element),
    el('h2', {}, pixelText(title)),
    el('p', {}, blurb),
  );
  // Without its picture a card still leads to its game, and that page says what is wrong.
  playIn(app, card, display, id, signal).catch(() => {});
  return el('li', {}, card);
}

export function homePage(app: App, signal: AbortSignal): Page {
  const saveBackup = async (): Promise<void> => (await import('../files.ts')).exportBackup(app);
  const opener = (label: string): HTMLElement =>
    filePicker(label, async (file) => (await import('../files.ts')).openFile(app, file));
  const advice = new KeepAdvice(
    app.persistence,
    'This browser may delete your scores and drafts. Export a backup now and then',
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
      el('p', {}, 'Five small games, first written for microcontrollers.'),
    ),
    el('ul', { class: 'cards' }, ...CATALOG.map((listing) => cardFor(app, listing, signal))),
    el(
      'div',
      { class: 'actions' },
      el('a', { class: 'plain bright', href: '?create' }, 'Create a game'),
      button({ class: 'plain' }, () => void app.openSettings(), 'Settings'),
      opener('Open a replay'),
      button({ class: 'plain' }, saveBackup, 'Export backup'),
      opener('Import backup'),
    ),
    advice.element,
  );
  return { title: 'Tickcade', element, start: () => void advise() };
}
