import type { Game } from '../../../engine/game.ts';
import type { App, Page } from '../app.ts';
import { ConsoleView } from '../device/console-view.ts';
import { shellInPage } from '../device/page-console.ts';
import { Timings } from '../device/timings.ts';
import { pageData, setPageData } from '../page-history.ts';
import { notify } from '../ui/notices.ts';
import { homeLink } from '../ui/toolbar.ts';
import { misspellingIn, readLaunch, type StartChoice } from './address.ts';
import { takeStore } from './game-stores.ts';

/** One of the arcade's games on its device. */
export async function gamePage(
  app: App,
  game: Game,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<Page> {
  const start = pageData() as StartChoice | undefined;
  // A reload, or Back from a replay, leads to the menu.
  if (start) setPageData(undefined);
  const launch = start && start !== 'linked' ? {} : readLaunch(game, query);
  const { store, loading } = takeStore(app, game);
  const shell = shellInPage(
    app,
    store,
    { ...launch, loading, hasViewer: true, ...(start && { intro: false }) },
    signal,
  );
  if (shell.phase !== 'intro') await shell.ready;
  if (start === 'linked') shell.start();
  else if (start) await shell.startQuickly(start);
  const timings = new Timings();
  const view = new ConsoleView(app, shell, signal, { start: homeLink(), timings });
  return {
    title: `${game.title} · Tickcade`,
    element: view.element,
    controls: view.controls,
    interrupt: () => view.interrupt(),
    ownSettings: () => [timings.settingsRow()],
    get isBusy() {
      return shell.play !== undefined;
    },
    start() {
      view.start();
      const misspelling = misspellingIn(game, query);
      if (misspelling) notify('done', misspelling);
    },
  };
}
