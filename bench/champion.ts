import type { Bot } from '../src/engine/game.ts';
import type { Player } from '../src/engine/seating.ts';
import type { LudoState } from '../src/games/ludo/rules.ts';
import { SEATS } from '../src/games/ludo/track.ts';
import { built } from './built.ts';
import { percentile, printTable } from './report.ts';
import { sim } from './simulation.ts';

const GAMES = 500;

const { Session } = await built<typeof import('../src/kit/index.ts')>('index');
const { default: ludo } = await built<typeof import('../src/games/ludo/game.ts')>('game-ludo');
const { champion, professor } = ludo.bots as Record<'champion' | 'professor', Bot<LudoState>>;

/** The milliseconds that each of the Champion's choices took, with Professors in the other seats. */
function decisionTimes(players: number, mode: string): number[] {
  const times: number[] = [];
  const timedChampion: Bot<LudoState> = (random) => {
    const choose = champion(random, 0);
    return (state) => {
      const start = performance.now();
      const action = choose(state);
      if (state.die > 0) times.push(performance.now() - start);
      return action;
    };
  };
  const options = { mode, ...ludo.seats?.optionsFor?.(players) };
  for (let seed = 1; seed <= GAMES; seed++) {
    const seated = SEATS.map(
      (seat): Player => ({ playedBy: 'bot', bot: seat === seed % players ? timedChampion : professor }),
    );
    new Session(ludo, { seed, options, players: seated }).run();
  }
  return times;
}

export function benchChampion(): void {
  const tables = [
    [4, 'original'],
    [2, 'original'],
    [4, 'table'],
  ] as const;
  const rows = tables.map(([players, mode]) => {
    const times = decisionTimes(players, mode);
    const bots = ['champion', ...Array<string>(players - 1).fill('professor')].join();
    const { seconds } = sim('ludo', '--bot', bots, '--set', `mode=${mode}`, '--games', GAMES, '--jobs', 1);
    return {
      Mode: mode,
      Professors: players - 1,
      'Choices a game': (times.length / GAMES).toFixed(1),
      'A whole game in `sim`, ms': ((1000 * seconds) / GAMES).toFixed(1),
      '99th percentile choice, ms': percentile(times, 0.99).toFixed(2),
      'Slowest choice, ms': percentile(times, 1).toFixed(2),
    };
  });
  printTable(`Ludo: the Champion's thought over ${GAMES} games; the first row includes warming up`, rows);
}
