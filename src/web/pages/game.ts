import type { Game } from '../../core/game.ts';
import { misspellingIn, readLaunch } from '../address.ts';
import { type App, type Page, START_AT_ONCE } from '../app.ts';
import { Cabinet } from '../device/cabinet.ts';
import { KeptMachine } from '../device/kept-machine.ts';
import { Timings } from '../device/timings.ts';
import { notify } from '../page/notices.ts';
import { homeLink } from '../page/toolbar.ts';
import { GameStore } from '../storage/game-store.ts';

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
  const cabinet = new Cabinet(app, machine, signal, { start: homeLink(), tools: [timings.button], timings });
  return {
    title: `${game.title} · Tickcade`,
    element: cabinet.element,
    controls: cabinet.controls,
    interrupt: () => cabinet.interrupt(),
    get isBusy() {
      return machine.shell.play !== undefined;
    },
    start() {
      if (startsAtOnce) {
        history.replaceState(null, '');
        machine.shell.start();
      }
      cabinet.start();
      const misspelling = misspellingIn(game, query);
      if (misspelling) notify('done', misspelling);
    },
  };
}
