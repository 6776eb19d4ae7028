import { Tinypool } from 'tinypool';
import { gameFrom } from '../games.ts';
import { type Batch, BatchPlayer, type BatchResult, type Plan } from './batch-player.ts';

const plan: Plan = Tinypool.workerData;
let runner: Promise<BatchPlayer> | undefined;

/** A worker thread's task. */
export default async function playBatch(batch: Batch): Promise<BatchResult> {
  runner ??= gameFrom(plan.game, true).then((game) => BatchPlayer.start(plan, game));
  return (await runner).play(batch);
}
