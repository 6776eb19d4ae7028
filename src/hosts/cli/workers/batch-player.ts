import { CHANCE, forbidding } from '../../../authoring/forbidden.ts';
import { adopted } from '../../../authoring/tournament/own-bots.ts';
import type { Tally } from '../../../authoring/tournament/tally.ts';
import {
  type Entrant,
  GameFault,
  Tournament,
  type TournamentSettings,
} from '../../../authoring/tournament/tournament.ts';
import { InputError } from '../../../common/errors.ts';
import { findBot } from '../../../engine/bots.ts';
import type { Game } from '../../../engine/game.ts';
import type { Replay } from '../../../engine/replay.ts';
import { replayText } from '../../../storage/formats/replay-file.ts';
import { programsIn, type Source } from '../games.ts';
import * as watchdog from './watchdog.ts';

/** A whole run, as plain data that a worker thread can be given. */
export interface Plan {
  game: Source;
  bots: { name: string; source: Source }[];
  terms: TournamentSettings;
  /** Some of the code is a user's own. */
  isRefereed: boolean;
  /** The folder for replays. */
  record: string | undefined;
}

export interface Batch {
  first: number;
  count: number;
}

/** A replay's text, and its file's name without the ending. */
export interface Recording {
  name: string;
  text: string;
}

/** The games before a faulty one are recorded too. */
export type BatchResult = { recordings: Recording[] } & (
  | { tally: Tally; ms: number }
  | { complaint: string }
);

async function entrantsOf(game: Game, { bots }: Plan): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const { name, source } of bots) {
    if (typeof source === 'string') {
      entrants.push({ name, bot: findBot(game, Object.hasOwn(game.bots, name) ? name : source) });
    } else {
      const { blaming, defaultExport } = await import('../compile/authored.ts');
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
  const { blame } = await import('../compile/authored.ts');
  return `${error.message}\n${blame(error.cause, programsIn([game, ...bots.map(({ source }) => source)]))}`;
}

/** Plays batches of a run, in whichever thread. */
export class BatchPlayer {
  private constructor(
    private readonly plan: Plan,
    readonly tournament: Tournament,
  ) {}

  static async start(plan: Plan, game: Game): Promise<BatchPlayer> {
    const entrants = await entrantsOf(game, plan);
    try {
      return new BatchPlayer(
        plan,
        new Tournament(game, entrants, plan.terms, plan.isRefereed ? watchdog : undefined),
      );
    } catch (error) {
      throw new InputError(await complaintOf(error, plan));
    }
  }

  async play({ first, count }: Batch): Promise<BatchResult> {
    const { isRefereed, record } = this.plan;
    const recordings: Recording[] = [];
    const keep = (replay: Replay): void =>
      void recordings.push({ name: `${replay.game}-seed-${replay.seed}`, text: replayText(replay) });
    const start = performance.now();
    try {
      const tally = forbidding(isRefereed ? CHANCE : [], () =>
        this.tournament.play(first, count, record === undefined ? undefined : keep),
      );
      return { recordings, tally, ms: performance.now() - start };
    } catch (error) {
      return { recordings, complaint: await complaintOf(error, this.plan) };
    }
  }
}
