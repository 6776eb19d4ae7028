import { Tinypool } from 'tinypool';
import { gameFrom } from './games.ts';
import { type Batch, type BatchResult, type Plan, Runner } from './sim-runner.ts';

const plan: Plan = Tinypool.workerData;
let runner: Promise<Runner> | undefined;

/** A worker thread's task. */
export default async function playBatch(batch: Batch): Promise<BatchResult> {
  runner ??= gameFrom(plan.game, true).then((game) => Runner.start(plan, game));
  return (await runner).play(batch);
}
