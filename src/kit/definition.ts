import type { Tone } from '../audio/tone.ts';
import type { Action, Bot, Game } from '../engine/game.ts';
import type { Button, Input, Thumb } from '../engine/input.ts';
import type { Mode, Option, Options, OptionValues } from '../engine/options.ts';
import type { Random } from '../engine/random.ts';
import type { Point } from '../graphics/box.ts';
import type { Color } from '../graphics/color.ts';
import type { Device } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import type { TouchButton } from './buttons.ts';

/** What `update` is given, 60 times a second. */
export interface Tick<Values = Options> {
  /** What the player is doing. Ask it with `isPressed`, `isHeld` and `isReleased`, or read `input.touch`. */
  input: Input;
  /** Take every random number from this, so that a replay can repeat it. */
  random: Random;
  /** How many ticks came before this one. */
  ticks: number;
  options: Values;
  /** The revision of the rules to play: your game's own, unless this is an older replay or saved game. */
  revision: number;
  /** Plays notes such as `'C5 E5 G5:2'`, a tone, or a list of tones. */
  sound(sound: string | Tone | readonly Tone[]): void;
  /** Has a screen reader say something at once. */
  say(words: string): void;
  /** Ends the game as won. A few words may take the place of "You win!". */
  win(words?: string): void;
  /** Ends the game as lost. A few words may take the place of "Game over". */
  lose(words?: string): void;
}

/** What `draw` is given besides the state. */
export interface Frame<Values = Options> {
  /** The latest tick's input, to draw a button sunk in. */
  input: Input;
  ticks: number;
  options: Values;
  revision: number;
  /** The best score before this game. */
  best: number;
  /** The player has asked for reduced motion: leave out whatever moves only as decoration. */
  calm: boolean;
}

/** What a simple game's bot holds down in this tick: a key, several, a point of the screen, or nothing. */
export type Hold = Button | readonly Button[] | Point | undefined;

/** A game that is three functions: `start`, `update` and `draw`. The console does the rest. */
export interface SimpleGame<
  State = { score: number },
  Declared extends Record<string, Option> = Record<string, Option>,
> {
  /** Up to 26 characters. */
  title: string;
  /** Makes a new state: plain data with a `score`, which holds everything that changes. */
  start(
    random: Random,
    options: OptionValues<Declared>,
    context: { revision: number },
  ): State & { score: number };
  /** Changes the state by one tick. */
  update(state: NoInfer<State>, tick: Tick<OptionValues<Declared>>): void;
  /** Paints the state on a cleared screen, and changes nothing. */
  draw(screen: Screen, state: Readonly<NoInfer<State>>, frame: Frame<OptionValues<Declared>>): void;
  /** The touchscreen, 320 by 240; the same `upright`, 240 by 320; or the `matrix` of 32 by 16 LEDs with two buttons. */
  device?: Device['id'];
  /** Up to 4. `input.players` then has each one's buttons. The second gamepad is the second player, and so on. */
  players?: number;
  /** Up to 10. `input.fingers` then has that many. */
  fingers?: number;
  /** `input.hover` then says where a mouse is while its button is up. */
  hover?: boolean;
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
  buttons?(state: Readonly<NoInfer<State>>): readonly TouchButton[];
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
>(
  game: SimpleGame<State, Declared> | Game<State, Values, Event, Ui>,
): [Ui] extends [never] ? SimpleGame<State, Declared> : Game<State, Values, Event, Ui>;
export function defineGame(game: Definition): Definition {
  return game;
}

/** The type of a game's state. */
export type StateOf<Defined> = Defined extends
  | { start(...args: never[]): infer State }
  | { rules: { start(...args: never[]): infer State } }
  ? State
  : never;

/** A bot for a game: a simple game's answers with what to hold, any other's with an action's number or name. */
type BotFor<Defined> = Bot<StateOf<Defined>, Defined extends { rules: object } ? Action | string : Hold>;

/** Defines a bot in a file of its own. It is made once per game, and asked for every action. */
export function defineBot<Defined>(_game: Defined, bot: BotFor<Defined>): BotFor<Defined> {
  return bot;
}
