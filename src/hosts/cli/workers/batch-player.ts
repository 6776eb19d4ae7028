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

/** Everything that one `sim` command plays, as plain data that can be sent to a worker thread. */
export interface Plan {
  game: Source;
  bots: { name: string; source: Source }[];
  terms: TournamentSettings;
  /** True if the game or a bot is a user's own, and so must be checked while it plays. */
  hasAuthorCode: boolean;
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

/** If a game fails, `recordings` still holds the games before it. */
export type BatchResult = { recordings: Recording[] } & (
  | { tally: Tally; ms: number }
  | { errorMessage: string }
);

async function entrantsOf(game: Game, { bots }: Plan): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const { name, source } of bots) {
    if (typeof source === 'string') {
      entrants.push({ name, bot: findBot(game, Object.hasOwn(game.bots, name) ? name : source) });
    } else {
      const { runAuthorCode, defaultExport } = await import('../compile/authored.ts');
      entrants.push({
        name,
        bot: adopted(
          game,
          runAuthorCode([source], () => defaultExport(source)),
        ),
      });
    }
  }
  return entrants;
}

/** The message for an error, with the user's file and line. An error that no user caused is thrown again. */
async function errorMessageOf(error: unknown, { game, bots }: Plan): Promise<string> {
  if (error instanceof InputError) return error.message;
  if (!(error instanceof GameFault)) throw error;
  const { describeAuthorError } = await import('../compile/authored.ts');
  return `${error.message}\n${describeAuthorError(error.cause, programsIn([game, ...bots.map(({ source }) => source)]))}`;
}

/** Plays batches of games, in the main thread or in a worker thread. */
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
        new Tournament(game, entrants, plan.terms, plan.hasAuthorCode ? watchdog : undefined),
      );
    } catch (error) {
      throw new InputError(await errorMessageOf(error, plan));
    }
  }

  async play({ first, count }: Batch): Promise<BatchResult> {
    const { hasAuthorCode, record } = this.plan;
    const recordings: Recording[] = [];
    const keep = (replay: Replay): void =>
      void recordings.push({ name: `${replay.game}-seed-${replay.seed}`, text: replayText(replay) });
    const start = performance.now();
    try {
      const tally = forbidding(hasAuthorCode ? CHANCE : [], () =>
        this.tournament.play(first, count, record === undefined ? undefined : keep),
      );
      return { recordings, tally, ms: performance.now() - start };
    } catch (error) {
      return { recordings, errorMessage: await errorMessageOf(error, this.plan) };
    }
  }
}
