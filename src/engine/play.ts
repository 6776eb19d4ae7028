import type { Tone } from '../audio/tone.ts';
import { type Device, TOUCHSCREEN } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import type { ActionLog } from './action-log.ts';
import type { Action, Controls, Game, Scene } from './game.ts';
import { type Input, NO_INPUT } from './input.ts';
import { type KeyNames, STANDARD_KEY_NAMES } from './key-names.ts';
import type { Options } from './options.ts';
import { Session } from './session.ts';

export const FULL_SPEED = 100;

export function deviceOf<Values extends Options>(
  game: Pick<Game<unknown, Values>, 'device'>,
  options: Values,
): Device {
  return game.device?.(options) ?? TOUCHSCREEN;
}

/** A few words on how a game ended. */
export function verdictOf<State, Values extends Options, Event, Ui>({
  game,
  state,
  outcome,
}: Session<State, Values, Event, Ui>): string {
  if (outcome === 'playing') return 'Unfinished';
  return game.view.verdict?.(state) ?? (outcome === 'won' ? 'You win!' : 'Game over');
}

/**
 * The score that the players are shown and that is kept. Where each seat has one, it is that of the person who
 * did best, or of the best computer if no person plays. `seat` then names whose it is.
 */
export function playersScore({ game: { seats }, state, score }: Session): { score: number; seat?: string } {
  if (!seats?.score) return { score };
  const taken = seats.taken(state);
  const people = taken.filter((seat) => seats.computer?.(state, seat) === undefined);
  const scoreOf = (seat: number): number => seats.score?.(state, seat) ?? 0;
  const won = (seat: number): number => Number(seat === seats.winner(state));
  const [best = 0] = (people.length > 0 ? people : taken).toSorted(
    (a, b) => scoreOf(b) - scoreOf(a) || won(b) - won(a),
  );
  return { score: scoreOf(best), seat: seats.name?.(best) };
}

/** A session in real time: its controller paces it tick by tick, and its view shows it. */
export class Play<State = unknown, Values extends Options = Options, Event = unknown, Ui = unknown>
  implements Controls<State, Values, Event>
{
  readonly game: Game<State, Values, Event, Ui>;
  readonly ui: Ui;
  options: Values;
  input: Input = NO_INPUT;
  best = 0;
  keys: KeyNames = STANDARD_KEY_NAMES;
  /** The lowest game speed at which any of it was played, in percent. */
  speed = FULL_SPEED;
  wantsAgain = false;
  /** Takes down every action, if the game is being recorded. */
  log: ActionLog | undefined;
  private tones: Tone[] = [];

  constructor(
    public session: Session<State, Values, Event, Ui>,
    ui?: Ui,
  ) {
    this.game = session.game;
    this.options = session.options;
    this.ui = ui ?? this.game.controller.start(this);
  }

  get state(): State {
    return this.session.state;
  }

  get watching(): boolean {
    return this.session.watching;
  }

  get fresh(): boolean {
    return this.session.actionCount === 0;
  }

  get device(): Device {
    return deviceOf(this.game, this.options);
  }

  /** The rules have ended and the ending has been shown. */
  get finished(): boolean {
    return this.session.outcome !== 'playing' && this.game.controller.finished(this.ui);
  }

  get verdict(): string {
    return verdictOf(this.session);
  }

  get status(): string {
    return this.game.view.status(this.scene(1));
  }

  get announcement(): string | undefined {
    return this.game.view.announcement?.(this.scene(1));
  }

  get question(): string | undefined {
    return this.game.view.question?.(this.scene(1));
  }

  /** Advances one tick, and returns the tones that start in it. */
  tick(input: Input = NO_INPUT): Tone[] {
    this.input = input;
    this.tones = [];
    this.game.controller.tick(this.ui, this);
    return this.tones;
  }

  draw(screen: Screen, blend = 1, calm = false): void {
    this.game.view.draw(screen, this.scene(blend, calm));
  }

  handed(): Action | undefined {
    return this.session.handed();
  }

  act(action: Action): Event[] {
    const events: Event[] = [];
    this.session.act(action, (event) => events.push(event));
    this.log?.add(action);
    return events;
  }

  sound(tones: readonly Tone[]): void {
    this.tones.push(...tones);
  }

  setUp(changes: Partial<Values>): void {
    if (!this.fresh || this.watching) throw new Error("Only a person's fresh game can be set up.");
    this.session = new Session(this.game, {
      seed: this.session.seed,
      options: { ...this.options, ...changes },
    });
    this.options = this.session.options;
  }

  again(): void {
    this.wantsAgain = true;
  }

  private scene(blend: number, calm = false): Scene<State, Values, Ui> {
    const { state, options, ui, best, keys } = this;
    return { state, options, ui, blend, calm, best, keys };
  }
}
