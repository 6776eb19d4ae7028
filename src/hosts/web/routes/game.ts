import type { Game } from '../../../engine/game.ts';
import { GameStore } from '../../../storage/game-store.ts';
import { type App, type Page, START_AT_ONCE } from '../app.ts';
import { ConsoleView } from '../device/console-view.ts';
import { KeptMachine } from '../device/kept-machine.ts';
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
  const exits = { leave: () => app.go('?'), watch: (replay: unknown) => app.go('?watch', replay) };
  const machine = new KeptMachine(
    app,
    game,
    GameStore.open(app.records, game),
    readLaunch(game, query),
    exits,
    signal,
  );
  const startsAtOnce = history.state === START_AT_ONCE;
  if (startsAtOnce || machine.shell.phase !== 'intro') await machine.ready;
  const timings = new Timings();
  const view = new ConsoleView(app, machine, signal, { start: homeLink(), tools: [timings.button], timings });
  return {
    title: `${game.title} · Tickcade`,
    element: view.element,
    controls: view.controls,
    interrupt: () => view.interrupt(),
    get isBusy() {
      return machine.shell.play !== undefined;
    },
    start() {
      if (startsAtOnce) {
        history.replaceState(null, '');
        machine.shell.start();
      }
      view.start();
      const misspelling = misspellingIn(game, query);
      if (misspelling) notify('done', misspelling);
    },
  };
}
