import type { Game } from '../../../engine/game.ts';
import { GameStore } from '../../../storage/game-store.ts';
import { type App, type Page, START_AT_ONCE } from '../app.ts';
import { ConsoleView } from '../device/console-view.ts';
import { shellInPage } from '../device/page-console.ts';
import { Timings } from '../device/timings.ts';
import { notify } from '../ui/notices.ts';
import { homeLink } from '../ui/toolbar.ts';
import { misspellingIn, readLaunch } from './address.ts';

/** One of the arcade's games on its device. */
export async function gamePage(
  app: App,
  game: Game,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<Page> {
  const store = new GameStore(app.records, game);
  const shell = shellInPage(
    app,
    store,
    { ...readLaunch(game, query), loading: store.load(), hasViewer: true },
    signal,
  );
  const startsAtOnce = history.state === START_AT_ONCE;
  if (startsAtOnce || shell.phase !== 'intro') await shell.ready;
  const timings = new Timings();
  const view = new ConsoleView(app, shell, signal, { start: homeLink(), tools: [timings.button], timings });
  return {
    title: `${game.title} · Tickcade`,
    element: view.element,
    controls: view.controls,
    interrupt: () => view.interrupt(),
    get isBusy() {
      return shell.play !== undefined;
    },
    start() {
      if (startsAtOnce) {
        history.replaceState(null, '');
        shell.start();
      }
      view.start();
      const misspelling = misspellingIn(game, query);
      if (misspelling) notify('done', misspelling);
    },
  };
}
