import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import { figure, progressBar, scoreTable, winTable } from '../../../authoring/tournament/tables.ts';
import {
  addTally,
  emptyTally,
  histogramOf,
  shareInterval,
  summarizeScores,
  type Tally,
} from '../../../authoring/tournament/tally.ts';
import { optionsFor } from '../../../authoring/tournament/tournament.ts';
import { clamp } from '../../../common/arithmetic.ts';
import { InputError } from '../../../common/errors.ts';
import { MAX_PLAY_LENGTH } from '../../../engine/action-log.ts';
import type { Game } from '../../../engine/game.ts';
import { FULL_SPEED } from '../../../engine/play.ts';
import { withErrorPrefix } from '../../../storage/formats/reading.ts';
import { categoryName } from '../../../storage/scores.ts';
import { explainFileError } from '../files/files.ts';
import { writeReplays } from '../files/replay-folder.ts';
import { gameFrom, programsIn, sourceOf, withBlame } from '../games.ts';
import { type Batch, BatchPlayer, type BatchResult, type Plan } from '../workers/batch-player.ts';

interface SimOptions {
  bot: string[];
  games: number;
  seed: number;
  set?: Record<string, string>;
  jobs?: number;
  limit?: number;
  record?: string;
  json?: boolean;
}

/** The time that a batch should take. Shorter batches cost more to send; longer ones leave threads idle at the end. */
const BATCH_MS = 40;
/** Worker threads start only after this long, because a shorter run would end before they were ready. */
const ALONE_MS = 60;
const BATCHES_AHEAD = 8;

async function startPool(plan: Plan, threads: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  const filename = new URL('sim-worker.js', import.meta.url).href;
  return new Tinypool({
    filename,
    workerData: plan,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
  });
}

/** Results are read in order, so the same failing game is reported first for any number of jobs. */
async function playAll(
  plan: Plan,
  runner: BatchPlayer,
  games: number,
  jobs: number,
  onProgress: (done: number) => void,
): Promise<Tally> {
  const total = emptyTally(plan.bots.length);
  const pending: Promise<BatchResult>[] = [];
  let pool: Tinypool | undefined;
  let handedOut = 0;
  let size = 1;
  let spentMs = 0;
  try {
    while (total.games < games) {
      if (jobs > 1 && spentMs > ALONE_MS) pool ??= await startPool(plan, Math.min(jobs, games - handedOut));
      while (handedOut < games && pending.length < (pool ? BATCHES_AHEAD * jobs : 1)) {
        const batch: Batch = { first: handedOut, count: Math.min(size, games - handedOut) };
        pending.push(
          (pool?.run(batch) ?? runner.play(batch)).catch(({ message }: Error) => ({
            recordings: [],
            errorMessage: message,
          })),
        );
        handedOut += batch.count;
      }
      const result = await pending.shift();
      if (result && plan.record !== undefined) await writeReplays(plan.record, result.recordings);
      if (!result || 'errorMessage' in result) throw new InputError(result?.errorMessage);
      addTally(total, result.tally);
      spentMs += result.ms;
      size = clamp(Math.floor((result.tally.games * BATCH_MS) / result.ms), 1, 4 * result.tally.games);
      onProgress(total.games);
    }
    return total;
  } finally {
    await pool?.destroy();
  }
}

function jsonReport(game: Game, { bots, terms }: Plan, tally: Tally, seconds: number): string {
  const { games, wins, actions, outcomes } = tally;
  const { mean, margin, median, lowest, highest } = summarizeScores(tally);
  return JSON.stringify({
    game: game.id,
    options: terms.options,
    bots: bots.map(({ name }) => name),
    seed: terms.seed,
    limit: terms.limit,
    games,
    seconds,
    actions,
    won: outcomes.won,
    lost: outcomes.lost,
    unfinished: outcomes.playing,
    meanScore: mean,
    meanScoreMargin: margin,
    medianScore: median,
    lowestScore: lowest,
    highestScore: highest,
    histogram: histogramOf(tally),
    ...(game.seats && { wins, winIntervals: wins.map((count) => shareInterval(count, games)) }),
  });
}

async function simulate(game: Game, sources: Pick<Plan, 'game' | 'bots'>, given: SimOptions): Promise<void> {
  const { games, seed, record, jobs = availableParallelism() } = given;
  const options = optionsFor(game, sources.bots.length, given.set ?? {});
  const limit = given.limit ?? game.tenMinutes?.(options) ?? MAX_PLAY_LENGTH;
  const hasAuthorCode = programsIn([sources.game, ...sources.bots.map(({ source }) => source)]).length > 0;
  const plan: Plan = { ...sources, record, hasAuthorCode, terms: { options, seed, limit } };
  const runner = await BatchPlayer.start(plan, game);
  if (record !== undefined)
    await withErrorPrefix(`${record} cannot be made.`, () =>
      mkdir(record, { recursive: true }).catch(explainFileError),
    );

  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const showLine = (text: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`));
  const tally = await playAll(
    plan,
    runner,
    games,
    jobs,
    (done) => process.stderr.isTTY && showLine(progressBar(done, games, elapsed())),
  ).finally(() => showLine(''));
  const seconds = elapsed();
  if (given.json) return console.log(jsonReport(game, plan, tally, seconds));

  const isContest = sources.bots.length > 1;
  const name = categoryName(game, {
    options: isContest ? { mode: 'original', ...given.set } : options,
    speed: FULL_SPEED,
  });
  const [only] = given.bot;
  const players = isContest
    ? ''
    : `by ${only === 'auto' && !game.bots.auto ? 'random, for want of an auto,' : only} `;
  const lines = [
    `${game.title} (${name}): ${figure(games)} ${games === 1 ? 'game' : 'games'} ${players}from seed ${seed}, in ${figure(seconds, 2)} s.`,
    '',
    ...(runner.tournament.countsWins ? winTable(tally, given.bot) : scoreTable(tally)),
    ...(game.hasKeysPerSeat && !runner.tournament.countsWins
      ? ['This bot played every seat. To count wins, list one for each, as in --bot auto,random.']
      : []),
    ...(tally.outcomes.playing > 0 ? [`An unfinished game was stopped after ${figure(limit)} actions.`] : []),
    ...(record === undefined ? [] : [`The replays are in ${record}`]),
  ];
  console.log(lines.join('\n'));
}

export async function sim(name: string, options: SimOptions): Promise<void> {
  const source = await sourceOf(name);
  const game = await gameFrom(source);
  const bots = await Promise.all(
    options.bot.map(async (bot) => ({ name: bot, source: await sourceOf(bot) })),
  );
  await withBlame([source], () => simulate(game, { game: source, bots }, options));
}
