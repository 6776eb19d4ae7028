import { NO_LOOPS, type Sound } from '../audio/tone.ts';
import { ticksFor } from '../common/arithmetic.ts';
import { InputError } from '../common/errors.ts';
import { computersGame, Demo } from '../engine/demo.ts';
import type { Game } from '../engine/game.ts';
import { anyPress, type Input } from '../engine/input.ts';
import { STANDARD_KEY_NAMES } from '../engine/key-names.ts';
import type { Options } from '../engine/options.ts';
import { deviceOf, FULL_SPEED, markedSpeed, Play } from '../engine/play.ts';
import { MAX_SEED, Random } from '../engine/random.ts';
import { type Replay, recorded, sessionFromReplay } from '../engine/replay.ts';
import { Session } from '../engine/session.ts';
import { type Device, MATRIX, TOUCHSCREEN, UPRIGHT } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import { MenuChoices } from '../storage/choices.ts';
import { openReplay } from '../storage/formats/replay-file.ts';
import type { GameStore } from '../storage/game-store.ts';
import { type QuickChoice, quickGame } from '../storage/quick-game.ts';
import { AutoSave } from './auto-save.ts';
import { closeLevel } from './back.ts';
import { Countdown } from './countdown.ts';
import { drawConsole } from './draw.ts';
import type { GameConsole, HostCommand, HostRequest, Preferences } from './host-interface.ts';
import { introMenu } from './menus/game-menus.ts';
import { type Layout, layoutFor } from './menus/layout.ts';
import { mainMenu } from './menus/main-menu.ts';
import { Navigator } from './menus/navigator.ts';
import { gameOverMenu, pauseMenu, playsAgain } from './menus/play-menus.ts';
import { watchMenu } from './menus/watch-menu.ts';
import { reportOf } from './report.ts';
import type { Phase, Report } from './report-schema.ts';
import type { MenuBuilder, ShellContext } from './shell-context.ts';

const INTRO_TICKS = ticksFor(1500);
/**
 * The game-over buttons appear after this long without a press, or after `MAX_GUARD_TICKS` at the latest. So a
 * late press meant for the game does not choose one.
 */
const QUIET_TICKS = ticksFor(500);
const MAX_GUARD_TICKS = ticksFor(3000);

export interface ShellSetup {
  /** A random number, from which the seed of each new game is made. */
  entropy: number;
  seed?: number;
  /** The options that a link names, in place of the remembered ones. */
  options?: Options;
  intro?: boolean;
  /** The shell takes no input until this has resolved. */
  loading?: Promise<unknown>;
  hasViewer?: boolean;
}

/** The console around one game: intro, menus, pause and game over. `ShellContext` and `GameConsole` say what its members do. */
export class Shell implements GameConsole, ShellContext {
  readonly game: Game;
  readonly menus = new Navigator((tone) => this.sound([tone]));
  readonly choices: MenuChoices;
  readonly seed: number | undefined;
  readonly ready: Promise<void> | undefined;
  isReady: boolean;
  phase: Phase = 'menus';
  options: Options;
  isGuarded = false;
  isHeld = false;
  hasSkippedMenu = false;
  play: Play | undefined;
  countdown: Countdown | undefined;
  watchPace = 1;
  /** The player's own options, and the replay, while a game is being watched. */
  private watched: { ownOptions: Options; replay: Replay | undefined } | undefined;
  private readonly random: Random;
  private autoSave: AutoSave | undefined;
  private demo: Demo | undefined;
  private wasLooping = false;
  private requests: HostRequest[] = [];
  private quietTicks = 0;
  private given: Preferences = { speed: FULL_SPEED, calm: false, keys: STANDARD_KEY_NAMES, isUpright: false };

  constructor(
    readonly store: GameStore,
    private readonly setup: ShellSetup,
  ) {
    this.game = store.game;
    this.random = Random.fromSeed(setup.entropy);
    this.seed = setup.seed;
    this.choices = new MenuChoices(store, setup.options);
    this.options = this.choices.optionsFor();
    const firstMenu = this.game.hasOwnMenus ? undefined : setup.intro ? introMenu : mainMenu;
    this.enter(firstMenu === introMenu ? 'intro' : 'menus', firstMenu);
    store.onChange = () => this.followStore();
    this.isReady = !setup.loading;
    this.ready = setup.loading?.then(async () => {
      this.options = this.choices.optionsFor();
      this.demo = undefined;
      if (firstMenu) this.enter(this.phase, firstMenu);
      else await this.enterOwnMenus();
      this.isReady = true;
    });
    if (!firstMenu && !setup.loading) void this.enterOwnMenus();
  }

  get preferences(): Preferences {
    return this.given;
  }

  set preferences(preferences: Preferences) {
    const hasTurned = preferences.isUpright !== this.given.isUpright;
    this.given = preferences;
    if (this.play) this.applyPreferences(this.play);
    if (hasTurned) this.menus.refresh();
  }

  /** Menus stand upright with the phone, even those of a game that stays wide. */
  get layout(): Layout {
    const device = deviceOf(this.game, this.options);
    return layoutFor(device === TOUCHSCREEN && this.given.isUpright ? UPRIGHT : device);
  }

  get device(): Device {
    const device = deviceOf(this.game, this.options, this.given.isUpright);
    return this.menus.menu && device !== MATRIX ? this.layout.device : device;
  }

  get markedSpeed(): number {
    return markedSpeed(this.game, this.preferences.speed);
  }

  tick(input: Input): void {
    const { play, phase, menus } = this;
    this.quietTicks = anyPress(input) ? 0 : this.quietTicks + 1;
    if (!play && !this.preferences.calm) this.backgroundDemo()?.tick();
    if (phase === 'intro' && (anyPress(input) || menus.age >= INTRO_TICKS)) this.enter('menus', mainMenu);
    else if (play?.watching && phase === 'playing') this.tickWatched(play, input);
    else if (play && phase === 'playing') this.tickGame(play, input);
    else if (play && phase === 'over' && !play.watching) this.tickGameOver(play, input);
    else menus.tick(input);
  }

  runCommand(command: HostCommand): void {
    if (command.type === 'activate') this.menus.activate(command.index, command.x);
    else if (command.type === 'focus') this.menus.focus = command.index;
    else if (command.type === 'pause') this.pause();
    else if (command.type === 'back') closeLevel(this);
    else if (this.phase === 'paused') this.resume();
  }

  takeRequests(): HostRequest[] {
    return this.requests.splice(0);
  }

  report(): Report {
    return reportOf(this);
  }

  position(): string {
    return this.play?.description ?? '';
  }

  draw(screen: Screen, blend = 1): void {
    const shown = (): Play | undefined => {
      const play = this.play ?? this.backgroundDemo()?.play;
      return play && this.applyPreferences(play);
    };
    drawConsole(screen, this, shown, blend);
  }

  choose(options: Options): void {
    this.options = options;
    this.choices.choose(options);
    // In mid-game only cosmetic options are offered, and the rules never read those.
    if (this.play) this.play.options = options;
    this.autoSave?.saveNow();
    this.demo = undefined;
    this.menus.refresh();
  }

  start(replaces?: string): void {
    this.store.startNew(replaces);
    this.begin(
      recorded(
        new Session(this.game, {
          seed: this.nextSeed(),
          options: this.options,
          progress: this.store.progress.current,
        }),
      ),
    );
  }

  /** Goes straight into the game that one tap on the home page plays. Nothing moves until the first press. */
  async startQuickly(choice: QuickChoice): Promise<void> {
    const { options, savedId } = quickGame(this.store, choice);
    this.options = options;
    this.choices.chooseMode(options.mode);
    if (savedId) await this.continueGame(savedId);
    if (this.play) this.enter('playing');
    else this.start();
    this.isHeld = !this.play?.isWaiting;
    this.hasSkippedMenu = true;
  }

  async continueGame(id: string): Promise<void> {
    // There is none if another tab has finished the game.
    const play = await this.store.continueGame(id);
    if (play && !this.play) {
      this.begin(play);
      this.pause();
    }
    this.menus.refresh();
  }

  watch(wanted = this.options): void {
    const options = this.game.conflict?.(wanted) ? { mode: wanted.mode } : wanted;
    this.begin(computersGame(this.game, options, this.nextSeed()));
  }

  async openReplay(data: unknown): Promise<void> {
    if (this.setup.hasViewer) return this.ask({ type: 'watch', replay: data });
    try {
      this.watchReplay((await openReplay(data, async () => this.game)).replay);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.ask({
        type: 'notice',
        text: 'This replay is of another version of the game, so it cannot be played.',
      });
    }
  }

  watchReplay(replay: Replay): void {
    this.begin(new Play(sessionFromReplay(this.game, replay)), replay);
  }

  /** Puts a game on the device, from whatever point it has reached. */
  begin(play: Play, replay?: Replay): void {
    this.watched = play.watching
      ? { ownOptions: this.watched?.ownOptions ?? this.options, replay }
      : undefined;
    this.play = play;
    this.options = play.options;
    this.autoSave = play.watching ? undefined : new AutoSave(play, this.store);
    this.applyPreferences(play);
    if (!play.watching) this.recordSpeed(play, play.fresh ? this.markedSpeed : play.speed);
    this.enter('playing');
  }

  pause(): void {
    const { play } = this;
    if (!play || this.phase !== 'playing' || play.session.outcome !== 'playing') return;
    this.autoSave?.saveNow();
    this.game.controller.pause?.(play.ui, play.state);
    this.enter('paused', play.watching ? watchMenu(play, this.watched?.replay) : pauseMenu(play));
  }

  resume(): void {
    this.enter('playing');
    if (this.watched) return;
    const { controller, turnBased } = this.game;
    if (controller.resume) controller.resume(this.play?.ui);
    else if (!turnBased && !this.play?.isWaiting) this.countdown = new Countdown();
  }

  quit(): void {
    this.options = this.watched?.ownOptions ?? this.options;
    this.play = this.autoSave = this.demo = this.watched = undefined;
    this.watchPace = 1;
    this.hasSkippedMenu = false;
    this.enter('menus', this.game.hasOwnMenus ? undefined : mainMenu);
    if (this.game.hasOwnMenus) void this.enterOwnMenus();
  }

  ask(request: HostRequest): void {
    this.requests.push(request);
  }

  private sound(tones: readonly Sound[]): void {
    if (tones.length > 0) this.ask({ type: 'playTones', tones });
  }

  private keepLooping({ loops }: Play): void {
    const isLooping = loops !== NO_LOOPS;
    if (isLooping || this.wasLooping) this.ask({ type: 'keepLooping', loops });
    this.wasLooping = isLooping;
  }

  /** A game with its own menus has none of ours to choose from, so it goes on where it was, or starts anew. */
  private async enterOwnMenus(): Promise<void> {
    const [latest] = this.store.unfinished;
    if (latest) await this.continueGame(latest.id);
    if (this.play) this.enter('playing');
    else this.start();
    this.isHeld = latest !== undefined && !this.play?.isWaiting;
  }

  private startKeepingSound(): void {
    const sounds = this.takeRequests();
    this.start();
    this.requests = sounds;
  }

  private applyPreferences(play: Play): Play {
    play.keys = this.given.keys;
    play.isUpright = this.given.isUpright;
    return play;
  }

  private followStore(): void {
    this.menus.refresh();
    if (!this.autoSave || !this.store.isPlayedElsewhere) return;
    // Going on with it here would close it in the other tab in turn.
    if (this.game.hasOwnMenus) this.start();
    else this.quit();
    this.ask({ type: 'notice', text: 'This game has gone on in another tab, so it has been closed here.' });
  }

  private backgroundDemo(): Demo | undefined {
    if (this.game.hasOwnMenus || this.game.conflict?.(this.options)) return undefined;
    this.demo ??= new Demo(this.game, this.options, this.random.between(0, MAX_SEED));
    return this.demo;
  }

  private enter(phase: Phase, build?: MenuBuilder): void {
    this.phase = phase;
    this.countdown = undefined;
    this.isHeld = false;
    this.isGuarded = phase === 'over' && !this.watched;
    this.quietTicks = 0;
    // The game's last tune keeps playing while the game-over menu shows.
    if (phase !== 'over') this.ask({ type: 'stopSound' });
    this.menus.closeAll();
    if (build) this.menus.open(() => build(this));
  }

  private recordSpeed(play: Play, speed: number): void {
    play.speed = speed;
    play.best = this.store.scores.bestFor(play);
  }

  private nextSeed(): number {
    return this.seed ?? this.random.between(0, MAX_SEED);
  }

  private tickWatched(play: Play, input: Input): void {
    for (let tick = 0; tick < this.watchPace; tick++) {
      const tones = play.tick();
      if (this.watchPace === 1) this.sound(tones);
    }
    if (this.watchPace === 1) this.keepLooping(play);
    if (play.finished) this.enter('over', watchMenu(play, this.watched?.replay));
    else if (anyPress(input)) this.pause();
  }

  private tickGame(play: Play, given: Input): void {
    if (play.session.outcome === 'playing' && given.pressed.includes('pause')) {
      this.pause();
      return;
    }
    if (this.isHeld) {
      if (anyPress(given)) this.resume();
      return;
    }
    const input = this.countdown ? this.countdown.tick(given, (tone) => this.sound([tone])) : given;
    if (!input) return;
    this.countdown = undefined;
    const { actionCount } = play.session;
    this.sound(play.tick(input));
    // A score records the lowest speed at which an action was played. Until the first action, we use the current
    // setting.
    const hasActed = play.session.actionCount > actionCount;
    const speed =
      actionCount === 0 ? this.markedSpeed : Math.min(play.speed, hasActed ? this.markedSpeed : FULL_SPEED);
    if (speed !== play.speed) this.recordSpeed(play, speed);
    if (play.options !== this.options) {
      // The game has changed its own options, as Ludo's setup screens do.
      this.choose(play.options);
      this.recordSpeed(play, speed);
    }
    this.autoSave?.tick();
    this.keepLooping(play);
    if (!play.finished) return;
    // The last sound plays on over the game's own title screen.
    if (this.game.hasOwnMenus) this.startKeepingSound();
    else this.enter('over', gameOverMenu(play));
  }

  private tickGameOver(play: Play, input: Input): void {
    const { menus } = this;
    this.sound(play.tick());
    if (!this.isGuarded && playsAgain(this, input)) {
      this.start();
      // So one jump or swipe both starts the next game and sets it going. The matrix's press would skip a question.
      if (this.play?.isWaiting && this.device !== MATRIX) this.tickGame(this.play, input);
      return;
    }
    menus.tick(input);
    if (this.isGuarded && (this.quietTicks >= QUIET_TICKS || menus.age >= MAX_GUARD_TICKS)) {
      this.isGuarded = false;
      menus.refresh();
    }
  }
}
