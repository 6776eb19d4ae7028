import { InputError } from '../../common/errors.ts';
import { counted } from '../../common/wording.ts';
import { ActionLog } from '../../engine/action-log.ts';
import type { Action, Bot, Game } from '../../engine/game.ts';
import { type Options, resolveOptions } from '../../engine/options.ts';
import { FULL_SPEED } from '../../engine/play.ts';
import { type Replay, replayOf } from '../../engine/replay.ts';
import type { Player } from '../../engine/seating.ts';
import { Session } from '../../engine/session.ts';
import { Mistake } from '../mistake.ts';
import { repeats, unrepeatable } from '../state-checks.ts';
import { checkedBot } from './own-bots.ts';
import { emptyTally, type Tally } from './tally.ts';

/** Far apart, so that runs from nearby seeds share no games. A prime, so that the seats rotate evenly. */
const SEED_STEP = 1_000_003;
/** The largest count of seeds that can be divided evenly by every number of seats up to eight. */
const SEED_CYCLE = 2 ** 32 - 256;

/** The time limit for one move by a user's code. A game runs in short slices, and the time is checked between them. */
const MOVE_SECONDS = 5;
const SLICE_MS = 200;
/** Playing a game's actions again may take this many times as long as the game did. */
const REPEAT_SLOWDOWN = 10;
const now = performance.now.bind(performance);

export interface Entrant {
  name: string;
  bot: Bot<unknown>;
}

export interface TournamentSettings {
  options: Partial<Options>;
  seed: number;
  /** A game stops after this many actions. */
  limit: number;
}

/** Lets the host stop a user's code that takes too long. If one is given, every answer and every game is checked. */
export interface Watchdog {
  /** Throws if the work takes longer than this. */
  withTimeout<Result>(seconds: number, work: () => Result): Result;
  quietly<Result>(work: () => Result): Result;
}

/** Something went wrong in one game. Its `cause` is what was thrown. */
export class GameFault extends Error {
  constructor(seed: number, move: number | undefined, cause: unknown, bot?: string) {
    super(
      `${bot ? `The bot ${bot}` : 'The game'} failed with seed ${seed}${move === undefined ? '' : `, at move ${move}`}.`,
      { cause },
    );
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

/** Many games between the same bots. Each depends only on its seed, which also decides which bot gets which seat. */
export class Tournament {
  /** False where there is only a score to compare. */
  readonly countsWins: boolean;
  private readonly options: Options;
  private readonly openSeats: readonly number[];
  private readonly lineups: Player[][];

  constructor(
    private readonly game: Game,
    private readonly entrants: readonly Entrant[],
    private readonly terms: TournamentSettings,
    private readonly watchdog?: Watchdog,
  ) {
    this.options = resolveOptions(game, terms.options);
    const { state, seating } = this.asGame(
      terms.seed,
      0,
      () => new Session(game, { seed: terms.seed, options: this.options }),
    );
    const seats = seating.taken(state);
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
      const actions: Action[] | undefined = record || this.watchdog ? [] : undefined;
      const startedAt = actions ? now() : 0;
      const session = this.playOne(seed, this.lineups[turn], actions);
      if (actions)
        this.watchdog?.quietly(() => this.check(session, actions, turn, index === 0, now() - startedAt));
      this.count(session, turn, tally);
      if (actions) record?.(replayFrom(session, actions));
    }
    return tally;
  }

  /** Gives a user's code as long as a move may take, and `extraMs` more. */
  private withTimeout<Result>(extraMs: number, work: () => Result): Result {
    return this.watchdog
      ? this.watchdog.withTimeout(MOVE_SECONDS + Math.floor(extraMs / 1000), work)
      : work();
  }

  /** Runs the game's own code, outside its play. */
  private asGame<Result>(seed: number, extraMs: number, work: () => Result): Result {
    try {
      return this.withTimeout(extraMs, work);
    } catch (error) {
      throw new GameFault(seed, undefined, error);
    }
  }

  private entrantAt(place: number, turn: number): number {
    return (place + this.entrants.length - turn) % this.entrants.length;
  }

  /** The bots by seat, moved on by `turn` places. */
  private lineup(turn: number, isStrict: boolean): Player[] {
    const players: Player[] = [];
    this.openSeats.forEach((seat, place) => {
      const entrant = this.entrants[this.entrantAt(place, turn)];
      const bot = entrant && (this.watchdog ? checkedBot(this.game, entrant.bot, isStrict) : entrant.bot);
      players[seat] = { playedBy: 'bot', bot };
    });
    return players;
  }

  /**
   * Checks that the same actions give the same game. Once a run, it also checks that the same seed gives the
   * same actions.
   */
  private check(
    session: Session,
    actions: readonly Action[],
    turn: number,
    isFirst: boolean,
    playedMs: number,
  ): void {
    const { seed = 0 } = session;
    const isSound = this.asGame(seed, REPEAT_SLOWDOWN * playedMs, () => repeats(session, actions));
    if (isSound && !isFirst) return;
    const again: Action[] = [];
    this.playOne(seed, this.lineup(turn, !isSound), again);
    if (!isSound) throw new GameFault(seed, undefined, unrepeatable());
    const move = actions.findIndex((action, index) => action !== again[index]);
    if (move < 0) return;
    const words =
      'A bot played otherwise the second time, so results would not repeat. A variable at the top of its file must be changing: declare it inside the outer function, which runs once a game.';
    throw new GameFault(seed, move + 1, new Mistake(words));
  }

  private playOne(seed: number, players: Player[] | undefined, actions: Action[] | undefined): Session {
    const { limit } = this.terms;
    let session: Session | undefined;
    let isAsking = false;
    const deal = (): Session => {
      session ??= new Session(this.game, { seed, options: this.options, players });
      return session;
    };
    /** False once the game has stopped. */
    const playSlice = (taken: Action[]): boolean => {
      const dealt = deal();
      for (const end = now() + SLICE_MS; taken.length < limit;) {
        if (now() > end) return true;
        isAsking = true;
        const action = dealt.handed();
        isAsking = false;
        if (action === undefined) break;
        dealt.act(action);
        taken.push(action);
      }
      return false;
    };
    try {
      if (!actions) return deal().run(limit);
      while (this.withTimeout(0, () => playSlice(actions)));
      return deal();
    } catch (error) {
      throw new GameFault(
        seed,
        session && session.actionCount + 1,
        error,
        session && isAsking ? this.nameAt(session) : undefined,
      );
    }
  }

  private nameAt({ seed = 0, seating }: Session): string | undefined {
    const place = this.openSeats.indexOf(seating.asked);
    return place < 0 ? undefined : this.entrants[this.entrantAt(place, seed % this.entrants.length)]?.name;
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
