import type { Action, Game } from '../src/engine/game.ts';
import type { Options } from '../src/engine/options.ts';
import { Play } from '../src/engine/play.ts';
import { Session } from '../src/engine/session.ts';
import type bricks from '../src/games/bricks/game.ts';
import { CATALOG, loadGame } from '../src/games/catalog.ts';
import snake from '../src/games/snake/game.ts';
import { FOOD, FREE, SNAKE } from '../src/games/snake/rules.ts';
import { Screen } from '../src/graphics/screen.ts';
import { percentile, printTable, timed } from './report.ts';

const FRAMES = 6000;
const WARM_UP_FRAMES = 600;

interface Scenario {
  /** Starts the game where it has most to do and draw. A bot or a script plays it. */
  deal(): Session;
  /** Runs before each tick, untimed. */
  keepBusy?(play: Play): void;
}

/** A snake that winds over nine tenths of the large board, with free cells in front of its head. */
function longSnake(mode: string): Session {
  const script: Action[] = [];
  const session = new Session(snake, { seed: 1, options: { mode, cell: 10, step: 5 }, script });
  const { state } = session;
  const winding = state.cells.map((_, index) =>
    Math.floor(index / 32) % 2 ? index + 31 - 2 * (index % 32) : index,
  );
  const foods = state.cells.filter((content) => content === FOOD).length;
  state.body = winding.slice(0, 641).reverse();
  state.heading = 1;
  // The snake replaces a maze's stones, except in the last row, because it takes longer to draw.
  for (const cell of winding.slice(0, 672)) state.cells[cell] = FREE;
  for (const cell of state.body) state.cells[cell] = SNAKE;
  for (let food = 0; food < foods; food++) state.cells[645 + 4 * food] = FOOD;
  script.push(...Array<Action>(31).fill(1));
  return session;
}

function scenarioFor(game: Game, mode: string): Scenario {
  const dealt =
    (options: Partial<Options>, headStart = 0) =>
    (): Session =>
      new Session(game, { seed: 1, options: { mode, ...options }, bot: 'auto' }).run(headStart);
  if (game.id === 'snake') return { deal: () => longSnake(mode) };
  if (game.id === 'simon') return { deal: dealt({ level: 'hard', goal: 14 }, 78) };
  if (game.id === 'dino') return { deal: dealt({}, 8000) };
  if (game.id === 'ludo') return { deal: dealt({ player3: 'professor', player4: 'professor' }, 100) };
  if (mode === 'original') return { deal: dealt({}) };
  const keepBusy = (play: Play): void => {
    // Keep three balls and the laser active all the time, on the level with most bricks.
    const state = play.state as ReturnType<typeof bricks.rules.start>;
    Object.assign(state, { power: 'laser', powerTicks: 300 });
    if (state.balls.length < 3 && !state.serving)
      state.capsules.push({ kind: 'triple', x: state.paddleX, y: 210 });
  };
  return { deal: dealt({ level: 'crown' }), keepBusy };
}

function measure(game: Game, mode: string): Record<string, string> {
  const { deal, keepBusy } = scenarioFor(game, mode);
  let play = new Play(deal());
  const screen = new Screen(play.device.width, play.device.height);
  const ticks: number[] = [];
  const draws: number[] = [];
  for (let frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
    keepBusy?.(play);
    // Ask the bot for its action now, so that its thinking is not timed as part of the tick.
    const hasRunOut = play.handed() === undefined && play.session.outcome === 'playing';
    if (play.finished || hasRunOut) play = new Play(deal());
    const tick = timed(() => play.tick());
    const draw = timed(() => play.draw(screen, 0.5));
    if (frame < 0) continue;
    ticks.push(tick);
    draws.push(draw);
  }
  const both = percentile(
    ticks.map((tick, frame) => tick + (draws[frame] ?? 0)),
    0.99,
  );
  const pair = (samples: number[]): string =>
    [0.5, 0.99].map((share) => percentile(samples, share).toFixed(3)).join(' / ');
  return {
    Game: game.title,
    Mode: mode,
    'Tick, median / p99': pair(ticks),
    'Draw, median / p99': pair(draws),
    'Both, p99': `${both.toFixed(3)}${both < 1 ? '' : ' (over 1 ms)'}`,
  };
}

export async function benchFrames(): Promise<void> {
  const games = await Promise.all(CATALOG.map(({ id }) => loadGame(id)));
  const rows = games.flatMap((game) => Object.keys(game.modes).map((mode) => measure(game, mode)));
  printTable(`Milliseconds a frame, over ${FRAMES} frames of each mode at its busiest`, rows);
}
