import type { Tone } from '../audio/tone.ts';
import { ticksFor } from '../common/arithmetic.ts';
import { computersGame, Demo } from '../engine/demo.ts';
import type { Game } from '../engine/game.ts';
import { anyPress, type Input, NO_INPUT } from '../engine/input.ts';
import { type KeyNames, STANDARD_KEY_NAMES } from '../engine/key-names.ts';
import type { Options } from '../engine/options.ts';
import { deviceOf, FULL_SPEED, Play } from '../engine/play.ts';
import { MAX_SEED, Random } from '../engine/random.ts';
import { type Replay, recorded, rewind, takeUp } from '../engine/replay.ts';
import { Session } from '../engine/session.ts';
import { type Device, TOUCHSCREEN } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import { type Choices, MenuChoices } from '../storage/choices.ts';
import { type Result, Scores, type Unfinished } from '../storage/scores.ts';
import { AutoSave } from './auto-save.ts';
import { Countdown } from './countdown.ts';
import { gameOverMenu, introMenu, type MenuBuilder, pauseMenu } from './menus/game-menus.ts';
import { mainMenu } from './menus/main-menu.ts';
import type { Menu } from './menus/menu.ts';
import { Navigator } from './menus/navigator.ts';
import { paintCountdown, paintMenu } from './menus/paint.ts';
import { watchMenu } from './menus/watch-menu.ts';
import type { Request } from './requests.ts';
import { statusOf } from './status.ts';

const INTRO_TICKS = ticksFor(1500);
/** The game-over buttons wait until the score has been up this long without a press, but not for ever. */
const QUIET_TICKS = ticksFor(500);
const MAX_GUARD_TICKS = ticksFor(3000);

export interface ShellSetup {
  /** Where the seeds of games come from. */
  entropy: number;
  /** The seed of every game, if a link names one. */
  seed?: number;
  /** The options that a link names, in place of the remembered ones. */
  options?: Options;
  choices?: Choices;
  intro?: boolean;
}

export type Phase = 'intro' | 'menus' | 'playing' | 'paused' | 'over';

/** The console around one game: intro, menus, pause and game over. It meets its host only through plain data. */
export class Shell {
  phase: Phase = 'menus';
  scores: Scores;
  /** The ids of results that have a replay. */
  watchable: ReadonlySet<string> = new Set();
  /** Latest first. */
  unfinished: readonly Unfinished[] = [];
  readonly seed: number | undefined;
  /** The options of the game being played, or else of the next one. */
  options: Options;
  /** Fixed while the setup page is open, so that no row vanishes under the finger. */
  listedOptions: string[] = [];
  /** The game-over buttons are held back. */
  isGuarded = false;
  play: Play | undefined;
  countdown: Countdown | undefined;
  /** The player's game speed, in percent. */
  speed = FULL_SPEED;
  /** The player has asked for reduced motion. */
  calm = false;
  keys: KeyNames = STANDARD_KEY_NAMES;
  /** How many of a watched game's ticks pass in each of the shell's. */
  watchPace = 1;
  /** The player's own options, and the replay, while a game is being watched. */
  private watched: { ownOptions: Options; replay: Replay | undefined } | undefined;
  private readonly navigator = new Navigator((tone) => this.tones.push(tone));
  private readonly random: Random;
  private readonly choices: MenuChoices;
  private autoSave: AutoSave | undefined;
  private demo: Demo | undefined;
  private readonly tones: Tone[] = [];
  private readonly requests: Request[] = [];
  private quietTicks = 0;

  constructor(
    readonly game: Game,
    setup: ShellSetup,
  ) {
    this.random = Random.fromSeed(setup.entropy);
    this.seed = setup.seed;
    this.scores = new Scores(game, []);
    this.choices = new MenuChoices(game, setup.choices, setup.options);
    this.options = this.choices.optionsFor();
    this.enter(setup.intro ? 'intro' : 'menus', setup.intro ? introMenu : mainMenu);
  }

  get device(): Device {
    return deviceOf(this.game, this.options);
  }

  /** The same object until the menu changes. */
  get menu(): Menu | undefined {
    return this.navigator.page;
  }

  get focus(): number {
    return this.navigator.focus;
  }

  set focus(index: number) {
    this.navigator.focus = index;
  }

  /** Goes up whenever another page opens, and not when the same one changes. */
  get visit(): number {
    return this.navigator.arrivals;
  }

  get sheet(): number {
    return this.navigator.sheet;
  }

  get status(): string {
    return statusOf(this);
  }

  /** How fast the host should tick, where 1 is 60 a second. Menus are never slowed. */
  get tickRate(): number {
    return this.phase === 'playing' ? this.speed / FULL_SPEED : 1;
  }

  /** The speed that marks a score. Slowing a turn-based game gains nothing, so it marks none. */
  get markedSpeed(): number {
    return this.game.turnBased ? FULL_SPEED : this.speed;
  }

  /** The id of the unfinished game that one started from the menus takes the place of. */
  get replaceable(): string | undefined {
    return this.unfinished.find(({ imported }) => !imported)?.id;
  }

  /** Takes in the finished games, at first and whenever they change. */
  remember(results: readonly Result[], watchable: Iterable<string>): void {
    this.scores = new Scores(this.game, results);
    this.watchable = new Set(watchable);
    this.navigator.refresh();
  }

  /** Takes in the games that can be continued, at first and whenever they change. */
  offer(unfinished: readonly Unfinished[]): void {
    this.unfinished = unfinished;
    if (!this.play) this.navigator.refresh();
  }

  takeRequests(): Request[] {
    return this.requests.splice(0);
  }

  /** Advances one tick, and returns the tones that start in it. */
  tick(input: Input): Tone[] {
    const { play, phase } = this;
    this.quietTicks = anyPress(input) ? 0 : this.quietTicks + 1;
    if (play) play.keys = this.keys;
    if (!play && !this.calm) this.backdrop()?.tick();
    if (phase === 'intro' && (anyPress(input) || this.navigator.age >= INTRO_TICKS))
      this.enter('menus', mainMenu);
    else if (play?.watching && phase === 'playing') this.tickWatched(play, input);
    else if (play && phase === 'playing') this.tickGame(play, input);
    else if (play && phase === 'over' && !play.watching) this.tickGameOver(play, input);
    else this.navigator.tick(input);
    return this.tones.splice(0);
  }

  draw(screen: Screen, blend = 1): void {
    const { menu, focus, countdown, game } = this;
    const drawsMenus = this.device === TOUCHSCREEN;
    const isMoving = this.play ? this.phase !== 'paused' && !countdown && this.watchPace === 1 : !this.calm;
    screen.showsText = !(drawsMenus && menu);
    if (!(drawsMenus && (menu?.look === 'sheet' || this.phase === 'intro')))
      (this.play ?? this.backdrop()?.play)?.draw(screen, isMoving ? blend : 1, this.calm);
    screen.showsText = true;
    if (!drawsMenus) return;
    const age = this.calm && this.phase === 'intro' ? INTRO_TICKS : this.navigator.age;
    if (menu) paintMenu(screen, menu, focus, game.color, age);
    if (countdown) paintCountdown(screen, countdown.count, game.color);
  }

  /** `x` is where a pointer pressed the item, if one did. */
  activate(index: number, x?: number): void {
    this.navigator.activate(index, x);
  }

  open(page: MenuBuilder): void {
    this.navigator.open(() => page(this));
  }

  replace(page: MenuBuilder): void {
    this.goBack();
    this.open(page);
  }

  goBack(): void {
    this.navigator.goBack();
  }

  refresh(): void {
    this.navigator.refresh();
  }

  turnSheet(): void {
    this.navigator.turnSheet();
  }

  optionsFor(mode: string): Options {
    return this.choices.optionsFor(mode);
  }

  choose(options: Options): void {
    this.options = options;
    this.choices.choose(options);
    this.ask({ type: 'saveChoices', choices: this.choices.choices });
    // In mid-game only cosmetic options are offered, and the rules never read those.
    if (this.play) this.play.options = options;
    this.autoSave?.saveNow();
    this.demo = undefined;
    this.navigator.refresh();
  }

  /** `replaces` is an unfinished game that the player has been warned will go. */
  start(replaces?: string): void {
    this.ask({ type: 'newGame', replaces });
    this.begin(recorded(new Session(this.game, { seed: this.nextSeed(), options: this.options })));
  }

  /** The `auto` bot plays. Nothing of a watched game is saved. */
  watch(wanted = this.options): void {
    const options = this.game.conflict?.(wanted) ? { mode: wanted.mode } : wanted;
    this.begin(computersGame(this.game, options, this.nextSeed()));
  }

  /** Plays a verified replay, for a host that has no viewer of its own. */
  watchReplay(replay: Replay): void {
    this.begin(new Play(rewind(this.game, replay)), replay);
  }

  /** Puts a game on the device, from whatever point it has reached. */
  begin(play: Play, replay?: Replay): void {
    this.watched = play.watching
      ? { ownOptions: this.watched?.ownOptions ?? this.options, replay }
      : undefined;
    this.play = play;
    this.options = play.options;
    this.autoSave = play.watching ? undefined : new AutoSave(play, (request) => this.ask(request));
    play.keys = this.keys;
    if (!play.watching) this.markSpeed(play, play.fresh ? this.markedSpeed : play.speed);
    this.enter('playing');
  }

  /** Takes up a verified replay, paused. There is none if another tab has finished the game. */
  continueSaved(saved: Replay | undefined): void {
    if (saved && !this.play) this.begin(takeUp(this.game, saved));
    this.pause();
    this.navigator.refresh();
  }

  /** Does nothing unless a game is running. */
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
    else if (!turnBased) this.countdown = new Countdown();
  }

  quit(): void {
    this.options = this.watched?.ownOptions ?? this.options;
    this.play = this.autoSave = this.demo = this.watched = undefined;
    this.watchPace = 1;
    this.enter('menus', mainMenu);
  }

  ask(request: Request): void {
    this.requests.push(request);
  }

  private backdrop(): Demo | undefined {
    if (this.game.conflict?.(this.options)) return undefined;
    this.demo ??= new Demo(this.game, this.options, this.random.between(0, MAX_SEED));
    return this.demo;
  }

  private enter(phase: Phase, page?: MenuBuilder): void {
    this.phase = phase;
    this.countdown = undefined;
    this.isGuarded = phase === 'over' && !this.watched;
    this.quietTicks = 0;
    // A game's last tune plays on under its score.
    if (phase !== 'over') this.ask({ type: 'stopSound' });
    this.navigator.closeAll();
    if (page) this.open(page);
  }

  private markSpeed(play: Play, speed: number): void {
    play.speed = speed;
    play.best = this.scores.bestFor(play);
  }

  private nextSeed(): number {
    return this.seed ?? this.random.between(0, MAX_SEED);
  }

  private tickWatched(play: Play, input: Input): void {
    for (let tick = 0; tick < this.watchPace; tick++) {
      const tones = play.tick();
      if (this.watchPace === 1) this.tones.push(...tones);
    }
    if (play.finished) this.enter('over', watchMenu(play, this.watched?.replay));
    else if (anyPress(input)) this.pause();
  }

  private tickGame(play: Play, given: Input): void {
    const isLive = play.session.outcome === 'playing';
    if (isLive && given.pressed.includes('pause')) {
      this.pause();
      return;
    }
    const input = this.countdown ? this.countdown.tick(given, (tone) => this.tones.push(tone)) : given;
    if (!input) return;
    this.countdown = undefined;
    const { actionCount } = play.session;
    this.tones.push(...play.tick(input));
    // Only the speeds at which actions were played count. Before the first, the speed now set stands in for them.
    const hasActed = play.session.actionCount > actionCount;
    const speed =
      actionCount === 0 ? this.markedSpeed : Math.min(play.speed, hasActed ? this.markedSpeed : FULL_SPEED);
    if (speed !== play.speed) this.markSpeed(play, speed);
    if (play.options !== this.options) {
      // The game has run a setup of its own.
      this.choose(play.options);
      play.best = this.scores.bestFor(play);
    }
    this.autoSave?.tick();
    if (play.finished) this.enter('over', gameOverMenu(play));
  }

  private tickGameOver(play: Play, input: Input): void {
    // The matrix shows no menu, so its buttons still belong to the game unless the focus has moved.
    const isForGame =
      !this.isGuarded &&
      this.focus === 0 &&
      input.pressed.some((button) => button === 'green' || button === 'red');
    this.tones.push(...play.tick(isForGame ? input : NO_INPUT));
    if (play.wantsAgain) this.start();
    else this.navigator.tick(input);
    if (this.isGuarded && (this.quietTicks >= QUIET_TICKS || this.navigator.age >= MAX_GUARD_TICKS)) {
      this.isGuarded = false;
      this.navigator.refresh();
    }
  }
}
