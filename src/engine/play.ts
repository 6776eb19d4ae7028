import { type Loops, NO_LOOPS, type Sound } from '../audio/tone.ts';
import { type Device, TOUCHSCREEN, UPRIGHT } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import type { ActionLog } from './action-log.ts';
import type { Action, Controls, Game, Scene, Thinking } from './game.ts';
import { type Input, NO_INPUT } from './input.ts';
import { type KeyNames, STANDARD_KEY_NAMES } from './key-names.ts';
import type { Options } from './options.ts';
import { verdictOf } from './results.ts';
import { Session } from './session.ts';

export const FULL_SPEED = 100;

/** The speed to record with a score. Slowing a turn-based game gives no advantage, so there it is always full. */
export function markedSpeed({ turnBased }: Pick<Game, 'turnBased'>, speed: number): number {
  return turnBased ? FULL_SPEED : speed;
}

/** `isUpright` says how the player holds the screen. */
export function deviceOf<Values extends Options>(
  game: Pick<Game<unknown, Values>, 'device' | 'turns'>,
  options: Values,
  isUpright = false,
): Device {
  const device = game.device?.(options) ?? TOUCHSCREEN;
  return device === TOUCHSCREEN && game.turns && isUpright ? UPRIGHT : device;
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
  /** The player holds the screen upright. */
  isUpright = false;
  /** The lowest game speed at which any of it was played, in percent. */
  speed = FULL_SPEED;
  /** Records every action, if the game is being recorded. */
  log: ActionLog | undefined;
  private readonly thinking: Thinking<State> | undefined;
  private tones: Sound[] = [];

  constructor(
    public session: Session<State, Values, Event, Ui>,
    ui?: Ui,
  ) {
    this.game = session.game;
    this.options = session.options;
    // In a replay, no bot has anything to work out.
    this.thinking = session.setup.script ? undefined : this.game.thinking;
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
    return deviceOf(this.game, this.options, this.isUpright);
  }

  /** The game waits for a press by itself. */
  get isWaiting(): boolean {
    return this.game.controller.isWaiting?.(this.ui, this.state) ?? false;
  }

  /** The rules have ended and the ending has been shown. */
  get finished(): boolean {
    return this.session.outcome !== 'playing' && this.game.controller.finished(this.ui);
  }

  get verdict(): string {
    return verdictOf(this.session);
  }

  /** The whole position in words. */
  get description(): string {
    return this.game.view.describe(this.state, this.device);
  }

  get status(): string {
    return this.game.view.status(this.scene(1));
  }

  get announcement(): string | undefined {
    return this.game.view.announcement?.(this.scene(1));
  }

  get loops(): Loops {
    return this.game.view.loops?.(this.scene(1)) ?? NO_LOOPS;
  }

  get question(): string | undefined {
    return this.game.view.question?.(this.scene(1));
  }

  /** Advances one tick, and returns the tones that start in it. */
  tick(input: Input = NO_INPUT): Sound[] {
    this.input = input;
    this.tones = [];
    this.thinking?.step(this.state);
    this.game.controller.tick(this.ui, this);
    return this.tones;
  }

  draw(screen: Screen, blend = 1, calm = false): void {
    this.game.view.draw(screen, this.scene(blend, calm));
    screen.setCamera();
    screen.setClip();
  }

  isLocal(seat: number): boolean {
    return this.session.seating.isLocal(this.state, seat);
  }

  botAnswer(seat: number): Action | undefined {
    const { seating } = this.session;
    const isBot = seating.taken(this.state).includes(seat) && seating.isBot(this.state, seat);
    return isBot ? seating.ask(this.state as Readonly<unknown>, seat) : undefined;
  }

  submit(action: Action): void {
    this.session.submit(action);
  }

  handed(): Action | undefined {
    const { session, thinking } = this;
    const isThinking =
      thinking && session.seating.isBot(this.state, session.turn) && !thinking.isReady(this.state);
    return isThinking ? undefined : session.handed();
  }

  act(wanted: Action): Event[] {
    const { session } = this;
    const action = session.handed() ?? session.submit(wanted);
    const events: Event[] = [];
    if (action === undefined) return events;
    session.act(action, (event) => events.push(event));
    this.log?.add(action);
    return events;
  }

  sound(sounds: readonly Sound[]): void {
    for (const sound of sounds) this.tones.push(sound);
  }

  setUp(changes: Partial<Values>): void {
    if (!this.fresh || this.watching) throw new Error("Only a person's fresh game can be set up.");
    this.session = new Session(this.game, {
      ...this.session.setup,
      options: { ...this.options, ...changes },
    });
    this.options = this.session.options;
  }

  private scene(blend: number, calm = false): Scene<State, Values, Ui> {
    const { state, options, ui, best, keys } = this;
    return { state, options, ui, blend, calm, best, keys };
  }
}
