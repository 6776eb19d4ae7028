import { referee } from '../test/support/snake-referee.ts';
import { built } from './built.ts';
import { printTable } from './report.ts';

const { createPilot } = await built<typeof import('../src/games/snake/public.ts')>('snake');

const BOARD = { width: 30, height: 30 };
const GAMES = 300;
/** The pilot was tuned on other seeds, so these give a fair test. */
const FIRST_SEED = 100_001;

export function benchPilot(): void {
  const before = process.cpuUsage();
  const games = Array.from({ length: GAMES }, (_, index) =>
    referee(createPilot(BOARD), { ...BOARD, seed: FIRST_SEED + index }),
  );
  const { user, system } = process.cpuUsage(before);
  const wins = games.filter(({ ending }) => ending === 'filled').map(({ steps }) => steps);
  const mean = wins.reduce((sum, steps) => sum + steps, 0) / wins.length;
  const variance = wins.reduce((sum, steps) => sum + (steps - mean) ** 2, 0) / (wins.length - 1);
  const margin = 1.96 * Math.sqrt(variance / wins.length);
  printTable(`Snake: the pilot on 30x30 by the record's rules, over ${GAMES} seeds from ${FIRST_SEED}`, [
    {
      Losses: GAMES - wins.length,
      'Mean steps': mean.toFixed(0),
      '95% interval': `${(mean - margin).toFixed(0)} to ${(mean + margin).toFixed(0)}`,
      'CPU seconds a game': ((user + system) / 1e6 / GAMES).toFixed(2),
    },
  ]);
}
