import { InputError, quote } from '../../common/errors.ts';
import { counted } from '../../common/wording.ts';
import type { Game } from '../../engine/game.ts';
import type { Definition } from '../../kit/definition.ts';
import { completeGame } from '../../kit/simple-game.ts';
import { exportedName, loadExportedGame } from '../../storage/exported-game.ts';
import type { ExportIdentity } from '../../storage/formats/records.ts';
import { GameStore } from '../../storage/game-store.ts';
import { App } from './app.ts';
import { ConsoleView } from './device/console-view.ts';
import { shellInPage } from './device/page-console.ts';
import { readLaunch } from './routes/address.ts';
import { notify } from './ui/notices.ts';
import { followFullScreenSetting } from './ui/screen-control.ts';

function complain(error: unknown): void {
  notify('problem', error instanceof InputError ? error.message : `The game could not go on: ${error}`);
}

/** Runs one game as a whole page, with no arcade around it. */
function playAlone(app: App, store: GameStore, loading: Promise<unknown>): void {
  addEventListener('error', ({ message }) => complain(message));
  addEventListener('unhandledrejection', ({ reason }) => complain(reason));
  const { signal } = new AbortController();
  const launch = readLaunch(store.game, new URLSearchParams(location.search));
  const view = new ConsoleView(app, shellInPage(app, store, { ...launch, loading }, signal), signal, {});
  app.page = view;
  followFullScreenSetting(app);
  document.querySelector('main')?.replaceWith(view.element);
  view.start();
}

/** One of the five. It shares its scores with an arcade on the same host. */
export function playArcadeGame(game: Game): void {
  const app = new App('tickcade');
  const store = new GameStore(app.records, game);
  playAlone(app, store, store.load());
}

/** Its scores have a database of their own, so that they never mix with the arcade's, whatever it is called. */
export function playAuthorsGame(definition: Definition, identity: ExportIdentity): void {
  const app = new App('tickcade-own');
  const game = completeGame(definition);
  const store = new GameStore(app.records, game, exportedName(game, identity.origin));
  const loading = loadExportedGame(app.records, store, identity, location.pathname).then((offer) => {
    if (offer)
      notify(
        'question',
        `This browser has ${counted(offer.count, 'score')} from a game called ${quote(game.title)}. Was that an earlier version of this one?`,
        { 'Yes, use them': () => offer.answer(true), No: () => offer.answer(false) },
      );
  });
  playAlone(app, store, loading);
}
