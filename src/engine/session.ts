import { copyOf, restorerOf } from '../common/copy.ts';
import { InputError } from '../common/errors.ts';
import { type Chance, RecordedRandom, randomFor } from './chance.ts';
import type { Action, Game, Outcome, Progress, Rules } from './game.ts';
import { type Options, resolveOptions } from './options.ts';
import type { Random } from './random.ts';
import { Seating, type SeatingSetup } from './seating.ts';

export interface Setup extends Chance, SeatingSetup {
  options?: Partial<Options>;
  /** Of the rules; the latest unless given. */
  revision?: number;
  progress?: Progress;
  /**
   * For a game that runs elsewhere, such as on a server. Each action is sent there, and is played once it comes
   * back to `receive`.
   */
  send?(seat: number, action: Action): void;
}

/** An action from elsewhere, such as a server, with the random numbers that the rules need to apply it. */
export interface Arrival {
  seat: number;
  action: Action;
  draws?: readonly number[];
}

/** Everything needed to continue a game. If it has no seed, it does not reveal future random numbers. */
export interface Snapshot<State = unknown> extends Pick<Setup, 'seed' | 'revision' | 'progress'> {
  options: Options;
  state: State;
  random: number[];
  actionCount: number;
}

/** One game, played by its rules alone: no ticks, input or drawing. */
export class Session<State = unknown, Values extends Options = Options, Event = unknown, Ui = unknown> {
  readonly options: Values;
  readonly revision: number;
  readonly seating: Seating;
  state: State;
  actionCount: number;
  private readonly random: Random;
  /** How many actions there are. */
  private readonly range: number;
  /** The action to apply next, and those that have arrived to follow it. */
  private next: Action | undefined;
  private readonly arrivals: Arrival[] = [];
  /** An action has been sent, and nothing has come back yet. */
  private isAwaiting = false;

  /** Starts a new game. Or it goes on from a snapshot, whose state it takes for its own. */
  constructor(
    readonly game: Game<State, Values, Event, Ui>,
    readonly setup: Setup,
    snapshot?: Snapshot<State>,
  ) {
    const { rules } = game;
    const { revision = rules.revision, progress } = setup;
    this.options = resolveOptions(game, setup.options);
    this.revision = revision;
    this.range = rules.range ?? rules.actions.length;
    this.random = randomFor(setup, snapshot?.random);
    this.actionCount = snapshot?.actionCount ?? 0;
    // The rules get a copy of the progress, so that the replay holds it as it was at the start.
    this.state = snapshot
      ? snapshot.state
      : rules.start(this.options, this.random, { revision, progress: copyOf(progress) });
    this.seating = new Seating(game, setup, setup.seed, this.state);
  }

  static restore<State, Values extends Options, Event, Ui>(
    game: Game<State, Values, Event, Ui>,
    snapshot: Snapshot<State>,
    setup: Omit<Setup, keyof Snapshot> = {},
  ): Session<State, Values, Event, Ui> {
    const { seed, options, revision, progress } = snapshot;
    return new Session(
      game,
      { ...setup, seed, options, revision, progress },
      { ...snapshot, state: copyOf(snapshot.state) },
    );
  }

  get seed(): number | undefined {
    return this.setup.seed;
  }

  /** The random numbers that the rules have used so far; undefined in a game with a seed. */
  get draws(): number[] | undefined {
    return this.random instanceof RecordedRandom ? this.random.usedDraws : undefined;
  }

  get outcome(): Outcome {
    return this.game.rules.outcome(this.state);
  }

  get score(): number {
    return this.game.rules.score(this.state);
  }

  /** The seat that is to act. */
  get turn(): number {
    return this.game.seats?.turn(this.state) ?? 0;
  }

  allows(action: Action): boolean {
    return this.outcome === 'playing' && this.isLegal(this.game.rules, this.state, action);
  }

  /**
   * Takes a local person's action, and returns the one that has arrived, if any. It is ignored if it is not their
   * turn, or if another action is already on its way.
   */
  submit(action: Action): Action | undefined {
    if (!this.seating.isLocal(this.state, this.turn) || this.handed() !== undefined || this.isAwaiting)
      return this.next;
    if (!this.allows(action)) this.refuse(action);
    this.next = this.dispatch(action);
    return this.next;
  }

  /** Takes the next action from where the game is decided. It waits until those before it have been applied. */
  receive(arrival: Arrival): void {
    this.arrivals.push(arrival);
  }

  /** The action to apply next, from the player whose turn it is; undefined until it has arrived. */
  handed(): Action | undefined {
    if (this.next === undefined && this.outcome === 'playing') this.next = this.findNextAction();
    return this.next;
  }

  /** Applies an action for the seat whose turn it is. */
  act(action: Action, emit?: (event: Event) => void): void {
    if (this.outcome !== 'playing') this.refuse(action);
    this.apply(this.game.rules, this.state, action, emit);
  }

  /** Applies actions as they arrive, until the game ends, there are no more, or `limit` have been played. */
  run(limit = Infinity): this {
    const { rules } = this.game;
    const { state } = this;
    for (let played = 0; played < limit && rules.outcome(state) === 'playing'; played++) {
      const action = this.next ?? this.findNextAction();
      if (action === undefined) break;
      this.apply(rules, state, action, undefined);
    }
    return this;
  }

  snapshot(): Snapshot<State> {
    return copyOf(this.current());
  }

  /**
   * Makes a function that puts the state back as it is now, and gives a session that goes on from here. The state is
   * the same object, so any earlier session must not be used again.
   */
  bookmark(): (setup: Omit<Setup, keyof Snapshot>) => Session<State, Values, Event, Ui> {
    const current = this.current();
    const { seed, options, revision, progress } = current;
    const restore = restorerOf(current);
    return (setup) => {
      restore();
      return new Session(this.game, { ...setup, seed, options, revision, progress }, current);
    };
  }

  private current(): Snapshot<State> {
    const { seed, options, revision, state, actionCount } = this;
    return {
      seed,
      options,
      revision,
      progress: this.setup.progress,
      state,
      random: this.random.getState(),
      actionCount,
    };
  }

  private findNextAction(): Action | undefined {
    if (this.arrivals.length > 0 || this.isAwaiting) return this.takeArrival();
    const action = this.seating.choose(this.state as Readonly<unknown>);
    return action === undefined ? undefined : this.dispatch(action);
  }

  /** Every player's action passes here. It arrives at once, unless the game is decided elsewhere. */
  private dispatch(action: Action): Action | undefined {
    if (!this.setup.send) return action;
    this.isAwaiting = true;
    this.setup.send(this.turn, action);
    return this.takeArrival();
  }

  private takeArrival(): Action | undefined {
    const arrival = this.arrivals.shift();
    if (!arrival) return undefined;
    const { seat, action, draws = [] } = arrival;
    if (seat !== this.turn)
      throw new InputError(
        `Action ${this.actionCount + 1} is for seat ${seat}, but it is seat ${this.turn}'s turn.`,
      );
    if (this.random instanceof RecordedRandom) this.random.draws.push(...draws);
    this.isAwaiting = false;
    return action;
  }

  // These two take the rules and the state as parameters, so that `run` looks them up only once.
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
}
