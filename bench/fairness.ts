import { TICKS_PER_SECOND } from '../src/common/arithmetic.ts';
import { resolveOptions } from '../src/engine/options.ts';
import { Random } from '../src/engine/random.ts';
import { Session } from '../src/engine/session.ts';
import bricks from '../src/games/bricks/game.ts';
import dino from '../src/games/dino/game.ts';
import { surviveWithWindows } from '../test/support/dino-windows.ts';
import { animationMinutes } from '../test/support/ludo-animation.ts';
import { printTable } from './report.ts';

const MINUTE = 60 * TICKS_PER_SECOND;

function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function benchLudoPace(): void {
  const rows = ['original', 'table'].flatMap((mode) =>
    ['original', 'brisk', 'instant'].map((pace) => {
      const minutes = seeds(100).map((seed) => animationMinutes(seed, { mode, pace }));
      return {
        Mode: mode,
        Pace: pace,
        Mean: mean(minutes).toFixed(2),
        Longest: Math.max(...minutes).toFixed(2),
      };
    }),
  );
  printTable('Ludo: minutes of animation for one person against three Professors, over 100 seeds', rows);
}

export function benchDinoWindows(): void {
  const rows = Object.keys(dino.modes).map((mode) => {
    const survived = seeds(1000).filter((seed) => {
      const random = Random.fromSeed(seed);
      return (
        surviveWithWindows(
          dino.rules.start(resolveOptions(dino, { mode }), random, { revision: 1, progress: undefined }),
          random,
          3 * MINUTE,
        ) >=
        3 * MINUTE
      );
    });
    return { Mode: mode, 'Seeds of 1,000': survived.length };
  });
  printTable('Dino: three minutes survived with a 100 ms window for every press', rows);
}

export function benchBricksTour(): void {
  const rows = Object.keys(bricks.modes).map((mode) => {
    let longestIdle = 0;
    const games = seeds(100).map((seed) => {
      const session = new Session(bricks, { seed, options: { mode }, bot: 'auto' });
      while (session.run(1).outcome === 'playing')
        for (const { idle } of session.state.balls) longestIdle = Math.max(longestIdle, idle);
      return session;
    });
    return {
      Mode: mode,
      'Won, of 100': games.filter(({ outcome }) => outcome === 'won').length,
      'Mean minutes': mean(games.map(({ actionCount }) => actionCount / MINUTE)).toFixed(1),
      'Longest flight without a brick or the paddle, s': (longestIdle / TICKS_PER_SECOND).toFixed(1),
    };
  });
  printTable('Bricks: the automatic paddle, through every level', rows);
}
