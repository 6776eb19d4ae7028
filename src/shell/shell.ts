import { MAX_PLAY_LENGTH } from '../core/action-log.ts';
import { ticksFor } from '../core/arithmetic.ts';
import { Demo } from '../core/demo.ts';
import type { Game } from '../core/game.ts';
import { anyPress, type Input, NO_INPUT } from '../core/input.ts';
import type { Options } from '../core/options.ts';
import { deviceOf, FULL_SPEED, type Play } from '../core/play.ts';
import { MAX_SEED, Random } from '../core/random.ts';
import { type Replay, recorded, replayOf, takeUp } from '../core/replay.ts';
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
  /** There is an unfinished game to continue. */
  hasSaved?: boolean;
  intro?: boolean;
}

/** What the shell asks of its host. A replay is missing where a game outlasted the format's limit. */
export type Request =
  | { type: 'saveChoices'; choices: Choices }
  | { type: 'saveProgress'; replay: Replay }
  | { type: 'saveResult'; result: Omit<Result, 'id' | 'endedAt'>; replay: Replay | undefined }
  | { type: 'watch'; replay: Replay }
  | { type: 'watchStored'; id: string }
  /** After `continue`, the host calls `continueSaved`. */
  | { type: 'newGame' | 'continue' | 'leave' };

function sentence(text: string): string {
  return /[!?]$/.test(text) ? text : `${text}.`;
}

type Phase = 'intro' | 'menus' | 'playing' | 'paused' | 'over';

/** The console around one game: intro, menus, pause and game over. It meets its host only through plain data. */
export class Shell {
  phase: Phase = 'menus';
  scores: Scores;
  /** The ids of results that have a replay. */
  watchable: ReadonlySet<string> = new Set();
  hasSaved: boolean;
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
  /** A link's options stand for their mode, and are not remembered unless the player changes one. */
  private linked: Options | undefined;
  private pointerMoved = false;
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
    this.hasSaved = setup.hasSaved ?? false;
    this.scores = new Scores(game, []);
    this.choices = setup.choices ?? NO_CHOICES;
    this.linked = setup.options;
    this.options = setup.options ?? chosenOptions(game, this.choices);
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

  /** Goes up whenever another page opens, and not when the same one changes. */
  get visit(): number {
    return this.navigator.arrivals;
  }

  get sheet(): number {
    return this.navigator.sheet;
  }

  get status(): string {
    const { menu, play } = this;
    if (this.countdown > 0) return 'Get ready.';
    if (!menu) return play?.status ?? '';
    if (this.phase !== 'over')
      return menu.look === 'dialog'
        ? sentence(menu.title)
        : `${this.game.title}: ${menu.look === 'title' ? 'main menu' : menu.title}.`;
    const result = [menu.title, menu.subtitle ?? '', ...(menu.text ?? [])].map(sentence).join(' ');
    return this.device === TOUCHSCREEN ? result : `${result} Either button: new game.`;
  }

  /** What a screen reader should say at once; undefined if the status line will do, now and then. */
  get announcement(): string | undefined {
    const { menu, play, phase, status } = this;
    if (phase === 'over' || this.countdown > 0) return status;
    if (phase === 'intro') return '';
    return menu ? [status, menu.subtitle, ...(menu.text ?? [])].join(' ') : play?.announcement;
  }

  /** How fast the host should tick, where 1 is 60 a second. Menus are never slowed. */
  get tickRate(): number {
    return this.phase === 'playing' ? this.speed / FULL_SPEED : 1;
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
    const { play, phase } = this;
    if (!play && !this.calm) this.backdrop()?.tick();
    if (phase === 'intro' && (anyPress(input) || this.navigator.age >= INTRO_TICKS))
      this.enter('menus', mainPage);
    else if (play && phase === 'playing') this.tickGame(play, input);
    else if (play && phase === 'over') this.tickGameOver(play, input);
    else this.navigator.tick(input);
    return this.tones.splice(0);
  }

  draw(screen: Screen, blend = 1): void {
    const { menu, focus, countdown, game } = this;
    const drawsMenus = this.device === TOUCHSCREEN;
    const isMoving = this.play ? this.phase !== 'paused' && countdown === 0 : !this.calm;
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
        this.calm && this.phase === 'intro' ? INTRO_TICKS : this.navigator.age,
      );
    if (countdown > 0) paintCountdown(screen, Math.ceil(countdown / COUNT_TICKS), game.color);
  }

  /** `x` is where a pointer pressed the item, if one did. */
  activate(index: number, x?: number): void {
    this.navigator.activate(index, x);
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
    return this.linked?.mode === mode ? this.linked : chosenOptions(this.game, this.choices, mode);
  }

  choose(options: Options): void {
    this.options = options;
    const isLinked = this.linked?.mode === options.mode;
    if (isLinked && JSON.stringify(options) !== JSON.stringify(this.linked)) this.linked = undefined;
    this.choices =
      isLinked && this.linked
        ? { ...this.choices, mode: options.mode }
        : withOptions(this.game, this.choices, options);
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
    this.ask({ type: 'newGame' });
    this.begin(recorded(new Session(this.game, { seed, options: this.options })));
  }

  /** Takes up a verified replay, paused. There is none if another tab has finished the game. */
  continueSaved(saved: Replay | undefined): void {
    this.hasSaved = saved !== undefined;
    if (saved && !this.play) this.begin(takeUp(this.game, saved));
    this.pause();
    this.navigator.refresh();
  }

  /** Does nothing unless a game is running. */
  pause(): void {
    const { play } = this;
    if (!play || this.phase !== 'playing' || play.session.outcome !== 'playing') return;
    this.saveProgress(play);
    this.enter('paused', pausePage(play));
  }

  resume(): void {
    this.enter('playing');
    const { controller, turnBased } = this.game;
    if (controller.resume) controller.resume(this.play?.ui);
    else if (!turnBased) this.countdown = 3 * COUNT_TICKS;
    this.pointerMoved = false;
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

  private enter(phase: Phase, page?: PageMaker): void {
    this.phase = phase;
    this.countdown = 0;
    this.isGuarded = phase === 'over' && this.quietTicks < QUIET_TICKS;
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

  private tickGame(play: Play, given: Input): void {
    let input = given;
    const wasPlaying = play.session.outcome === 'playing';
    if (wasPlaying && input.pressed.includes('pause')) {
      this.pause();
      return;
    }
    if (this.countdown > 0) {
      if (this.countdown-- % COUNT_TICKS === 0) this.tones.push(COUNT_SOUND);
      this.pointerMoved ||= input.touch.moved;
      if (this.countdown > 0) return;
      // What the player has got ready during the countdown takes effect as it ends.
      input = {
        ...input,
        pressed: input.held,
        touch: { ...input.touch, pressed: input.touch.held, moved: this.pointerMoved },
      };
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
    if (play.fresh || play.session.outcome !== 'playing' || play.session.actionCount > MAX_PLAY_LENGTH)
      return;
    this.hasSaved = true;
    this.savedActions = play.session.actionCount;
    this.sinceSave = 0;
    this.ask({ type: 'saveProgress', replay: replayOf(play) });
  }

  private saveResult(play: Play): void {
    const { options, speed, verdict, session } = play;
    const replay = session.actionCount > MAX_PLAY_LENGTH ? undefined : replayOf(play);
    this.hasSaved = false;
    this.ask({ type: 'saveResult', result: { options, speed, score: session.score, verdict }, replay });
  }
}
