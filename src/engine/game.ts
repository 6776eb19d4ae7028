import type { Loops, Sound } from '../audio/tone.ts';
import type { Point } from '../graphics/box.ts';
import type { Color } from '../graphics/color.ts';
import type { Device } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import type { SymbolName } from '../graphics/symbols.ts';
import type { Input, Thumb } from './input.ts';
import type { KeyNames } from './key-names.ts';
import type { Configurable, Options } from './options.ts';
import type { Random } from './random.ts';

/** One move by a player, as an index into the rules' `actions`. */
export type Action = number;

export type Outcome = 'playing' | 'won' | 'lost';

export const MAX_SCORE = 999_999_999;

/** Any data that survives JSON. */
export type Progress = unknown;

/** What a game starts from, besides its options and random numbers. A replay stores both fields. */
export interface StartContext {
  /** The revision of the rules to play: the latest, unless this is an older replay or an older saved game. */
  revision: number;
  /** What the game remembers from earlier plays, such as unlocked levels; undefined if there is nothing. */
  progress: Progress;
}

/** How scores are compared and shown. */
export interface Scoring {
  /** With `lowest`, only a game that was won can be the best. */
  best?: 'highest' | 'lowest';
  /** The score is a count of ticks, and is shown as a time. */
  isTime?: boolean;
}

/** The model. It knows no device or clock, and its state is data that `copyOf` can copy. */
export interface Rules<State, Values extends Options, Event> {
  /**
   * The latest revision. Raise it when the same random numbers and actions would now give a different game, and
   * keep the old rules for the old numbers.
   */
  revision: number;
  /** The name of each action. */
  actions: readonly string[];
  /** How many actions there are, where they are too many to name. */
  range?: number;
  start(options: Values, random: Random, context: StartContext): State;
  /** Whether the action is legal in a game that is still being played. */
  allows(state: State, action: Action): boolean;
  /** Changes the state in place. Report with `emit?.(...)`, which costs nothing when nobody listens. */
  apply(state: State, action: Action, random: Random, emit?: (event: Event) => void): void;
  outcome(state: State): Outcome;
  score(state: State): number;
  /** What the game would now remember for later plays, if it has a `firstProgress`. */
  progress?(state: State): Progress;
  /** The game's own figures, by their labels. The console keeps them with each result. */
  statistics?(state: State): Readonly<Record<string, number>>;
}

/**
 * A bot is made once per game, so it can remember things between moves. It reads the state, and has its own
 * random generator.
 */
export type Bot<State, Answer = Action> = (
  random: Random,
  seat: number,
) => BotPlayer<State, Answer>['choose'];

// Declared as a method, because TypeScript checks methods less strictly. That lets any game be used as a plain
// `Game`.
interface BotPlayer<State, Answer> {
  choose(state: Readonly<State>): Answer;
}

/** Lets slow bots spread their work over ticks, so that no frame is late. It never changes what they answer. */
export interface Thinking<State> {
  /** Works ahead for a small part of a tick. */
  step(state: Readonly<State>): void;
  /** True if a bot could answer for this state at once. */
  isReady(state: Readonly<State>): boolean;
}

/** How players take turns and compete. A seat is a small whole number. */
export interface Seats<State, Values extends Options> {
  /** The seats that are in the game, in order. */
  taken(state: State): readonly number[];
  turn(state: State): number;
  /** Undefined while nobody has won, and after a draw. */
  winner(state: State): number | undefined;
  /** The name of the bot that plays a seat, if the game's options have put one there. */
  computer?(state: State, seat: number): string | undefined;
  /** The options for a game with this many players, or with as many as the game allows. */
  optionsFor?(players: number): Partial<Values>;
  /** The options that put a computer in every person's seat, for Watch. */
  withoutPeople?(options: Values): Partial<Values>;
  /** One seat's own score. Without it, every player is shown the rules' score. */
  score?(state: State, seat: number): number | undefined;
  /** How the game has gone for one seat. Without it, the winner has won and the others have lost. */
  outcome?(state: State, seat: number): Outcome;
  /** What the players call a seat. */
  name?(seat: number): string;
}

/** What a controller can read and call. `Play` provides it. */
export interface Controls<State, Values extends Options, Event> {
  readonly state: Readonly<State>;
  readonly options: Values;
  readonly input: Input;
  /** The device as the player holds it now. Touches are in its pixels. */
  readonly device: Device;
  /** Bots, a replay or the network play the whole game, and the person only watches. */
  readonly watching: boolean;
  /** No action has been taken yet. */
  readonly fresh: boolean;
  /** A person at this device plays the seat. A game without `seats` has only seat 0. */
  isLocal(seat: number): boolean;
  /**
   * Submits an action for the person whose turn it is. `handed` then returns it: at once, or later in an online
   * game.
   */
  submit(action: Action): void;
  /** The next action to apply, whether from a person, a bot, a replay or the network; undefined until there is one. */
  handed(): Action | undefined;
  /** Applies the action from `handed`, and returns its events. If there is none yet, it submits `action` first. */
  act(action: Action): Event[];
  /** In a game whose seats play at the same time: what a seat's bot answers now, or undefined for a person's seat. */
  botAnswer(seat: number): Action | undefined;
  sound(sounds: readonly Sound[]): void;
  /** Starts the rules over with other options. Only a fresh game can be set up. */
  setUp(changes: Partial<Values>): void;
}

/** Turns input into actions, and decides all timing. It keeps its own data in `Ui`, which is plain data too. */
export interface Controller<State, Values extends Options, Event, Ui> {
  /** Must work from any state, because a saved game starts in the middle. */
  start(controls: Controls<State, Values, Event>): Ui;
  /** Runs 60 times a second, and goes on after the game has ended. */
  tick(ui: Ui, controls: Controls<State, Values, Event>): void;
  /** Called as the game pauses. The player will let go of the controls, and must not lose the game because of that. */
  pause?(ui: Ui, state: State): void;
  /** Gives the player time to get ready after a pause. Without it, a game that is not turn-based gets a countdown. */
  resume?(ui: Ui): void;
  /** Nothing moves until the player's next press, and the view shows what to press. */
  isWaiting?(ui: Ui, state: State): boolean;
  /** The ending has been shown, and the game-over menu may appear. Asked only once the rules have ended. */
  finished(ui: Ui): boolean;
}

export interface Scene<State, Values extends Options, Ui> {
  readonly state: Readonly<State>;
  readonly options: Values;
  readonly ui: Readonly<Ui>;
  /** How far this frame is from the tick before (0) to the latest tick (1), for smooth motion. */
  readonly blend: number;
  /** The best score with these options before this game. */
  readonly best: number;
  /** The player has asked for reduced motion: leave out whatever moves only as decoration. */
  readonly calm: boolean;
  readonly keys: KeyNames;
}

/** Shows the game in pixels and in words, and changes nothing. */
export interface View<State, Values extends Options, Ui> {
  /** Paints every pixel. */
  draw(screen: Screen, scene: Scene<State, Values, Ui>): void;
  /** The state in words, as it looks on `device`. */
  describe(state: State, device?: Device): string;
  /** The status line: what is happening and what to do. */
  status(scene: Scene<State, Values, Ui>): string;
  /** What a screen reader says at once, or '' for nothing. Without an answer, the status line is read now and then. */
  announcement?(scene: Scene<State, Values, Ui>): string | undefined;
  /** Names what the player is being asked to do. The second half of a double tap never answers a new question. */
  question?(scene: Scene<State, Values, Ui>): string;
  /** A few words on how a finished game ended, in place of "You win!" or "Game over". */
  verdict?(state: State): string;
  /** What plays again and again. Return the same object until that changes. */
  loops?(scene: Scene<State, Values, Ui>): Loops;
  /** A few more words for the game-over screen, such as the other places. */
  remark?(state: State): string;
  /** Where on the screen the game was decided. The game-over menu stays clear of it. */
  crashPoint?(state: State, options: Values, device: Device): Point;
  /** Up to five short lines for the pause and game-over screens. */
  notes?(state: State): string[];
}

export interface Game<State = unknown, Values extends Options = Options, Event = unknown, Ui = unknown>
  extends Configurable<Values> {
  id: string;
  /** The highlight colour of its menus. */
  color: Color;
  /** Paragraphs for the Credits screen. */
  credits: readonly string[];
  /** Paragraphs for the Rules screen, on the chosen mode and the controls. */
  help(options: Values, keys: KeyNames): string[];
  /** One line on the keys, shown beside the device. */
  keys(options: Values, keys: KeyNames): string;
  /** The touchscreen unless given. */
  device?(options: Values): Device;
  /** The touchscreen stands upright when the phone does. The view and the controller follow it, and the rules never know. */
  turns?: boolean;
  /** A few words on the touch controls, shown while the console waits for the first press. */
  touchHelp?(options: Values): string;
  /** Controls beside the device on a phone, so that no thumb need cover the action. */
  thumbs?(options: Values): readonly Thumb[];
  /** Two players each get all of the `thumbs`. */
  hasThumbsForTwo?(): boolean;
  /** It can be played without its `thumbs`, so a short phone leaves them out and keeps the picture large. */
  hasOptionalThumbs?: boolean;
  /** The mode that a new player is offered first; `original` unless given. */
  featured?: string;
  /** The shapes that LEDs of these colours take for players who ask for them. */
  ledShapes?: ReadonlyMap<Color, SymbolName>;
  /** The options that the menu offers; all unless given. */
  offered?(options: Values): readonly string[];
  /** The options that the game asks for on its own screens. The menu leaves them out. */
  asksFor?(options: Values): readonly string[];
  /** Nothing happens until a player acts, so play resumes without a countdown. */
  turnBased?: boolean;
  /** For a game of several players. Statistics then shows who won, and a tournament counts wins. */
  seats?: Seats<State, Values>;
  /** Its controller answers the `hint` button, so the page offers one. */
  hasHints?: boolean;
  scoring?: Scoring;
  /** The progress of a player who has never played. */
  firstProgress?: Progress;
  /** It has its own title screen, so the console starts it at once and shows only a pause menu. */
  hasOwnMenus?: boolean;
  /** Its seats play at the same time, so each has its own keys. */
  hasKeysPerSeat?: boolean;
  /** For such a game: the actions that carry out one answer from each seat's bot. */
  actionsFor?(state: State, answers: readonly Action[]): Action[];
  rules: Rules<State, Values, Event>;
  controller: Controller<State, Values, Event, Ui>;
  view: View<State, Values, Ui>;
  /** `auto` is the best bot. It plays in Watch and in the pictures on the home page. The console adds `random`. */
  bots: Readonly<Record<string, Bot<State>>>;
  thinking?: Thinking<State>;
  /** How many actions make ten minutes of a game that has no end. A simulation stops there. */
  tenMinutes?(options: Values): number | undefined;
  /** Fits a bot from the author's own file to these rules. Without it, a bot answers with an action or its name. */
  adoptBot?(bot: Bot<unknown, unknown>): Bot<unknown>;
  /** The options of the live picture on the home page. */
  showcase?: Partial<Values>;
}
