import type { Tone } from '../audio/tone.ts';
import { type Device, TOUCHSCREEN } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import type { ActionLog } from './action-log.ts';
import type { Action, Controls, Game, Scene } from './game.ts';
import { type Input, NO_INPUT } from './input.ts';
import { type KeyNames, STANDARD_KEY_NAMES } from './key-names.ts';
import type { Options } from './options.ts';
import { verdictOf } from './results.ts';
import { Session } from './session.ts';

export const FULL_SPEED = 100;

export function deviceOf<Values extends Options>(
  game: Pick<Game<unknown, Values>, 'device'>,
  options: Values,
): Device {
  return game.device?.(options) ?? TOUCHSCREEN;
}

/** Runs a `Session` in real time: it calls the game's controller every tick, and the game's view to draw. */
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
  /** Records every action, if the game is being recorded. */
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
    return this.session.seating.watching;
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
    if (!this.session.setup.script) this.game.thinking?.step(this.state);
    this.game.controller.tick(this.ui, this);
    return this.tones;
  }

  draw(screen: Screen, blend = 1, calm = false): void {
    this.game.view.draw(screen, this.scene(blend, calm));
  }

  isLocal(seat: number): boolean {
    return this.session.seating.isLocal(this.state, seat);
  }

  submit(action: Action): void {
    this.session.submit(action);
  }

  handed(): Action | undefined {
    const { session, state } = this;
    const isThinking =
      this.game.thinking && session.seating.isBot(state, session.turn) && !this.game.thinking.isReady(state);
    return isThinking ? undefined : session.handed();
  }

  act(wanted: Action): Event[] {
    let action = this.session.handed();
    if (action === undefined) {
      this.submit(wanted);
      action = this.session.handed();
    }
    const events: Event[] = [];
    if (action === undefined) return events;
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
      ...this.session.setup,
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
