import type { Game } from '../../core/game.ts';
import { InputQueue, type Thumb } from '../../core/input.ts';
import { MAX_SEED } from '../../core/random.ts';
import { MATRIX } from '../../devices/devices.ts';
import type { Request } from '../../shell/requests.ts';
import { Shell } from '../../shell/shell.ts';
import { announcementOf } from '../../shell/words.ts';
import { readLaunch } from '../address.ts';
import { type App, type Page, START_AT_ONCE } from '../app.ts';
import { Announcer } from '../device/announcer.ts';
import { runFrames } from '../device/frames.ts';
import { Mirror } from '../device/mirror.ts';
import { Stage } from '../device/stage.ts';
import { Timings } from '../device/timings.ts';
import { controlFor } from '../input/bindings.ts';
import { type ControlTarget, listenToKeys, type Send } from '../input/keyboard.ts';
import { listenToTouch } from '../input/pointer.ts';
import { MATRIX_BUTTONS, MENU_CONTROLS, thumbControl } from '../input/thumbs.ts';
import { cssColor, el, setAttribute, setText } from '../page/dom.ts';
import { icon } from '../page/pixels.ts';
import { keepAwake } from '../page/screen-control.ts';
import { toolButton, toolbar } from '../page/toolbar.ts';
import { Keeper } from '../storage/keeper.ts';
import { announceChange, onChange } from '../storage/tabs.ts';

const DESCRIBE_MS = 60;

/** One game on its device, with the shell's menus. */
class GamePage implements Page {
  readonly title: string;
  readonly element: HTMLElement;
  private readonly queue = new InputQueue();
  private readonly stage: Stage;
  private readonly mirror: Mirror;
  private readonly timings = new Timings();
  private readonly announcer = new Announcer();
  private readonly thumbs = el('div', { class: 'thumbs' });
  // The announcer speaks for the status line, which changes too often to be read out.
  private readonly status = el('p', { role: 'status', 'aria-live': 'off' });
  private readonly position = el('p', { class: 'unseen position' });
  private readonly keys = el('p', { class: 'keys', id: 'keys' });
  private readonly pauseButton = toolButton('Pause', icon('pause'), () =>
    this.shell.phase === 'paused' ? this.shell.resume() : this.pause(),
  );
  private readonly hintButton = toolButton('Hint', icon('hint'), () => {
    this.controls.press('hint', 'toolbar');
    this.controls.release('toolbar');
  });
  private describedAt = 0;
  private shownThumbs: string | undefined;
  private readonly send: Send = (event) => this.queue.push(event, performance.now());

  readonly controls: ControlTarget = {
    controlFor: (code) => {
      // In a menu, a gamepad's buttons mean the same on both devices.
      const device = code.startsWith('Pad') && this.shell.menu ? 'touchscreen' : this.shell.device.id;
      return controlFor(this.app.settings.bindings, device, code);
    },
    press: (button, source) =>
      button === 'settings' ? void this.app.openSettings() : this.send({ type: 'press', button, source }),
    release: (source) => this.send({ type: 'release', source }),
  };

  constructor(
    private readonly app: App,
    private readonly shell: Shell,
    private readonly keeper: Keeper,
    private readonly signal: AbortSignal,
  ) {
    const { game } = shell;
    this.title = `${game.title} · Tickcade`;
    this.stage = new Stage(app, shell.device, signal);
    this.mirror = new Mirror(shell, this.stage.display.canvas);
    this.stage.display.element.append(this.timings.element);
    this.element = el(
      'main',
      { class: 'console', style: `--accent: ${cssColor(game.color)}` },
      toolbar(app, signal, game.title, [
        ...(game.hasHints ? [this.hintButton] : []),
        this.pauseButton,
        this.timings.button,
      ]),
      this.stage.element,
      el('div', { class: 'words-beside' }, this.status, this.announcer.element, this.position, this.keys),
      this.thumbs,
    );
  }

  get isBusy(): boolean {
    return this.shell.play !== undefined;
  }

  start(): void {
    const { app, shell, signal, timings } = this;
    const { display } = this.stage;
    listenToKeys(this.controls, signal);
    listenToTouch(
      display.canvas,
      this.send,
      ({ x, y }) => ({
        x: x * shell.device.width,
        y: y * shell.device.height,
      }),
      this.element,
    );
    const interrupt = (): void => this.interrupt();
    for (const event of ['blur', 'pagehide']) addEventListener(event, interrupt, { signal });
    document.addEventListener('visibilitychange', interrupt, { signal });
    screen.orientation?.addEventListener('change', interrupt, { signal });
    signal.addEventListener('abort', interrupt);
    onChange('results', () => void this.keeper.reload().then(() => this.showHistory()), signal);
    this.showHistory();
    if (history.state === START_AT_ONCE) {
      history.replaceState(null, '');
      // With an unfinished game, the menus must first say that a new one replaces it.
      if (!shell.hasSaved) shell.start();
    }

    const tick = (time: number): void => {
      shell.speed = app.settings.speed;
      shell.calm = app.calm;
      app.playTones(shell.tick(this.queue.sample(time)), shell.tickRate);
      this.serveRequests();
    };
    const draw = (blend: number): void => {
      display.show(shell, blend);
      this.updatePage();
    };
    runFrames(
      {
        tick: (time) => timings.measure('tick', () => tick(time)),
        draw: (blend) => timings.measure('draw', () => draw(blend)),
        speed: () => shell.tickRate,
      },
      signal,
    );
  }

  interrupt(): void {
    this.queue.releaseAll();
    this.pause();
    keepAwake(false);
  }

  private pause(): void {
    this.shell.pause();
    this.serveRequests();
  }

  private showHistory(): void {
    this.shell.remember(this.keeper.history.results, this.keeper.history.watchable);
  }

  private serveRequests(): void {
    for (const request of this.shell.takeRequests()) void this.serve(request);
  }

  private async serve(request: Request): Promise<void> {
    const { app, keeper } = this;
    if (request.type === 'saveChoices') {
      await keeper.saveChoices(request.choices);
    } else if (request.type === 'saveProgress') {
      await keeper.saveProgress(request.replay);
    } else if (request.type === 'saveResult') {
      const saving = keeper.saveResult(request.result, request.replay);
      this.showHistory();
      await saving;
      announceChange('results');
    } else if (request.type === 'newGame') {
      keeper.startNew();
    } else if (request.type === 'continue') {
      this.shell.continueSaved(await keeper.takeUp());
    } else if (request.type === 'leave') {
      app.go('?');
    } else if (request.type === 'watch') {
      app.go('?watch', request.replay);
    } else if (request.type === 'watchStored') {
      app.go('?watch', await app.library.rawReplay(this.shell.game, request.id));
    }
  }

  private updatePage(): void {
    const { game, options, device, menu, phase, status, play } = this.shell;
    const announcement = announcementOf(this.shell);
    const { dataset } = this.element;
    if (dataset.device !== device.id) {
      dataset.device = device.id;
      (device === MATRIX ? this.element : this.stage.display.element).append(this.mirror.element);
      this.stage.fit();
    }
    const hasItems = menu !== undefined && menu.items.length > 0;
    setAttribute(this.element, 'data-menu', hasItems ? 'open' : 'closed');
    setAttribute(this.element, 'data-phase', phase);
    this.showThumbs(
      device === MATRIX
        ? MATRIX_BUTTONS
        : phase === 'playing' || this.shell.isGuarded
          ? game.thumbs?.(options)
          : MENU_CONTROLS,
    );
    this.pauseButton.toggleAttribute('disabled', phase !== 'playing' && phase !== 'paused');
    setAttribute(this.pauseButton, 'aria-pressed', String(phase === 'paused'));
    this.hintButton.toggleAttribute('disabled', phase !== 'playing' || play?.watching);
    keepAwake(phase === 'playing');
    this.mirror.update();
    this.announcer.say(
      announcement ?? status,
      announcement === undefined,
      game.turnBased ? play?.session.actionCount : 0,
    );
    this.describePosition();
    setText(this.status, status);
    const isRemapped = Object.keys(this.app.settings.bindings).length > 0;
    setText(
      this.keys,
      `${isRemapped ? 'Your own keys are listed in Settings' : game.keys(options)} · Esc pauses`,
    );
  }

  /** The game in words, for a screen reader to look up. */
  private describePosition(): void {
    const { game, play, status } = this.shell;
    // Following a game that acts on every tick would be wasted work, so that one is sampled.
    const now = performance.now();
    if (status === this.status.textContent && now - this.describedAt < DESCRIBE_MS) return;
    this.describedAt = now;
    setText(this.position, play ? game.view.describe(play.state) : '');
  }

  private showThumbs(thumbs: readonly Thumb[] = []): void {
    const wanted = JSON.stringify(thumbs);
    if (wanted === this.shownThumbs) return;
    this.shownThumbs = wanted;
    this.thumbs.replaceChildren(...thumbs.map((thumb) => thumbControl(thumb, this.send)));
  }
}

export async function gamePage(
  app: App,
  game: Game,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<Page> {
  const launch = readLaunch(game, query);
  const keeper = await Keeper.open(app.library, game);
  const shell = new Shell(game, {
    ...launch,
    entropy: Math.floor(Math.random() * MAX_SEED),
    choices: keeper.choices,
    hasSaved: keeper.offered !== undefined,
    intro: !app.introduced.has(game.id),
  });
  app.introduced.add(game.id);
  return new GamePage(app, shell, keeper, signal);
}
