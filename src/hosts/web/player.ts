import { InputError, quote } from '../../common/errors.ts';
import { counted } from '../../common/wording.ts';
import type { Game } from '../../engine/game.ts';
import type { Definition } from '../../kit/definition.ts';
import { completeGame } from '../../kit/simple-game.ts';
import { openExportedGame } from '../../storage/exported-game.ts';
import type { ExportIdentity } from '../../storage/formats/records.ts';
import { openReplay } from '../../storage/formats/replay-file.ts';
import { GameStore } from '../../storage/game-store.ts';
import { App } from './app.ts';
import { ConsoleView } from './device/console-view.ts';
import { type Exits, KeptMachine } from './device/kept-machine.ts';
import { readLaunch } from './routes/address.ts';
import { notify } from './ui/notices.ts';
import { followFullScreenSetting } from './ui/screen-control.ts';

function complain(error: unknown): void {
  notify('problem', error instanceof InputError ? error.message : `The game could not go on: ${error}`);
}

/** Runs one game as a whole page, with no arcade around it. */
function playAlone(app: App, game: Game, store: Promise<GameStore>): void {
  addEventListener('error', ({ message }) => complain(message));
  addEventListener('unhandledrejection', ({ reason }) => complain(reason));
  const { signal } = new AbortController();
  const exits: Exits = {
    leave() {},
    watch: (data, shell) =>
      openReplay(data, async () => game).then(
        ({ replay }) => shell.watchReplay(replay),
        () => notify('problem', 'This replay is of another version of the game, so it cannot be played.'),
      ),
  };
  const machine = new KeptMachine(
    app,
    game,
    store,
    readLaunch(game, new URLSearchParams(location.search)),
    exits,
    signal,
  );
  const view = new ConsoleView(app, machine, signal, {});
  app.page = view;
  followFullScreenSetting(app);
  document.querySelector('main')?.replaceWith(view.element);
  view.start();
}

/** One of the five. It shares its scores with an arcade on the same host. */
export function playArcadeGame(game: Game): void {
  const app = new App('tickcade');
  playAlone(app, game, GameStore.open(app.records, game));
}

/** Its scores have a database of their own, so that they never mix with the arcade's, whatever it is called. */
export function playAuthorsGame(definition: Definition, identity: ExportIdentity): void {
  const app = new App('tickcade-own');
  const game = completeGame(definition);
  const opening = openExportedGame(app.records, game, identity, location.pathname).then(
    ({ store, offer }) => {
      if (offer)
        notify(
          'question',
          `This browser has ${counted(offer.count, 'score')} from a game called ${quote(game.title)}. Was that an earlier version of this one?`,
          { 'Yes, use them': () => offer.answer(true), No: () => offer.answer(false) },
        );
      return store;
    },
  );
  playAlone(app, game, opening);
}
