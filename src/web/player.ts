import { InputError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { counted } from '../core/wording.ts';
import type { ExportIdentity } from '../formats/records.ts';
import { openReplay } from '../formats/replay-file.ts';
import type { Definition } from '../kit/definition.ts';
import { completeGame } from '../kit/simple-game.ts';
import { readLaunch } from './address.ts';
import { App } from './app.ts';
import { Cabinet } from './device/cabinet.ts';
import { type Exits, KeptMachine } from './device/kept-machine.ts';
import { notify } from './page/notices.ts';
import { followFullScreenSetting } from './page/screen-control.ts';
import { openExportedGame } from './storage/exported-game.ts';
import { GameStore } from './storage/game-store.ts';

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
  const cabinet = new Cabinet(app, machine, signal, {});
  app.page = cabinet;
  followFullScreenSetting(app);
  document.querySelector('main')?.replaceWith(cabinet.element);
  cabinet.start();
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
