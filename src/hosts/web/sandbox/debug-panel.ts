import type { Build, Program } from '../../../authoring/problem.ts';
import { TICKS_PER_SECOND } from '../../../common/arithmetic.ts';
import type { App } from '../app.ts';
import { ConsoleView } from '../device/console-view.ts';
import { Timings } from '../device/timings.ts';
import { speakerOf } from '../sound/speaker.ts';
import { el, setText } from '../ui/dom.ts';
import { icon } from '../ui/pixels.ts';
import { relabel, stepBackButton, toolButton } from '../ui/toolbar.ts';
import { Log } from './log.ts';
import type { Reply } from './messages.ts';
import { SandboxedConsole, type SandboxSetup } from './sandboxed-console.ts';
import './debug-panel.css';

const SLOW_AFTER_MS = 1000;
const STATE_MS = 100;

type DebugPanelSetup = Pick<SandboxSetup, 'isPatient' | 'onLoaded' | 'onProblem'>;

/** An author's running game with its tools: pause, step and rewind, the state, the log and timings. */
export class DebugPanel {
  readonly view: ConsoleView;
  readonly tools: HTMLElement;
  private readonly sandboxed: SandboxedConsole;
  private readonly log = new Log();
  private readonly timings = new Timings();
  private readonly state = el('pre', {
    class: 'readout',
    role: 'group',
    'aria-label': 'State',
    tabindex: '0',
    'data-empty': 'The state shows here during a game.',
  });
  private readonly bar = el('input', { type: 'range', min: '0', max: '0', 'aria-label': 'Rewind' });
  private readonly time = el('span', { class: 'time' });
  private readonly note = el('p', { class: 'note', 'aria-live': 'polite' });
  private readonly runButton = toolButton('Freeze', icon('pause'), () => this.setFrozen(!this.isStill));
  private program: Program | undefined;
  private isFrozen = false;
  private stateShownAt = 0;
  /** How long the game has been running too slowly. */
  private slowMs = 0;

  constructor(
    private readonly app: App,
    setup: DebugPanelSetup,
    signal: AbortSignal,
  ) {
    this.sandboxed = new SandboxedConsole(
      app.preferences,
      {
        hasTools: true,
        ...setup,
        isHeld: () => this.isHeld(),
        wantsState: () => this.isStill || performance.now() - this.stateShownAt > STATE_MS,
        onReply: (reply) => this.showReply(reply),
      },
      signal,
    );
    this.view = new ConsoleView(app, this.sandboxed, signal, { isEmbedded: true });
    this.timings.element.hidden = false;
    this.bar.addEventListener('input', () => this.seek(this.bar.valueAsNumber));
    const pane = (title: string, ...content: Node[]): HTMLElement =>
      el('div', { class: 'pane' }, el('h2', {}, title), ...content);
    this.tools = el(
      'section',
      { class: 'tools', 'aria-label': 'Tools' },
      el(
        'div',
        { class: 'transport' },
        toolButton('Restart', icon('restart'), () => this.restart()),
        stepBackButton(() => this.seek((this.sandboxed.moment?.tick ?? 0) - 1)),
        this.runButton,
        toolButton('Step forward', icon('step'), () => this.stepForward()),
        this.bar,
        this.time,
      ),
      el('div', { class: 'remarks' }, this.note, this.timings.element),
      pane('State', this.state),
      pane('Log', this.log.element),
    );
  }

  /** Code that does not compile leaves the last good version running. */
  run({ program }: Build, anew = false): void {
    if (!program) {
      this.sandboxed.cancelLoad();
      return;
    }
    this.program = program;
    this.log.clear();
    setText(this.note, '');
    if (anew) this.isFrozen = false;
    this.sandboxed.load(program, anew);
  }

  unload(): void {
    this.sandboxed.unload();
  }

  /** Of the game that is running. */
  get title(): string {
    return this.sandboxed.report().title;
  }

  private get isStill(): boolean {
    return this.runButton.ariaLabel === 'Run';
  }

  /** A game that the author has played in waits for them while they are away in their editor. */
  private isHeld(): boolean {
    const { sandboxed, view, runButton } = this;
    const isAttended = document.hasFocus() && view.element.contains(document.activeElement);
    const isAway = !isAttended && sandboxed.moment?.isTouched === true;
    const isHeld = sandboxed.report().phase === 'playing' && (this.isFrozen || isAway);
    const isStill = isHeld || sandboxed.hasFailed;
    if (isStill !== this.isStill) {
      if (isStill) speakerOf(this.app).stop();
      relabel(runButton, isStill ? 'Run' : 'Freeze', icon(isStill ? 'play' : 'pause'));
      // This command changes nothing, but fetches one more frame, so that the state shown is from the latest tick.
      if (isStill) sandboxed.runCommand({ type: 'focus', index: sandboxed.report().focus });
    }
    return isHeld;
  }

  private setFrozen(isFrozen: boolean): void {
    const { sandboxed } = this;
    this.isFrozen = isFrozen;
    if (isFrozen) return;
    if (sandboxed.hasFailed) sandboxed.seek((sandboxed.moment?.tick ?? 0) - 1);
    this.view.canvas.focus({ preventScroll: true });
  }

  private seek(tick: number): void {
    this.isFrozen = true;
    this.sandboxed.seek(tick);
  }

  private stepForward(): void {
    const { moment, hasFailed } = this.sandboxed;
    this.isFrozen = true;
    if (moment && moment.tick < moment.entries.length) this.seek(moment.tick + 1);
    else if (!hasFailed) this.sandboxed.step();
  }

  private restart(): void {
    this.isFrozen = false;
    this.log.clear();
    setText(this.note, '');
    if (!this.sandboxed.restart() && this.program) this.run({ program: this.program }, true);
    this.view.canvas.focus({ preventScroll: true });
  }

  private noteSlowness(tickMs: readonly number[], drawMs: number): void {
    const [tick] = tickMs;
    if (tick === undefined) return;
    const ms = tick + drawMs;
    // One slow frame is normal, as when a picture is first drawn.
    this.slowMs = ms > 1000 / TICKS_PER_SECOND ? this.slowMs + Math.min(ms, SLOW_AFTER_MS / 3) : 0;
    if (this.slowMs > SLOW_AFTER_MS)
      setText(
        this.note,
        `The game is slow: update takes ${Math.round(tick)} ms and draw ${Math.round(drawMs)} ms. For full speed, together they must take under 16.`,
      );
  }

  private showReply({ logs, state, note, tickMs, drawMs, frame }: Reply): void {
    const { moment } = this.sandboxed;
    this.log.add(logs);
    if (note) setText(this.note, note);
    this.noteSlowness(tickMs, drawMs);
    if (state !== undefined) {
      this.stateShownAt = performance.now();
      setText(this.state, state);
    }
    for (const ms of tickMs) this.timings.add('tick', ms);
    if (frame) this.timings.add('draw', drawMs);
    Object.assign(this.bar, {
      disabled: !moment,
      max: moment?.entries.length ?? 0,
      value: moment?.tick ?? 0,
    });
    setText(this.time, moment ? `Tick ${moment.tick}` : '');
  }
}
