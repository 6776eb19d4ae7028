import type { Game } from '../../core/game.ts';
import { InputQueue } from '../../core/input.ts';
import type { Options } from '../../core/options.ts';
import { MAX_SEED } from '../../core/random.ts';
import { MATRIX } from '../../devices/devices.ts';
import { type Request, Shell } from '../../shell/shell.ts';
import { readLaunch } from '../address.ts';
import type { App, Page } from '../app.ts';
import { runFrames } from '../device/frames.ts';
import { listenToKeys, type Send } from '../device/keyboard.ts';
import { Mirror } from '../device/mirror.ts';
import { listenToTouch } from '../device/pointer.ts';
import { Stage } from '../device/stage.ts';
import { MATRIX_BUTTONS, thumbControls } from '../device/thumbs.ts';
import { Timings } from '../device/timings.ts';
import { cssColor, el, setText } from '../page/dom.ts';
import { icon } from '../page/pixels.ts';
import { toolButton, toolbar } from '../page/toolbar.ts';
import { Keeper } from '../storage/keeper.ts';
import { announceChange, onChange } from '../storage/tabs.ts';

/** One game on its device, with the shell's menus. */
class GamePage implements Page {
  readonly title: string;
  readonly element: HTMLElement;
  private readonly queue = new InputQueue();
  private readonly stage: Stage;
  private readonly mirror: Mirror;
  private readonly timings = new Timings();
  private readonly thumbs = el('div', { class: 'thumbs' });
  private readonly status = el('p', { role: 'status' });
  private readonly keys = el('p', { class: 'keys' });
  private readonly pauseButton = toolButton('Pause', icon('pause'), () => this.pause());
  private arrangedFor: Options | undefined;
  private readonly send: Send = (event) => this.queue.push(event, performance.now());

  constructor(
    private readonly app: App,
    private readonly shell: Shell,
    private readonly keeper: Keeper,
    private readonly signal: AbortSignal,
  ) {
    const { game } = shell;
    this.title = `${game.title} · Tickcade`;
    this.stage = new Stage(shell.device, signal);
    this.mirror = new Mirror(shell);
    this.stage.display.element.append(this.timings.element);
    const timingsButton = toolButton('Timings', icon('timings'), () => {
      this.timings.element.hidden = !this.timings.element.hidden;
      timingsButton.setAttribute('aria-pressed', String(!this.timings.element.hidden));
    });
    timingsButton.setAttribute('aria-pressed', 'false');
    this.element = el(
      'main',
      { class: 'console', style: `--accent: ${cssColor(game.color)}` },
      toolbar(app, signal, game.title, [this.pauseButton, timingsButton]),
      this.stage.element,
      el('div', { class: 'words-beside' }, this.status, this.keys),
      this.thumbs,
    );
  }

  start(): void {
    const { shell, signal, timings, send } = this;
    const { display } = this.stage;
    listenToKeys(send, () => shell.device, signal);
    listenToTouch(display.canvas, send, ({ x, y }) => ({
      x: x * shell.device.width,
      y: y * shell.device.height,
    }));
    const leave = (): void => {
      this.queue.releaseAll();
      this.pause();
    };
    for (const event of ['blur', 'pagehide']) addEventListener(event, leave, { signal });
    document.addEventListener('visibilitychange', leave, { signal });
    signal.addEventListener('abort', leave);
    onChange(() => void this.keeper.reload().then(() => this.showHistory()), signal);
    this.showHistory();

    const tick = (time: number): void => {
      this.app.speaker.play(shell.tick(this.queue.sample(time)));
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
      },
      signal,
    );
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
      announceChange();
    } else {
      app.go(
        '?watch',
        request.type === 'watch' ? request.replay : await app.library.rawReplay(this.shell.game, request.id),
      );
    }
  }

  private updatePage(): void {
    const { shell } = this;
    if (shell.options !== this.arrangedFor) this.arrange();
    const menu = shell.menu && shell.stage !== 'intro' ? 'open' : 'closed';
    if (this.element.dataset.menu !== menu) this.element.dataset.menu = menu;
    this.pauseButton.toggleAttribute('disabled', shell.stage !== 'playing');
    this.mirror.update();
    setText(this.status, shell.status);
  }

  /** Fits the page to the device and the controls that the options call for. */
  private arrange(): void {
    const { game, options, device } = this.shell;
    const thumbs = device === MATRIX ? MATRIX_BUTTONS : game.thumbs?.(options);
    this.arrangedFor = options;
    this.thumbs.replaceChildren(...(thumbs ? thumbControls(thumbs, this.send) : []));
    setText(this.keys, `${game.keys(options)} · Esc pauses`);
    if (this.element.dataset.device === device.id) return;
    this.element.dataset.device = device.id;
    (device === MATRIX ? this.element : this.stage.display.element).append(this.mirror.element);
    this.stage.fit();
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
    saved: keeper.offered?.replay,
    intro: !app.introduced.has(game.id),
  });
  app.introduced.add(game.id);
  return new GamePage(app, shell, keeper, signal);
}
