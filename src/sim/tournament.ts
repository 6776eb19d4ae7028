import { ActionLog } from '../core/action-log.ts';
import { InputError } from '../core/errors.ts';
import type { Action, Bot, Game } from '../core/game.ts';
import { type Options, resolveOptions } from '../core/options.ts';
import { FULL_SPEED } from '../core/play.ts';
import { type Replay, replayOf } from '../core/replay.ts';
import { Session } from '../core/session.ts';
import { counted } from '../core/wording.ts';
import { repeats, unrepeatable } from '../workshop/checked-game.ts';
import { BotFault, refereed } from './own-bots.ts';
import { emptyTally, type Tally } from './tally.ts';

/** Far apart, so that runs from nearby seeds share no games. A prime, so that the seats rotate evenly. */
const SEED_STEP = 1_000_003;
/** The most seeds that any number of seats up to eight divides. */
const SEED_CYCLE = 2 ** 32 - 256;

export interface Entrant {
  name: string;
  bot: Bot<unknown>;
}

export interface Terms {
  options: Partial<Options>;
  seed: number;
  /** A game stops after this many actions. */
  limit: number;
  /** Some of the code is a user's own, so every answer and every game is checked. */
  isRefereed: boolean;
}

/** Something went wrong in one game. Its `cause` is what was thrown. */
export class GameFault extends Error {
  constructor(seed: number, move: number | undefined, error: unknown) {
    const who = error instanceof BotFault ? `The bot ${error.bot}` : 'The game';
    super(`${who} failed with seed ${seed}${move === undefined ? '' : `, at move ${move}`}.`, {
      cause: error instanceof BotFault ? error.cause : error,
    });
  }
}

/** The first game has the run's own seed, so any game can be played again alone. */
function seedOf(first: number, index: number): number {
  return index === 0 ? first : (first + index * SEED_STEP) % SEED_CYCLE;
}

/** The options that seat these bots. One bot alone takes whichever seats are open. */
export function optionsFor(game: Game, bots: number, given: Partial<Options>): Options {
  return resolveOptions(game, { ...(bots > 1 && game.seats?.optionsFor?.(bots)), ...given });
}

/** Many games between the same bots. Each depends only on its seed, which also turns the seats. */
export class Tournament {
  /** False where there is only a score to compare. */
  readonly countsWins: boolean;
  private readonly options: Options;
  private readonly openSeats: readonly number[];
  private readonly lineups: Bot<unknown>[][];

  constructor(
    private readonly game: Game,
    private readonly entrants: readonly Entrant[],
    private readonly terms: Terms,
  ) {
    this.options = resolveOptions(game, terms.options);
    const { state } = new Session(game, { seed: terms.seed, options: this.options });
    const seats = game.seats?.taken(state) ?? [0];
    this.openSeats = seats.filter((seat) => game.seats?.computer?.(state, seat) === undefined);
    const count = this.openSeats.length;
    if (entrants.length > 1 && entrants.length !== count) {
      const advice = game.seats
        ? 'List one for each seat, or a single one for all.'
        : 'Run it once for each.';
      throw new InputError(
        `${counted(entrants.length, 'bot')} are listed, but ${game.title} has ${counted(count, 'open seat')}. ${advice}`,
      );
    }
    this.countsWins = entrants.length > 1 || (count > 0 && count < seats.length);
    this.lineups = entrants.map((_, turn) => this.lineup(turn, false));
  }

  play(first: number, count: number, record?: (replay: Replay) => void): Tally {
    const tally = emptyTally(this.entrants.length);
    for (let index = first; index < first + count; index++) {
      const seed = seedOf(this.terms.seed, index);
      const turn = seed % this.entrants.length;
      const actions: Action[] | undefined = record || this.terms.isRefereed ? [] : undefined;
      const session = this.playOne(seed, this.lineups[turn], actions);
      if (actions && this.terms.isRefereed && !repeats(session, actions)) {
        this.playOne(seed, this.lineup(turn, true), []);
        throw new GameFault(seed, undefined, unrepeatable());
      }
      this.count(session, turn, tally);
      if (actions) record?.(replayFrom(session, actions));
    }
    return tally;
  }

  private entrantAt(place: number, turn: number): number {
    return (place + this.entrants.length - turn) % this.entrants.length;
  }

  /** The bots by seat, moved on by `turn` places. */
  private lineup(turn: number, isStrict: boolean): Bot<unknown>[] {
    const bots: Bot<unknown>[] = [];
    this.openSeats.forEach((seat, place) => {
      const entrant = this.entrants[this.entrantAt(place, turn)];
      if (entrant)
        bots[seat] = this.terms.isRefereed
          ? refereed(this.game, entrant.name, entrant.bot, isStrict)
          : entrant.bot;
    });
    return bots;
  }

  private playOne(seed: number, bots: Bot<unknown>[] | undefined, actions: Action[] | undefined): Session {
    const { limit } = this.terms;
    let session: Session | undefined;
    try {
      session = new Session(this.game, { seed, options: this.options, bot: bots });
      if (!actions) return session.run(limit);
      while (actions.length < limit) {
        const action = session.handed();
        if (action === undefined) break;
        session.act(action);
        actions.push(action);
      }
      return session;
    } catch (error) {
      throw new GameFault(seed, session && session.actionCount + 1, error);
    }
  }

  private count({ state, outcome, score, actionCount }: Session, turn: number, tally: Tally): void {
    tally.games++;
    tally.actions += actionCount;
    tally.outcomes[outcome]++;
    tally.scores.set(score, 1 + (tally.scores.get(score) ?? 0));
    const place = outcome === 'playing' ? -1 : this.openSeats.indexOf(this.game.seats?.winner(state) ?? -1);
    const winner = this.entrantAt(place, turn);
    if (place >= 0) tally.wins[winner] = 1 + (tally.wins[winner] ?? 0);
  }
}

function replayFrom(session: Session, actions: readonly Action[]): Replay {
  const log = new ActionLog();
  for (const action of actions) log.add(action);
  return replayOf({ game: session.game, options: session.options, session, speed: FULL_SPEED, log });
}
