import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBot } from '../core/bots.ts';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Replay } from '../core/replay.ts';
import { replayText } from '../formats/replay-file.ts';
import * as minder from '../node/minder.ts';
import { adopted } from '../sim/own-bots.ts';
import type { Tally } from '../sim/tally.ts';
import { type Entrant, GameFault, type Terms, Tournament } from '../sim/tournament.ts';
import { CHANCE, forbidding } from '../workshop/forbidden.ts';
import { programsIn, type Source } from './games.ts';

/** A whole run, as plain data that a worker thread can be given. */
export interface Plan {
  game: Source;
  bots: { name: string; source: Source }[];
  terms: Terms;
  /** Some of the code is a user's own. */
  isRefereed: boolean;
  /** The folder for replays. */
  record: string | undefined;
}

export interface Batch {
  first: number;
  count: number;
}

export type BatchResult = { tally: Tally; ms: number } | { complaint: string };

/** A different replay of the same seed, from an earlier run, is left as it is. */
function writeReplay(folder: string, replay: Replay, copy = 1): void {
  const file = join(folder, `${replay.game}-seed-${replay.seed}${copy > 1 ? `-${copy}` : ''}.json`);
  const text = replayText(replay);
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'EEXIST') throw new InputError(`A replay cannot be written: ${message}`);
    if (readFileSync(file, 'utf8') !== text) writeReplay(folder, replay, copy + 1);
  }
}

async function entrantsOf(game: Game, { bots }: Plan): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const { name, source } of bots) {
    if (typeof source === 'string') {
      entrants.push({ name, bot: findBot(game, Object.hasOwn(game.bots, name) ? name : source) });
    } else {
      const { blaming, defaultExport } = await import('../node/authored.ts');
      entrants.push({
        name,
        bot: adopted(
          game,
          blaming([source], () => defaultExport(source)),
        ),
      });
    }
  }
  return entrants;
}

/** What went wrong, with the user's file and line. Anything that is no user's doing is thrown on. */
async function complaintOf(error: unknown, { game, bots }: Plan): Promise<string> {
  if (error instanceof InputError) return error.message;
  if (!(error instanceof GameFault)) throw error;
  const { blame } = await import('../node/authored.ts');
  return `${error.message}\n${blame(error.cause, programsIn([game, ...bots.map(({ source }) => source)]))}`;
}

/** Plays batches of a run, in whichever thread. */
export class Runner {
  private constructor(
    private readonly plan: Plan,
    readonly tournament: Tournament,
  ) {}

  static async start(plan: Plan, game: Game): Promise<Runner> {
    const entrants = await entrantsOf(game, plan);
    try {
      return new Runner(
        plan,
        new Tournament(game, entrants, plan.terms, plan.isRefereed ? minder : undefined),
      );
    } catch (error) {
      throw new InputError(await complaintOf(error, plan));
    }
  }

  async play({ first, count }: Batch): Promise<BatchResult> {
    const { isRefereed, record } = this.plan;
    const start = performance.now();
    try {
      const tally = forbidding(isRefereed ? CHANCE : [], () =>
        this.tournament.play(
          first,
          count,
          record === undefined ? undefined : (replay) => writeReplay(record, replay),
        ),
      );
      return { tally, ms: performance.now() - start };
    } catch (error) {
      return { complaint: await complaintOf(error, this.plan) };
    }
  }
}
