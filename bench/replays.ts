import { setTimeout } from 'node:timers/promises';
import { at, TICKS_PER_SECOND } from '../src/common/arithmetic.ts';
import type { Game } from '../src/engine/game.ts';
import { Random } from '../src/engine/random.ts';
import { type Replay, recorded, replayOf, verifyReplay } from '../src/engine/replay.ts';
import { Session } from '../src/engine/session.ts';
import { Timeline } from '../src/engine/timeline.ts';
import bricks from '../src/games/bricks/game.ts';
import { aimAt } from '../src/games/bricks/rules.ts';
import dino from '../src/games/dino/game.ts';
import { percentile, printTable, timed } from './report.ts';

const COPIES = 15;
const MINUTE = 60 * TICKS_PER_SECOND;

/**
 * Even the slowest game of Bricks is won within an hour. To be longer, a replay first moves the paddle about
 * without serving.
 */
export function record(game: Game, minutes: number): Replay {
  const options =
    game === bricks ? { mode: 'arcade', bounce: 'mirror', capsules: false } : { mode: 'arcade' };
  const play = recorded(new Session(game, { seed: 1, options, bot: 'auto' }));
  const { session } = play;
  const wandering = game === bricks ? (minutes - 30) * MINUTE : 0;
  while (session.outcome === 'playing' && session.actionCount < minutes * MINUTE) {
    const action =
      session.actionCount < wandering ? aimAt(60 + (session.actionCount % 200)) : (session.handed() ?? 0);
    session.act(action);
    play.log?.add(action);
  }
  return replayOf(play);
}

async function heapMegabytes(): Promise<number> {
  // Collect garbage twice, because buffers are freed a moment after the collection that finds them.
  for (const _ of [1, 2]) await setTimeout(50, globalThis.gc?.());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function measure(game: Game, minutes: number): Promise<Record<string, string>> {
  const replay = record(game, minutes);
  const verify = percentile(
    [1, 2, 3].map(() => timed(() => verifyReplay(game, replay))),
    0.5,
  );
  const before = await heapMegabytes();
  // Measure several copies, because one is smaller than the normal variation in the heap's size.
  const timelines: Timeline[] = [];
  const layOut = percentile(
    Array.from({ length: COPIES }, () => timed(() => timelines.push(new Timeline(game, replay)))),
    0.5,
  );
  const memory = ((await heapMegabytes()) - before) / COPIES;
  const timeline = at(timelines, 0);
  const random = Random.fromSeed(1);
  const seeks = Array.from({ length: 300 }, () => timed(() => timeline.seek(random.below(timeline.length))));
  return {
    Game: game.title,
    Minutes: (timeline.length / MINUTE).toFixed(0),
    'File, kB': (JSON.stringify(replay).length / 1000).toFixed(0),
    'Verify, ms': verify.toFixed(0),
    'Lay out, ms': layOut.toFixed(0),
    'Worst seek, ms': Math.max(...seeks).toFixed(1),
    'Memory, MB': memory.toFixed(2),
  };
}

export async function benchReplays(): Promise<void> {
  const rows = [];
  for (const game of [dino, bricks]) for (const minutes of [30, 300]) rows.push(await measure(game, minutes));
  printTable('Long replays', rows);
}
