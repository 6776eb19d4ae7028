import { InputDriver, type Playable } from '../../src/authoring/input-driver.ts';
import { InputError } from '../../src/common/errors.ts';
import type { GameConsole, HostRequest } from '../../src/console/host-interface.ts';
import { Shell, type ShellSetup } from '../../src/console/shell.ts';
import type { Game } from '../../src/engine/game.ts';
import { fillOptions, type Options } from '../../src/engine/options.ts';
import { CATALOG, loadGame } from '../../src/games/catalog.ts';
import type { Device } from '../../src/graphics/devices.ts';
import type { ResultRecord } from '../../src/storage/formats/records.ts';
import { GameStore } from '../../src/storage/game-store.ts';
import { MemoryProfile } from './memory-profile.ts';

export const games: Record<string, Game> = Object.fromEntries(
  await Promise.all(CATALOG.map(async ({ id }) => [id, await loadGame(id)])),
);

function gameFor(which: string | Game): Game {
  const game = typeof which === 'string' ? games[which] : which;
  if (!game) throw new InputError(`There is no game ${which}.`);
  return game;
}

/** A host for tests. It keeps the console's tones in the driver, and its other requests in `requests`. */
export function drive(gameConsole: GameConsole, requests: HostRequest[] = []): InputDriver<Playable> {
  return new InputDriver<Playable>({
    get device(): Device {
      return gameConsole.device;
    },
    tick(input) {
      gameConsole.tick(input);
      const taken = gameConsole.takeRequests();
      requests.push(...taken.filter(({ type }) => type !== 'playTones' && type !== 'stopSound'));
      return taken.flatMap((request) => (request.type === 'playTones' ? request.tones : []));
    },
    draw: (screen) => gameConsole.draw(screen, 1),
  });
}

interface OpenConsole {
  shell: Shell;
  hands: InputDriver<Playable>;
  requests: HostRequest[];
  profile: MemoryProfile;
  labels(): string[];
  tap(...labels: string[]): void;
  keyTo(label: string): void;
}

type Setup = Omit<Partial<ShellSetup>, 'options'> & {
  options?: Partial<Options>;
  profile?: MemoryProfile;
  results?: ResultRecord[];
  isUpright?: boolean;
};

/** A shell on a profile, which is empty unless given. With one given, wait for `shell.ready`. */
export function openConsole(
  which: string | Game,
  { options, profile: given, results = [], isUpright = false, ...setup }: Setup = {},
): OpenConsole {
  const game = gameFor(which);
  const profile = given ?? new MemoryProfile();
  const store = new GameStore(profile.openTab(), game);
  for (const result of results) {
    store.results.set(result.id, result);
    store.replayIds.add(result.id);
  }
  const shell = new Shell(store, {
    entropy: 1,
    options: options && fillOptions(game, options),
    loading: given && store.load(),
    ...setup,
  });
  shell.preferences = { ...shell.preferences, isUpright };
  const requests: HostRequest[] = [];
  const hands = drive(shell, requests);
  const { menus } = shell;
  const labels = (): string[] => menus.menu?.items.map(({ label }) => label) ?? [];
  const missing = (label: string): never => {
    throw new Error(`${label} cannot be reached among: ${labels()}.`);
  };
  return {
    shell,
    hands,
    requests,
    profile,
    labels,
    tap(...names) {
      for (const name of names) {
        const { box } = menus.menu?.items.find(({ label }) => label === name) ?? missing(name);
        hands.tap(box.x + 3, box.y + 3);
      }
    },
    keyTo(name) {
      for (let presses = 0; labels()[menus.focus] !== name; presses++) {
        if (presses === 12) missing(name);
        hands.press(menus.menu?.items[menus.focus]?.valueWidth ? 'down' : 'right');
      }
    },
  };
}

/** Finished games with these scores, oldest first. */
export function resultsOf(id: string, scores: number[], options: Partial<Options> = {}): ResultRecord[] {
  return scores.map((score, index) => ({
    version: 1,
    game: id,
    id: `g${score}-${index}`,
    endedAt: 1.8e12 + index * 1e7,
    options: fillOptions(gameFor(id), options),
    speed: 100,
    score,
    verdict: 'Yellow wins',
  }));
}
