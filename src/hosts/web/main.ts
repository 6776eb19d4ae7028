import { InputError } from '../../common/errors.ts';
import { loadGame } from '../../games/catalog.ts';
import { App, type Page } from './app.ts';
import { noteScreenChange } from './input/double-presses.ts';
import { goTo, onNewPage, pageData } from './page-history.ts';
import { GAME_LINK_PREFIX, LINK_PREFIX } from './routes/address.ts';
import { homePage } from './routes/home.ts';
import { problemPage } from './routes/problem.ts';
import { closeDialog } from './ui/dialog.ts';
import { dismiss, notify } from './ui/notices.ts';
import { followFullScreenSetting } from './ui/screen-control.ts';
import { Updates } from './updates.ts';

const app = new App('tickcade', goTo);
const updates = new Updates();
let current = new AbortController();
/** The errors that came from fetching a part of the site. */
const fetchErrors = new Set<unknown>();
addEventListener('vite:preloadError', ({ payload }) => fetchErrors.add(payload));

async function pageForAddress(signal: AbortSignal): Promise<Page> {
  const query = new URLSearchParams(location.search);
  const id = query.get('game');
  if (location.hash.startsWith(LINK_PREFIX) || (query.has('watch') && pageData())) {
    return (await import('./routes/viewer.ts')).viewerPage(app, signal);
  }
  if (query.has('watch'))
    throw new InputError('This address does not hold its replay. To pass one on, use Share link.');
  if (query.has('dev')) return (await import('./sandbox/dev-page.ts')).devPage(app, signal);
  if (location.hash.startsWith(GAME_LINK_PREFIX))
    return (await import('./sandbox/link-page.ts')).linkPage(app, signal);
  if (query.has('create')) return (await import('./editor/create-page.ts')).createPage(app, signal);
  if (id === null) return homePage(app, signal);
  const [game, { gamePage }] = await Promise.all([loadGame(id.toLowerCase()), import('./routes/game.ts')]);
  return gamePage(app, game, query, signal);
}

function show(page: Page): void {
  const isFirstPage = app.page === undefined;
  document.title = page.title;
  document.querySelector('main')?.replaceWith(page.element);
  app.page = page;
  noteScreenChange();
  if (!isFirstPage) {
    scrollTo(0, 0);
    // Screen readers start again from the top of the new page.
    page.element.tabIndex = -1;
    page.element.focus({ preventScroll: true });
  }
  page.start?.();
}

function failureMessage(error: unknown): string {
  if (fetchErrors.has(error))
    return 'This part of Tickcade is not on this device yet, and it could not be fetched. Connect to the internet, and reload the page.';
  return `Tickcade could not go on: ${error instanceof Error ? error.message : error}. Reloading the page may help.`;
}

function showProblem(error: unknown): void {
  current.abort();
  if (!(error instanceof InputError)) console.error(error);
  show(problemPage(error instanceof InputError ? error.message : failureMessage(error)));
}

async function route(): Promise<void> {
  current.abort();
  if (updates.isOutdated) return location.reload();
  updates.check();
  dismiss('done', 'problem');
  closeDialog();
  noteScreenChange();
  current = new AbortController();
  const { signal } = current;
  try {
    const page = await pageForAddress(signal);
    if (!signal.aborted) show(page);
  } catch (error) {
    if (!signal.aborted) showProblem(error);
  }
}

// We change pages without a reload, which would block sound again and lose records that are only in memory.
addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const address = link?.getAttribute('href');
  if (!address?.startsWith('?') || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  app.go(address, link?.dataset.start);
});
onNewPage(() => void route());
addEventListener('error', ({ error }) => error && showProblem(error));
addEventListener('unhandledrejection', ({ reason }) => notify('problem', failureMessage(reason)));
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', async (event) => {
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  if (app.page?.takeFiles) return app.page.takeFiles(files);
  for (const file of files) await (await import('./files.ts')).openFile(app, file);
});

let isOfferShown = false;
let isOfferDeclined = false;
setInterval(() => {
  const shouldOffer = updates.isReady && !isOfferDeclined && !app.page?.isBusy;
  if (shouldOffer && !isOfferShown)
    notify('update', 'A new version of Tickcade is ready.', {
      Update: () => updates.apply(),
      Later: () => {
        isOfferDeclined = true;
      },
    });
  if (!shouldOffer) dismiss('update');
  isOfferShown = shouldOffer;
}, 250);

followFullScreenSetting(app);
// Storing the whole site for offline use must not compete with the first picture.
const firstPaint = new Promise((resolve) =>
  new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }),
);
void Promise.all([route(), firstPaint]).then(() => {
  // Where there can be no service worker, as on plain HTTP, the site works all the same while online.
  if (import.meta.env.PROD && location.search !== '?dev') updates.start().catch(() => {});
});
