import type { HostCommand } from '../../../console/host-interface.ts';
import type { Report } from '../../../console/report-schema.ts';
import { InputQueue } from '../../../engine/input-queue.ts';
import type { Point } from '../../../graphics/box.ts';
import type { App } from '../app.ts';
import { controlFor } from '../input/bindings.ts';
import { noteScreenChange } from '../input/double-presses.ts';
import { type ControlTarget, listenToKeys, type Send } from '../input/keyboard.ts';
import { listenToMouse, listenToTouch, pixelAt } from '../input/pointer.ts';
import { sharedKey, sharedKeysLine } from '../input/shared-keyboard.ts';
import { thumbControls } from '../input/thumbs.ts';
import { setLevels } from '../page-history.ts';
import { speakerOf } from '../sound/speaker.ts';
import { IS_APPLE_TOUCH } from '../ui/apple.ts';
import { cssColor, el, setAttribute, setText } from '../ui/dom.ts';
import { downloadReplay } from '../ui/download.ts';
import { notify } from '../ui/notices.ts';
import { icon, pixelText } from '../ui/pixels.ts';
import { keepAwake } from '../ui/screen-control.ts';
import { toolButton, toolbar } from '../ui/toolbar.ts';
import { Announcer } from './announcer.ts';
import { Bezel } from './bezel.ts';
import { runFrames } from './frames.ts';
import { HtmlMenu } from './html-menu.ts';
import type { PageConsole } from './page-console.ts';
import { pageLayout } from './page-layout.ts';
import type { Timings } from './timings.ts';

const DESCRIBE_MS = 60;
/** These take a touch themselves, so it never goes to the device. */
const OWN_CONTROLS = '.toolbar, a, button, .direction-pad, .strip';

interface ViewSetup {
  /** What stands before the title, such as the way home. */
  start?: Node;
  tools?: readonly Node[];
  timings?: Timings;
  /** It shares the page with other things, so it takes the keys only while it has the focus. */
  isEmbedded?: boolean;
}

/** Shows a console on the page, with its toolbar, menus, status text and controls. It also sends it input and ticks. */
export class ConsoleView {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  private readonly queue = new InputQueue();
  private readonly bezel: Bezel;
  private readonly menu: HtmlMenu;
  private readonly announcer = new Announcer();
  private readonly heading = el('h1');
  private readonly thumbs = el('div', { class: 'thumbs' });
  private readonly below: HTMLElement;
  // The announcer speaks for the status line, which changes too often to be read out.
  private readonly status = el('p', { role: 'status', 'aria-live': 'off' });
  private readonly position = el('p', { class: 'unseen position' });
  private readonly keysLine = el('p', { class: 'keys', id: 'keys' });
  private readonly pauseButton = toolButton('Pause', icon('pause'), () =>
    this.runCommand({ type: this.report.phase === 'paused' ? 'resume' : 'pause' }),
  );
  private readonly hintButton = toolButton('Hint', icon('hint'), () => {
    this.controls.press('hint', 'toolbar');
    this.controls.release('toolbar');
  });
  private report: Report;
  private lastQuestion = '';
  private describedAt = 0;
  private shownThumbs: string | undefined;
  private readonly send: Send = (event) => this.queue.push(event, performance.now());

  readonly controls: ControlTarget = {
    controlFor: (code) => this.keyFor(code)?.control,
    playerFor: (code) => this.keyFor(code)?.player ?? 0,
    press: (button, source, player) =>
      button === 'settings'
        ? void this.app.openSettings()
        : this.send({ type: 'press', button, source, player }),
    release: (source) => this.send({ type: 'release', source }),
  };

  constructor(
    private readonly app: App,
    private readonly gameConsole: PageConsole,
    private readonly signal: AbortSignal,
    private readonly setup: ViewSetup,
  ) {
    const { start, tools = [], timings, isEmbedded } = setup;
    gameConsole.preferences = app.preferences;
    this.report = gameConsole.report();
    this.bezel = new Bezel(app, gameConsole.device, signal);
    this.canvas = this.bezel.display.canvas;
    this.menu = new HtmlMenu(
      this.canvas,
      () => this.takesKeyboard,
      (command) => this.runCommand(command),
    );
    if (timings) this.bezel.display.element.append(timings.element);
    const silentSwitch =
      IS_APPLE_TOUCH && el('p', { class: 'silent-switch' }, 'No sound? Check the silent switch.');
    const words = el(
      'div',
      { class: 'words-beside' },
      this.status,
      this.announcer.element,
      this.position,
      this.keysLine,
      silentSwitch,
    );
    this.below = el('div', { class: 'below' }, words, this.thumbs);
    this.element = el(
      isEmbedded ? 'div' : 'main',
      { class: 'console' },
      toolbar(app, signal, [start, this.heading, this.hintButton, !isEmbedded && this.pauseButton, ...tools]),
      this.bezel.element,
      this.below,
    );
  }

  /** Call once the element is in the document. */
  start(): void {
    const { gameConsole, signal, setup } = this;
    this.element.ariaBusy = 'true';
    void Promise.resolve(gameConsole.ready).then(() => this.element.removeAttribute('aria-busy'));
    listenToKeys(this.controls, signal);
    const pixelOf = (event: MouseEvent): Point => pixelAt(this.canvas, gameConsole.device, event);
    listenToTouch(this.element, this.send, pixelOf, (event) => this.isForDevice(event));
    listenToMouse(this.element, this.canvas, this.send, pixelOf);
    // Safari does not focus a button that is clicked, and the focus is what gives an embedded game the keys.
    const takeFocus = (): unknown => this.takesKeyboard || this.canvas.focus({ preventScroll: true });
    for (const type of ['pointerdown', 'click']) this.element.addEventListener(type, takeFocus, true);
    const interrupt = (): void => this.interrupt();
    for (const event of ['blur', 'pagehide']) addEventListener(event, interrupt, { signal });
    document.addEventListener('visibilitychange', interrupt, { signal });
    screen.orientation?.addEventListener('change', interrupt, { signal });
    signal.addEventListener('abort', interrupt);
    signal.addEventListener('abort', () => setLevels('console', undefined));

    const measure = (kind: 'tick' | 'draw', work: () => void): void =>
      setup.timings ? setup.timings.measure(kind, work) : work();
    runFrames(
      {
        tick: (time) => measure('tick', () => this.tick(time)),
        draw: (blend) => measure('draw', () => this.draw(blend)),
        speed: () => this.report.tickRate,
      },
      signal,
    );
  }

  interrupt(): void {
    this.queue.releaseAll();
    // An author's game is not paused, because the debug panel freezes it instead.
    if (!this.setup.isEmbedded) this.runCommand({ type: 'pause' });
    speakerOf(this.app).stop();
    keepAwake(false);
  }

  private get takesKeyboard(): boolean {
    return !this.setup.isEmbedded || this.element.contains(document.activeElement);
  }

  private keyFor(code: string): ReturnType<typeof sharedKey> {
    const { menu, device, players } = this.report;
    const { bindings } = this.app.settings;
    const isGamepad = code.startsWith('Pad');
    if (!isGamepad && !this.takesKeyboard) return undefined;
    // In a menu, a gamepad's buttons mean the same on both devices.
    const usual = controlFor(bindings, isGamepad && menu ? 'touchscreen' : device, code);
    return sharedKey(bindings, device === 'matrix' ? Math.min(2, players) : players, code, usual);
  }

  private isForDevice({ target }: MouseEvent): boolean {
    const isOnSurface = this.report.hasSurface && target instanceof Element && !target.closest(OWN_CONTROLS);
    return target === this.canvas || isOnSurface;
  }

  private tick(time: number): void {
    if (!this.gameConsole.isReady) return;
    this.gameConsole.preferences = this.app.preferences;
    this.gameConsole.tick(this.queue.sample(time));
    this.serveRequests();
  }

  private runCommand(command: HostCommand): void {
    if (this.element.ariaBusy && command.type === 'activate') return;
    this.gameConsole.runCommand(command);
    this.serveRequests();
    // At once, so that a key which follows a click finds the focus in the new menu.
    if (command.type === 'activate') this.menu.update(this.gameConsole.report());
  }

  /** The one place where the page does what a console asks. */
  private serveRequests(): void {
    const { app } = this;
    const speaker = speakerOf(app);
    for (const request of this.gameConsole.takeRequests()) {
      if (request.type === 'playTones') speaker.play(request.tones, this.report.tickRate);
      else if (request.type === 'keepLooping') speaker.keepLooping(request.loops, this.report.tickRate);
      else if (request.type === 'stopSound') speaker.stop();
      else if (request.type === 'download') downloadReplay(request.replay);
      else if (request.type === 'watch') app.go('?watch', request.replay);
      else if (request.type === 'notice') notify('done', request.text);
      else app.go('?');
    }
  }

  private draw(blend: number): void {
    this.gameConsole.preferences = this.app.preferences;
    if (this.gameConsole.requestFrame) this.gameConsole.requestFrame(blend, () => this.show(blend));
    else this.show(blend);
  }

  private show(blend: number): void {
    const { element, bezel, report: before } = this;
    const layout = this.setup.isEmbedded ? 'embedded' : pageLayout();
    // The game may have turned with the page, and the player needs a moment to see that.
    if (layout !== (element.dataset.layout ?? layout)) this.interrupt();
    this.report = this.gameConsole.report();
    this.serveRequests();
    this.noteChanges(before);
    const { title, color, device, menu, phase, status, announcement, occasion, keys, canHint } = this.report;
    setAttribute(element, 'data-layout', layout);
    setAttribute(element, 'data-device', device);
    this.menu.moveInto(device === 'matrix' ? this.below : bezel.display.element);
    if (this.heading.textContent !== title) {
      this.heading.replaceChildren(pixelText(title));
      this.canvas.ariaLabel = title;
    }
    setAttribute(element, 'style', `--accent: ${cssColor(color)}`);
    setAttribute(element, 'data-menu', menu?.items.length ? 'open' : 'closed');
    setAttribute(element, 'data-phase', phase);
    setAttribute(element, 'data-thumbs', this.report.needsThumbs ? 'needed' : 'optional');
    this.showThumbs(this.report);
    this.pauseButton.toggleAttribute('disabled', phase !== 'playing' && phase !== 'paused');
    setAttribute(this.pauseButton, 'aria-pressed', String(phase === 'paused'));
    this.hintButton.toggleAttribute('hidden', canHint === undefined);
    this.hintButton.toggleAttribute('disabled', !canHint);
    keepAwake(phase === 'playing' && this.takesKeyboard);
    if (this.takesKeyboard) this.announcer.say(announcement ?? status, announcement === undefined, occasion);
    this.describePosition();
    setText(this.status, status);
    const { players } = this.report;
    const shared = players > 1 && sharedKeysLine(this.app.settings.bindings, players, device === 'matrix');
    setText(this.keysLine, [keys, shared, 'Esc pauses'].filter(Boolean).join(' · '));
    // These two may make the browser lay the page out, so they come after every other change to it.
    this.menu.update(this.report);
    bezel.show(this.gameConsole, blend, layout);
  }

  /** An animation between two questions does not count as a screen change, so a second tap can still hurry it. */
  private noteChanges(before: Report): void {
    const { menuNumber, question, phase, levels } = this.report;
    const isNewQuestion = question && question !== this.lastQuestion;
    if (menuNumber !== before.menuNumber || isNewQuestion) noteScreenChange(phase === 'playing');
    if (question) this.lastQuestion = question;
    if (this.setup.isEmbedded || this.signal.aborted) return;
    setLevels('console', { count: levels, closeOne: () => this.runCommand({ type: 'back' }) });
  }

  /** Describing the game on every frame would waste time, so we wait `DESCRIBE_MS` unless the status has changed. */
  private describePosition(): void {
    const now = performance.now();
    if (this.report.status === this.status.textContent && now - this.describedAt < DESCRIBE_MS) return;
    this.describedAt = now;
    setText(this.position, this.gameConsole.position());
  }

  private showThumbs({ thumbs, hasThumbsForTwo }: Report): void {
    const wanted = JSON.stringify([thumbs, hasThumbsForTwo]);
    if (wanted === this.shownThumbs) return;
    this.shownThumbs = wanted;
    this.thumbs.replaceChildren(
      ...thumbControls(thumbs, hasThumbsForTwo, this.send, () => this.gameConsole.device),
    );
  }
}
