import type { Sound } from '../audio/tone.ts';
import type { Action, Bot, Game, Scoring } from '../engine/game.ts';
import type { Button, Input, Thumb } from '../engine/input.ts';
import type { Mode, Option, Options, OptionValues } from '../engine/options.ts';
import type { Random } from '../engine/random.ts';
import type { Point } from '../graphics/box.ts';
import type { Color } from '../graphics/color.ts';
import type { Device } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import type { TouchButton } from './buttons.ts';

/** Notes such as `'C5 E5 G5:2'`, a tone, an imported sound, or a list of tones or tunes that play together. */
export type Playable = string | Sound | readonly (Sound | readonly Sound[])[];

export interface SoundStyle {
  /** Any name. A channel plays one sound at a time, and `stopSound` stops it. */
  channel?: string;
  /** Plays it again and again, until its channel gets another sound. The channel is `music` unless given. */
  loop?: boolean;
  /** From 0 to 1. */
  volume?: number;
}

/** A state has a `score`, or in a game for several players it may have one for each. */
export interface Scored {
  score?: number;
  scores?: readonly number[];
}

/** What `update` is given, 60 times a second. */
export interface Tick<Values = Options, Kept = object> {
  /** What the player is doing. Ask it with `isPressed`, `isHeld` and `isReleased`, or read `input.touch`. */
  input: Input;
  /** Take every random number from this, so that a replay can repeat it. */
  random: Random;
  /** How many ticks came before this one. */
  ticks: number;
  options: Values;
  /** The revision of the rules to play: your game's own, unless this is an older replay or saved game. */
  revision: number;
  /** What the game remembers between plays. Change it, and the console keeps it. */
  progress: Kept;
  /** Plays notes such as `'C5 E5 G5:2'`, tones, or an imported sound. */
  sound(sound: Playable, style?: SoundStyle): void;
  /** Plays a song or an imported sound again and again. If it is already playing, it goes on. */
  music(sound: Playable): void;
  /** Stops a channel, such as `'music'`. */
  stopSound(channel: string): void;
  /** Has a screen reader say something at once. */
  say(words: string): void;
  /** Ends the game as won. A few words may take the place of "You win!". */
  win(words?: string): void;
  /** Ends the game as lost. A few words may take the place of "Game over". */
  lose(words?: string): void;
  /** Ends a game for several players. The first player is 0, and null is a draw. */
  declareWinner(player: number | null, words?: string): void;
}

/** What `draw` is given besides the state. */
export interface Frame<Values = Options, Kept = object> {
  /** The latest tick's input, to draw a button sunk in. */
  input: Input;
  ticks: number;
  options: Values;
  revision: number;
  progress: Readonly<Kept>;
  /** The best score before this game; 0 if there is none. */
  best: number;
  /** The player has asked for reduced motion: leave out whatever moves only as decoration. */
  calm: boolean;
}

/** What a simple game's bot holds down in this tick: a key, several, a point of the screen, or nothing. */
export type Hold = Button | readonly Button[] | Point | undefined;

/** A game that is three functions: `start`, `update` and `draw`. The console does the rest. */
export interface SimpleGame<
  State = Scored,
  Declared extends Record<string, Option> = Record<string, Option>,
  Kept = object,
> {
  /** Up to 26 characters. */
  title: string;
  /** Makes a new state, which has a `score` and holds everything that changes. */
  start(
    random: Random,
    options: OptionValues<Declared>,
    context: { revision: number; progress: NoInfer<Kept> },
  ): State & ({ score: number } | { scores: readonly number[] });
  /** Changes the state by one tick. */
  update(state: NoInfer<State>, tick: Tick<OptionValues<Declared>, NoInfer<Kept>>): void;
  /** Paints the state on a cleared screen, and changes nothing. */
  draw(
    screen: Screen,
    state: Readonly<NoInfer<State>>,
    frame: Frame<OptionValues<Declared>, NoInfer<Kept>>,
  ): void;
  /** The touchscreen, 320 by 240; the same `upright`, 240 by 320; or the `matrix` of 32 by 16 LEDs with two buttons. */
  device?: Device['id'];
  /** Up to 4. `input.players` then has each one's buttons. Each has keys of their own, and a gamepad. */
  players?: number;
  /** How many of the players are people, with these options. The `auto` bot plays the others. */
  people?(options: OptionValues<NoInfer<Declared>>): number;
  /** Up to 10. `input.fingers` then has that many. */
  fingers?: number;
  /** `input.hover` then says where a mouse is while its button is up. */
  hover?: boolean;
  /** What the game remembers between plays, as it is for a new player: numbers, text, booleans, lists and objects. */
  progress?: Kept;
  /** For a score where lower is better, or one that is a time. */
  scoring?: Scoring;
  /** Your own figures for one game, by their labels. Statistics adds them up. */
  statistics?(state: Readonly<NoInfer<State>>): Readonly<Record<string, number>>;
  /** The game has its own title screen. It starts at once, and again after each end, with none of our menus. */
  ownMenus?: boolean;
  /** The text of the Rules screen. A line break starts a new paragraph. */
  help?: string;
  /** The text of the Credits screen. */
  credits?: string;
  /** One line on the keys, shown beside the device. */
  keys?: string;
  /** The highlight colour of its menus. */
  color?: Color;
  /** What the player can set before a game, made with `choice`, `amount` and `toggle`. */
  options?: Declared;
  /** Presets of the options. The first must be called `original`. */
  modes?: Record<string, Mode<OptionValues<NoInfer<Declared>>>>;
  /** The buttons now on screen. The arrows and Space then work them, and a screen reader names them. */
  buttons?(state: Readonly<NoInfer<State>>, progress: Readonly<NoInfer<Kept>>): readonly TouchButton[];
  /** The controls beside the touchscreen on a phone. Unless given, there is one for each key that the game asks about. */
  thumbs?: readonly Thumb[];
  /** The state in a sentence, for the status line and screen readers. Without it, they get the text on screen. */
  describe?(state: Readonly<NoInfer<State>>): string;
  /** Nothing happens until the player acts, so play resumes without a countdown. */
  turnBased?: boolean;
  /** Computer players. `auto` plays in Watch and in `tickcade sim`. */
  bots?: Readonly<Record<string, Bot<NoInfer<State>, Hold>>>;
  /** Names its scores and replays; made from the title unless given. */
  id?: string;
  /** Raise it when you change the rules of a game that you have shared, and keep the old rules for the old `revision`. */
  revision?: number;
  /** Only the other form of game has rules. */
  rules?: undefined;
}

/** Either form, as an author's file exports it. */
export type Definition = SimpleGame | Game;

/**
 * Defines a game, to export as your file's default: either from `start`, `update` and `draw`, or with rules,
 * a controller and a view of its own.
 */
// One signature and not two overloads, so that a beginner's type error stays at its own line.
export function defineGame<
  State,
  Declared extends Record<string, Option> = Record<never, Option>,
  Values extends Options = Options,
  Event = never,
  Ui = never,
  Kept = object,
>(
  game: SimpleGame<State, Declared, Kept> | Game<State, Values, Event, Ui>,
): [Ui] extends [never] ? SimpleGame<State, Declared, Kept> : Game<State, Values, Event, Ui>;
export function defineGame(game: Definition): Definition {
  return game;
}

/** The type of a game's state. */
export type StateOf<Defined> = Defined extends
  | { start(...args: never[]): infer State }
  | { rules: { start(...args: never[]): infer State } }
  ? State
  : never;

/** The type of a game's progress. */
export type ProgressOf<Defined> = Defined extends { progress?: infer Kept } ? Kept : object;

/** A bot for a game: a simple game's answers with what to hold, any other's with an action's number or name. */
type BotFor<Defined> = Bot<StateOf<Defined>, Defined extends { rules: object } ? Action | string : Hold>;

/** Defines a bot in a file of its own. It is made once per game, and asked for every action. */
export function defineBot<Defined>(_game: Defined, bot: BotFor<Defined>): BotFor<Defined> {
  return bot;
}
