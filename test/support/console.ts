import type { Tone } from '../../src/audio/tone.ts';
import { InputDriver, type Playable } from '../../src/authoring/input-driver.ts';
import { InputError } from '../../src/common/errors.ts';
import type { Request } from '../../src/console/requests.ts';
import { Shell, type ShellSetup } from '../../src/console/shell.ts';
import type { Game } from '../../src/engine/game.ts';
import type { Input } from '../../src/engine/input.ts';
import { fillOptions, type Options } from '../../src/engine/options.ts';
import { CATALOG, loadGame } from '../../src/games/catalog.ts';
import type { Device } from '../../src/graphics/devices.ts';
import type { Result, Unfinished } from '../../src/storage/scores.ts';

export const games: Record<string, Game> = Object.fromEntries(
  await Promise.all(CATALOG.map(async ({ id }) => [id, await loadGame(id)])),
);

interface OpenConsole {
  shell: Shell;
  hands: InputDriver<Playable>;
  requests: Request[];
  labels(): string[];
  tap(...labels: string[]): void;
  keyTo(label: string): void;
  last(type: Request['type']): Request | undefined;
}

type Setup = Omit<Partial<ShellSetup>, 'options'> & {
  options?: Partial<Options>;
  results?: Result[];
  unfinished?: Unfinished[];
};

/** A shell with a host that keeps what it is asked to. */
export function openConsole(
  which: string | Game,
  { options, results = [], unfinished = [], ...setup }: Setup = {},
): OpenConsole {
  const game = typeof which === 'string' ? games[which] : which;
  if (!game) throw new InputError(`There is no game ${which}.`);
  const shell = new Shell(game, { entropy: 1, options: options && fillOptions(game, options), ...setup });
  const requests: Request[] = [];
  const remember = (): void =>
    shell.remember(
      results,
      results.map(({ id }) => id),
    );
  const tick = (input: Input): Tone[] => {
    const tones = shell.tick(input);
    for (const request of shell.takeRequests()) {
      if (request.type !== 'stopSound') requests.push(request);
      if (request.type !== 'saveResult') continue;
      results.push({ ...request.result, id: `r${results.length}`, endedAt: 1e12 + results.length });
      remember();
    }
    return tones;
  };
  remember();
  shell.offer(unfinished);
  const hands = new InputDriver<Playable>({
    get device(): Device {
      return shell.device;
    },
    tick,
    draw: (screen) => shell.draw(screen),
  });
  const labels = (): string[] => shell.menu?.items.map(({ label }) => label) ?? [];
  const missing = (label: string): never => {
    throw new Error(`${label} cannot be reached among: ${labels()}.`);
  };
  return {
    shell,
    hands,
    requests,
    labels,
    tap(...names) {
      for (const name of names) {
        const { box } = shell.menu?.items.find(({ label }) => label === name) ?? missing(name);
        hands.tap(box.x + 3, box.y + 3);
      }
    },
    keyTo(name) {
      for (let presses = 0; labels()[shell.focus] !== name; presses++) {
        if (presses === 12) missing(name);
        hands.press(shell.menu?.items[shell.focus]?.valueWidth ? 'down' : 'right');
      }
    },
    last: (type) => requests.findLast((request) => request.type === type),
  };
}
