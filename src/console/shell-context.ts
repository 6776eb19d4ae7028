import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { Play } from '../engine/play.ts';
import type { Replay } from '../engine/replay.ts';
import type { MenuChoices } from '../storage/choices.ts';
import type { GameStore } from '../storage/game-store.ts';
import type { Countdown } from './countdown.ts';
import type { GameConsole, HostRequest } from './host-interface.ts';
import type { Layout } from './menus/layout.ts';
import type { ActiveMenu } from './menus/menu.ts';
import type { Navigator } from './menus/navigator.ts';
import type { Phase } from './report-schema.ts';

/** What the menus and the report may see of the shell, and do to it. */
export interface ShellContext extends Pick<GameConsole, 'device' | 'preferences'> {
  readonly game: Game;
  readonly store: GameStore;
  readonly menus: Navigator;
  readonly choices: MenuChoices;
  readonly phase: Phase;
  readonly play: Play | undefined;
  readonly countdown: Countdown | undefined;
  /** The game stands still until the player's first press. */
  readonly isHeld: boolean;
  /** The game was started from outside, so the player has not come through the main menu. */
  readonly hasSkippedMenu: boolean;
  /** Where the parts of a menu go, on the device that shows it. */
  readonly layout: Layout;
  /** The options of the game being played, or else of the next one. */
  readonly options: Options;
  /** The seed of every game, if a link names one. */
  readonly seed: number | undefined;
  /** The speed to record with a score. */
  readonly markedSpeed: number;
  /** The game has just ended, and the game-over buttons cannot be pressed yet. */
  readonly isGuarded: boolean;
  /** How many of a watched game's ticks pass in each of the shell's. */
  watchPace: number;
  choose(options: Options): void;
  /** `replaces` is the id of an unfinished game to delete. The player has been warned about that. */
  start(replaces?: string): void;
  /** Opens an unfinished game, paused. */
  continueGame(id: string): Promise<void>;
  /** The `auto` bot plays. Nothing of a watched game is saved. */
  watch(options?: Options): void;
  /** Shows a replay: in the host's viewer if it has one, and else on the device. */
  openReplay(replay: unknown): Promise<void>;
  /** Plays a verified replay on the device. */
  watchReplay(replay: Replay): void;
  /** Does nothing unless a game is running. */
  pause(): void;
  resume(): void;
  quit(): void;
  ask(request: HostRequest): void;
}

/** Builds a menu from the shell as it is now. */
export type MenuBuilder = (shell: ShellContext) => ActiveMenu;
