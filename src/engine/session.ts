import { InputError } from '../common/errors.ts';
import { findBot } from './bots.ts';
import type { Action, Bot, Game, Outcome, Rules } from './game.ts';
import { type Options, resolveOptions } from './options.ts';
import { Random } from './random.ts';

export interface Setup {
  seed: number;
  options?: Partial<Options>;
  /** The name of a bot that plays in place of people, or a bot for each seat. */
  bot?: string | readonly (Bot<unknown> | undefined)[];
  /** Actions to hand out in place of a person's. */
  script?: Iterable<Action>;
}

/** Everything needed to go on with a game, as plain data. */
export interface Snapshot<State = unknown> {
  seed: number;
  options: Options;
  state: State;
  random: number[];
  actionCount: number;
}

type Player = ReturnType<Bot<unknown>>;

// Keeps the bots' numbers apart from the rules', so that no bot can foresee the dice.
const BOT_SEED_MASK = 0x5bd1e995;

/** One game, played by its rules alone: no ticks, input or drawing. */
export class Session<State = unknown, Values extends Options = Options, Event = unknown, Ui = unknown> {
  readonly seed: number;
  readonly options: Values;
  /** A bot or script plays in place of a person. */
  readonly watching: boolean;
  state: State;
  actionCount = 0;
  private random: Random;
  /** How many actions there are. */
  private readonly range: number;
  private readonly script: Iterator<Action> | undefined;
  private readonly bot: Setup['bot'];
  /** By seat, from its first turn on; null for a person. */
  private readonly players: (Player | null)[] = [];
  private next: Action | undefined;

  constructor(
    readonly game: Game<State, Values, Event, Ui>,
    setup: Setup,
  ) {
    this.seed = setup.seed;
    this.options = resolveOptions(game, setup.options);
    this.range = game.rules.range ?? game.rules.actions.length;
    this.bot = setup.bot;
    this.script = setup.script?.[Symbol.iterator]();
    this.watching = this.bot !== undefined || this.script !== undefined;
    this.random = Random.fromSeed(setup.seed);
    this.state = game.rules.start(this.options, this.random);
  }

  static restore<State, Values extends Options, Event, Ui>(
    game: Game<State, Values, Event, Ui>,
    snapshot: Snapshot<State>,
    source: Pick<Setup, 'bot' | 'script'> = {},
  ): Session<State, Values, Event, Ui> {
    const session = new Session(game, { ...source, seed: snapshot.seed, options: snapshot.options });
    session.state = structuredClone(snapshot.state);
    session.random = Random.fromState(snapshot.random);
    session.actionCount = snapshot.actionCount;
    return session;
  }

  get outcome(): Outcome {
    return this.game.rules.outcome(this.state);
  }

  get score(): number {
    return this.game.rules.score(this.state);
  }

  allows(action: Action): boolean {
    return this.outcome === 'playing' && this.isLegal(this.game.rules, this.state, action);
  }

  act(action: Action, emit?: (event: Event) => void): void {
    if (this.outcome !== 'playing') this.refuse(action);
    this.apply(this.game.rules, this.state, action, emit);
  }

  /** What the script, the bot or a computer seat plays next; undefined if a person is to play. */
  handed(): Action | undefined {
    if (this.outcome !== 'playing') return undefined;
    this.next ??= this.fetch();
    return this.next;
  }

  /** Plays handed actions until the game ends, they run out, or `limit` have been played. */
  run(limit = Infinity): this {
    const { rules } = this.game;
    const { state } = this;
    for (let played = 0; played < limit && rules.outcome(state) === 'playing'; played++) {
      const action = this.next ?? this.fetch();
      if (action === undefined) break;
      this.apply(rules, state, action, undefined);
    }
    return this;
  }

  snapshot(): Snapshot<State> {
    const { seed, options, state, actionCount } = this;
    return structuredClone({ seed, options, state, random: this.random.getState(), actionCount });
  }

  // These two are handed the rules and the state, so that `run` looks them up only once.
  private isLegal(rules: Rules<State, Values, Event>, state: State, action: Action): boolean {
    return action >= 0 && (action | 0) === action && action < this.range && rules.allows(state, action);
  }

  private apply(
    rules: Rules<State, Values, Event>,
    state: State,
    action: Action,
    emit: ((event: Event) => void) | undefined,
  ): void {
    if (!this.isLegal(rules, state, action)) this.refuse(action);
    rules.apply(state, action, this.random, emit);
    this.actionCount++;
    this.next = undefined;
  }

  private refuse(action: Action): never {
    const name = this.game.rules.actions[action] ?? action;
    throw new InputError(
      `Action ${this.actionCount + 1}, "${name}", is not allowed at that point in the game.`,
    );
  }

  private fetch(): Action | undefined {
    if (this.script) return this.script.next().value;
    const seat = this.game.seats?.turn(this.state) ?? 0;
    const player = this.players[seat];
    return (player === undefined ? this.seatPlayer(seat) : player)?.(this.state as Readonly<unknown>);
  }

  private seatPlayer(seat: number): Player | null {
    const { game, bot } = this;
    const wanted = game.seats?.computer?.(this.state, seat) ?? (typeof bot === 'object' ? bot[seat] : bot);
    const createBot = typeof wanted === 'string' ? findBot(game, wanted) : wanted;
    const player = createBot?.(Random.fromSeed((this.seed ^ BOT_SEED_MASK) + seat)) ?? null;
    this.players[seat] = player;
    return player;
  }
}
