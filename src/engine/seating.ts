import { findBot } from './bots.ts';
import { randomForBot } from './chance.ts';
import type { Action, Bot, Game } from './game.ts';

/** A `person` plays at this device. */
export const PLAYED_BY = ['person', 'bot', 'script', 'network'] as const;

/** Who plays one seat. */
export interface Player {
  playedBy: (typeof PLAYED_BY)[number];
  /** Shown in place of the seat's own name. */
  name?: string;
  /** A bot, or the name of one of the game's; `auto` unless given. */
  bot?: string | Bot<unknown>;
  /** This seat's actions, in order. */
  script?: Iterable<Action>;
}

export interface SeatingSetup {
  /** By seat. One that is left out gets the computer that the game's options put there, or else a person. */
  players?: readonly (Player | undefined)[];
  /** A bot for the seats that would otherwise get a person. */
  bot?: Player['bot'];
  /** The actions of all seats, as in a replay. `players` then only says who once played them. */
  script?: Iterable<Action>;
}

type ActionSource = (state: Readonly<unknown>) => Action | undefined;

function scripted(script: Iterable<Action>): ActionSource {
  const actions = script[Symbol.iterator]();
  return () => actions.next().value;
}

/** Knows who plays each seat, and asks the bots and scripts for their actions. */
export class Seating {
  /** No person at this device takes part. */
  readonly watching: boolean;
  /** The seat that was last asked for an action. */
  asked = 0;
  /** What is left of the actions for one answer from every seat. */
  private readonly waiting: Action[] = [];
  private readonly script: Iterator<Action> | undefined;
  /** Where each seat's actions come from. An entry is made at the seat's first turn. */
  private readonly sources: ActionSource[] = [];

  constructor(
    private readonly game: Game,
    private readonly setup: SeatingSetup,
    private readonly seed = 0,
    state: unknown,
  ) {
    const { script, bot, players } = setup;
    this.script = script?.[Symbol.iterator]();
    this.watching =
      (script ?? bot ?? players) !== undefined &&
      !this.taken(state).some((seat) => this.isLocal(state, seat));
  }

  taken(state: unknown): readonly number[] {
    return this.game.seats?.taken(state) ?? [0];
  }

  playerAt(state: unknown, seat: number): Player {
    const given = this.setup.players?.[seat];
    if (given) return given;
    const bot = this.game.seats?.computer?.(state, seat) ?? this.setup.bot;
    return bot === undefined ? { playedBy: 'person' } : { playedBy: 'bot', bot };
  }

  isLocal(state: unknown, seat: number): boolean {
    return !this.script && this.playerAt(state, seat).playedBy === 'person';
  }

  isBot(state: unknown, seat: number): boolean {
    return this.playerAt(state, seat).playedBy === 'bot';
  }

  /** The action of the bot or script whose turn it is; undefined if it is someone else's turn. */
  choose(state: Readonly<unknown>): Action | undefined {
    if (this.script) return this.script.next().value;
    const { game, waiting } = this;
    if (!game.actionsFor) return this.ask(state, game.seats?.turn(state) ?? 0);
    if (waiting.length === 0 && this.watching) {
      const answers = this.taken(state).map((seat) => this.ask(state, seat));
      if (answers.every((answer) => answer !== undefined)) waiting.push(...game.actionsFor(state, answers));
    }
    return waiting.shift();
  }

  /** One seat's own action or answer; undefined if a person plays it. */
  ask(state: Readonly<unknown>, seat: number): Action | undefined {
    this.asked = seat;
    return (this.sources[seat] ?? this.createSource(state, seat))(state);
  }

  private createSource(state: unknown, seat: number): ActionSource {
    const { playedBy, bot = 'auto', script = [] } = this.playerAt(state, seat);
    const createBot = typeof bot === 'string' ? findBot(this.game, bot) : bot;
    this.sources[seat] =
      playedBy === 'bot' ? createBot(randomForBot(this.seed, seat), seat) : scripted(script);
    return this.sources[seat];
  }
}
