import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { naming } from '../formats/reading.ts';
import { openReplay } from '../formats/replay-file.ts';
import { readLaunch } from './address.ts';
import { App } from './app.ts';
import { Cabinet } from './device/cabinet.ts';
import { type Exits, KeptMachine } from './device/kept-machine.ts';
import { notify } from './page/notices.ts';
import { followFullScreenSetting } from './page/screen-control.ts';

export { completeGame } from '../kit/simple-game.ts';

function complain(error: unknown): void {
  notify('problem', error instanceof InputError ? error.message : `The game could not go on: ${error}`);
}

/** Runs one game as a whole page, with no arcade around it. Its scores go into the database of that name. */
export async function playAlone(game: Game, database: string): Promise<void> {
  addEventListener('error', ({ message }) => complain(message));
  addEventListener('unhandledrejection', ({ reason }) => complain(reason));
  const app = new App(database);
  const { signal } = new AbortController();
  const exits: Exits = {
    leave() {},
    watch: async (data, shell) =>
      shell.watchReplay(
        (
          await naming('This replay is of another version of the game.', () =>
            openReplay(data, async () => game),
          )
        ).replay,
      ),
  };
  // A host may add anything to the address, so only what the game knows is read.
  const known = [...new URLSearchParams(location.search)].filter(
    ([name]) => name === 'seed' || name === 'mode' || name in game.options,
  );
  const machine = new KeptMachine(app, game, readLaunch(game, new URLSearchParams(known)), exits, signal);
  const cabinet = new Cabinet(app, machine, signal, {});
  app.page = cabinet;
  followFullScreenSetting(app);
  document.querySelector('main')?.replaceWith(cabinet.element);
  cabinet.start();
}
