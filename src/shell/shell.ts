import { MAX_PLAY_LENGTH } from '../core/action-log.ts';
import { ticksFor } from '../core/arithmetic.ts';
import { Demo } from '../core/demo.ts';
import type { Game } from '../core/game.ts';
import { anyPress, type Input, NO_INPUT } from '../core/input.ts';
import type { Options } from '../core/options.ts';
import { deviceOf, FULL_SPEED, type Play } from '../core/play.ts';
import { MAX_SEED, Random } from '../core/random.ts';
import { type Replay, recorded, replayOf, resume } from '../core/replay.ts';
import { Session } from '../core/session.ts';
import type { Tone } from '../core/tone.ts';
import { type Device, TOUCHSCREEN } from '../devices/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import { type Choices, chosenOptions, NO_CHOICES, withOptions } from './choices.ts';
import { mainPage } from './main-page.ts';
import type { Menu } from './menu.ts';
import { Navigator } from './navigator.ts';
import { gameOverPage, introPage, type PageMaker, pausePage } from './pages.ts';
import { paintCountdown, paintMenu } from './paint.ts';
import { type Result, Scores } from './scores.ts';

const INTRO_TICKS = ticksFor(1500);
const COUNT_TICKS = ticksFor(500);
const COUNT_SOUND: Tone = { hz: 520, ms: 70, wave: 'triangle' };
const SAVE_TICKS = ticksFor(500);
/** The game-over buttons wait until the player has stopped pressing for this long, but not for ever. */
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
  /** An unfinished game, already verified. */
  saved?: Replay;
  intro?: boolean;
}

/** What the shell asks of its host. A replay is missing where a game outlasted the format's limit. */
export type Request =
  | { type: 'saveChoices'; choices: Choices }
  | { type: 'saveProgress'; replay: Replay }
  | { type: 'saveResult'; result: Omit<Result, 'id' | 'endedAt'>; replay: Replay | undefined }
  | { type: 'watch'; replay: Replay }
  | { type: 'watchStored'; id: string }
  | { type: 'leave' };

type Stage = 'intro' | 'menus' | 'playing' | 'paused' | 'over';

/** The console around one game: intro, menus, pause and game over. It meets its host only through plain data. */
export class Shell {
  stage: Stage = 'menus';
  scores: Scores;
  /** The ids of results that have a replay. */
  watchable: ReadonlySet<string> = new Set();
  saved: Replay | undefined;
  readonly seed: number | undefined;
  /** The options of the game being played, or else of the next one. */
  options: Options;
  /** Fixed while the setup page is open, so that no row vanishes under the finger. */
  listedOptions: string[] = [];
  /** The game-over buttons are held back. */
  isGuarded = false;
  play: Play | undefined;
  /** The player's game speed, in percent. */
  speed = FULL_SPEED;
  /** The player has asked for reduced motion. */
  calm = false;
  private readonly navigator = new Navigator((tone) => this.tones.push(tone));
  private readonly random: Random;
  private choices: Choices;
  private demo: Demo | undefined;
  private tones: Tone[] = [];
  private requests: Request[] = [];
  private countdown = 0;
  private quietTicks = 0;
  private savedActions = 0;
  private sinceSave = 0;

  constructor(
    readonly game: Game,
    setup: ShellSetup,
  ) {
    this.random = Random.fromSeed(setup.entropy);
    this.seed = setup.seed;
    this.saved = setup.saved;
    this.scores = new Scores(game, []);
    this.choices = setup.choices ?? NO_CHOICES;
    if (setup.options) this.choices = withOptions(game, this.choices, setup.options);
    this.options = chosenOptions(game, this.choices);
    this.enter(setup.intro ? 'intro' : 'menus', setup.intro ? introPage : mainPage);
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

  get sheet(): number {
    return this.navigator.sheet;
  }

  get status(): string {
    const { menu, play } = this;
    if (this.countdown > 0) return 'Get ready.';
    if (!menu) return play?.status ?? '';
    if (this.stage === 'over' && play) {
      const verdict = this.game.hasWinner ? play.status : menu.title.replace(/(?<!!)$/, '.');
      return `${verdict} ${menu.subtitle}. ${menu.text?.[0]?.replace(/(?<!!)$/, '.')}`;
    }
    return menu.look === 'title' ? `${menu.title}: main menu.` : `${menu.title}.`;
  }

  /** What a screen reader should say at once; undefined if the status line will do, now and then. */
  get announcement(): string | undefined {
    const { menu, play, stage, status } = this;
    if (stage === 'over' || this.countdown > 0) return status;
    if (stage === 'intro') return '';
    return menu ? [status, menu.subtitle, ...(menu.text ?? [])].join(' ') : play?.announcement;
  }

  /** How fast the host should tick, where 1 is 60 a second. Menus are never slowed. */
  get tickRate(): number {
    return this.stage === 'playing' ? this.speed / FULL_SPEED : 1;
  }

  /** The speed that marks a score. Slowing a turn-based game gains nothing, so it marks none. */
  get markedSpeed(): number {
    return this.game.turnBased ? FULL_SPEED : this.speed;
  }

  /** Takes in the finished games, at first and whenever they change. */
  remember(results: readonly Result[], watchable: Iterable<string>): void {
    this.scores = new Scores(this.game, results);
    this.watchable = new Set(watchable);
    this.navigator.refresh();
  }

  takeRequests(): Request[] {
    return this.requests.splice(0);
  }

  /** Advances one tick, and returns the tones that start in it. */
  tick(input: Input): Tone[] {
    const { play, stage } = this;
    if (!play && !this.calm) this.backdrop()?.tick();
    if (stage === 'intro' && (anyPress(input) || this.navigator.age >= INTRO_TICKS))
      this.enter('menus', mainPage);
    else if (play && stage === 'playing') this.tickGame(play, input);
    else if (play && stage === 'over') this.tickGameOver(play, input);
    else this.navigator.tick(input);
    return this.tones.splice(0);
  }

  draw(screen: Screen, blend = 1): void {
    const { menu, focus, countdown, game } = this;
    const drawsMenus = this.device === TOUCHSCREEN;
    const isMoving = this.play ? this.stage !== 'paused' && countdown === 0 : !this.calm;
    screen.showsText = !(drawsMenus && menu);
    if (!(drawsMenus && menu?.look === 'sheet'))
      (this.play ?? this.backdrop()?.play)?.draw(screen, isMoving ? blend : 1, this.calm);
    screen.showsText = true;
    if (!drawsMenus) return;
    if (menu)
      paintMenu(
        screen,
        menu,
        focus,
        game.color,
        this.calm && this.stage === 'intro' ? INTRO_TICKS : this.navigator.age,
      );
    if (countdown > 0) paintCountdown(screen, Math.ceil(countdown / COUNT_TICKS), game.color);
  }

  activate(index: number): void {
    this.navigator.activate(index);
  }

  open(page: PageMaker): void {
    this.navigator.open(() => page(this));
  }

  replace(page: PageMaker): void {
    this.goBack();
    this.open(page);
  }

  goBack(): void {
    this.navigator.goBack();
  }

  turnSheet(): void {
    this.navigator.turnSheet();
  }

  optionsFor(mode: string): Options {
    return chosenOptions(this.game, this.choices, mode);
  }

  choose(options: Options): void {
    this.options = options;
    this.choices = withOptions(this.game, this.choices, options);
    this.ask({ type: 'saveChoices', choices: this.choices });
    // In mid-game only cosmetic options are offered, and the rules never read those.
    if (this.play) {
      this.play.options = options;
      this.saveProgress(this.play);
    }
    this.demo = undefined;
    this.navigator.refresh();
  }

  start(): void {
    const seed = this.seed ?? this.random.between(0, MAX_SEED);
    this.begin(recorded(new Session(this.game, { seed, options: this.options })));
  }

  continueSaved(saved: Replay): void {
    this.begin(resume(this.game, saved));
    this.pause();
  }

  /** Does nothing unless a game is running. */
  pause(): void {
    const { play } = this;
    if (!play || this.stage !== 'playing' || play.session.outcome !== 'playing') return;
    this.saveProgress(play);
    this.enter('paused', pausePage(play));
  }

  resume(): void {
    this.enter('playing');
    if (!this.game.turnBased) this.countdown = 3 * COUNT_TICKS;
  }

  quit(): void {
    this.play = this.demo = undefined;
    this.enter('menus', mainPage);
  }

  ask(request: Request): void {
    this.requests.push(request);
  }

  private backdrop(): Demo | undefined {
    if (this.game.conflict?.(this.options)) return undefined;
    this.demo ??= new Demo(this.game, this.options, this.random.between(0, MAX_SEED));
    return this.demo;
  }

  private enter(stage: Stage, page?: PageMaker): void {
    this.stage = stage;
    this.countdown = 0;
    this.isGuarded = stage === 'over' && this.quietTicks < QUIET_TICKS;
    this.navigator.closeAll();
    if (page) this.open(page);
  }

  private begin(play: Play): void {
    this.play = play;
    this.options = play.options;
    this.savedActions = play.session.actionCount;
    play.best = this.scores.bestFor(play);
    this.enter('playing');
  }

  private tickGame(play: Play, input: Input): void {
    const wasPlaying = play.session.outcome === 'playing';
    if (wasPlaying && input.pressed.includes('pause')) {
      this.pause();
      return;
    }
    if (this.countdown > 0) {
      if (this.countdown-- % COUNT_TICKS === 0) this.tones.push(COUNT_SOUND);
      return;
    }
    if (wasPlaying && this.markedSpeed < play.speed) {
      play.speed = this.markedSpeed;
      play.best = this.scores.bestFor(play);
    }
    this.tones.push(...play.tick(input));
    this.quietTicks = anyPress(input) ? 0 : this.quietTicks + 1;
    if (play.options !== this.options) {
      // The game has run a setup of its own.
      this.choose(play.options);
      play.best = this.scores.bestFor(play);
    }
    if (play.session.outcome === 'playing') {
      const isDue = ++this.sinceSave >= SAVE_TICKS || this.game.turnBased;
      if (isDue && play.session.actionCount > this.savedActions) this.saveProgress(play);
    } else if (wasPlaying) {
      this.saveResult(play);
    }
    if (play.finished) {
      this.enter('over', gameOverPage(play));
    }
  }

  private tickGameOver(play: Play, input: Input): void {
    this.quietTicks = anyPress(input) ? 0 : this.quietTicks + 1;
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

  private saveProgress(play: Play): void {
    if (play.fresh || play.session.actionCount > MAX_PLAY_LENGTH) return;
    this.saved = replayOf(play);
    this.savedActions = play.session.actionCount;
    this.sinceSave = 0;
    this.ask({ type: 'saveProgress', replay: this.saved });
  }

  private saveResult(play: Play): void {
    const { options, speed, verdict, session } = play;
    const replay = session.actionCount > MAX_PLAY_LENGTH ? undefined : replayOf(play);
    this.saved = undefined;
    this.ask({ type: 'saveResult', result: { options, speed, score: session.score, verdict }, replay });
  }
}
