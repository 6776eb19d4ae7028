import { NO_LOOPS } from '../../../audio/tone.ts';
import type { Moment } from '../../../authoring/input-recording.ts';
import { ENDLESS_LOOP } from '../../../authoring/mistake.ts';
import { locate, type Problem, type Program } from '../../../authoring/problem.ts';
import { quote } from '../../../common/errors.ts';
import type { HostCommand, HostRequest, Preferences } from '../../../console/host-interface.ts';
import type { Report } from '../../../console/report-schema.ts';
import type { Progress } from '../../../engine/game.ts';
import { type Input, NO_INPUT } from '../../../engine/input.ts';
import { MAX_SEED } from '../../../engine/random.ts';
import { PALETTE } from '../../../graphics/color.ts';
import { DEVICES, type Device } from '../../../graphics/devices.ts';
import type { Screen } from '../../../graphics/screen.ts';
import type { PageConsole } from '../device/page-console.ts';
import type { Question, Reply, Step } from './messages.ts';
import { Sandbox, type SandboxListener } from './sandbox.ts';

/** With this many steps waiting, further ticks are dropped. So a slow game runs slower, and does not catch up later. */
const MAX_WAITING_STEPS = 6;
/** Starting a sandbox holds the page up, so the new frame is shown first. */
const SPARE_DELAY_MS = 20;
const LATE =
  'The game has not finished a tick for a second and a half. It is very slow, or it is in a loop that never ends.';
const STUCK = `The game has not finished a tick for six seconds. ${ENDLESS_LOOP}`;

const BLANK: Report = {
  title: 'No game yet',
  color: PALETTE.yellow,
  device: 'touchscreen',
  phase: 'menus',
  focus: 0,
  menuNumber: 0,
  status: '',
  occasion: 0,
  keys: '',
  thumbs: [],
  hasThumbsForTwo: false,
  players: 1,
  needsThumbs: false,
  hasSurface: false,
  levels: 0,
  tickRate: 1,
};

export interface SandboxSetup {
  hasTools: boolean;
  /** A game that does not answer is left running, since it may stand at a breakpoint. */
  isPatient?: boolean;
  /** The game's time stands still. */
  isHeld?(): boolean;
  wantsState?(): boolean;
  onReply?(reply: Reply): void;
  /** New code has taken over, or has failed before it could. */
  onLoaded?(isRunning: boolean): void;
  /** Undefined once new code runs. */
  onProblem(problem: Problem | undefined): void;
}

/** After skipped ticks, works out again what was pressed and released since `before`. */
function withChangesSince(before: Input, input: Input): Input {
  const { held, touch } = input;
  return {
    ...input,
    pressed: held.filter((button) => !before.held.includes(button)),
    released: before.held.filter((button) => !held.includes(button)),
    touch: {
      ...touch,
      pressed: touch.held && !before.touch.held,
      released: before.touch.held && !touch.held,
    },
  };
}

/** A shell in a sandbox. New code takes over only once it has drawn a frame, at the moment that the old had reached. */
export class SandboxedConsole implements PageConsole {
  readonly game = {};
  moment: Moment | undefined;
  /** What the game remembers between plays. New code takes it over. */
  progress: Progress;
  /** The running code has thrown, and waits to be rewound or replaced. */
  hasFailed = false;
  private running: { sandbox: Sandbox; listener: SandboxListener } | undefined;
  private candidate: Sandbox | undefined;
  /** Started ahead, so that new code need not wait for one. */
  private spare: Sandbox | undefined;
  private frame: Reply['frame'];
  private loops = NO_LOOPS;
  private steps: Step[] = [];
  private readonly requests: HostRequest[] = [];
  private sampled = NO_INPUT;
  private sent = NO_INPUT;
  private show = (): void => {};
  /** The player has chosen a menu's Download. A game cannot start one by itself. */
  private mayDownload = false;

  constructor(
    public preferences: Preferences,
    private readonly setup: SandboxSetup,
    private readonly signal: AbortSignal,
  ) {
    this.spare = new Sandbox();
    signal.addEventListener('abort', () => {
      for (const sandbox of [this.running?.sandbox, this.candidate, this.spare]) sandbox?.stop();
    });
  }

  get device(): Device {
    return DEVICES[this.report().device];
  }

  /** Runs new code: from the same moment, or else `anew`. */
  load(program: Program, anew = false): void {
    const { hasTools } = this.setup;
    const isInMenus = !hasTools || (!anew && this.frame?.report.phase === 'menus');
    const moment = anew ? undefined : this.moment && { ...this.moment, entries: [...this.moment.entries] };
    if (anew) this.progress = undefined;
    this.candidate?.stop();
    const sandbox = this.spare ?? new Sandbox();
    this.candidate = sandbox;
    this.spare = undefined;
    const fail = (problem: Problem): void => {
      sandbox.stop();
      if (this.running?.sandbox === sandbox) this.running = undefined;
      if (this.candidate === sandbox) {
        this.candidate = undefined;
        this.setup.onLoaded?.(false);
      }
      this.setup.onProblem(problem);
    };
    let isLate = false;
    const listener: SandboxListener = {
      reply: (reply) => {
        const problem = reply.failure && locate(reply.failure, [program]);
        if (hasTools && this.candidate === sandbox) setTimeout(() => this.prepareSpare(), SPARE_DELAY_MS);
        if (this.candidate === sandbox && problem) {
          this.setup.onReply?.({ ...reply, state: undefined });
          return fail(problem);
        }
        if (this.candidate === sandbox) this.takeOver(sandbox, listener, moment);
        if (problem || isLate) this.setup.onProblem(problem);
        isLate = false;
        this.take(reply);
      },
      late: () => {
        isLate = true;
        if (hasTools) this.setup.onProblem({ message: LATE });
      },
      stuck: () => {
        if (this.setup.isPatient) this.setup.onProblem({ message: STUCK });
        else fail({ message: `${STUCK} It has been stopped.` });
      },
      rogue: (field) =>
        fail({
          message: `The game gave the page something that it cannot use, in ${quote(field)}. It has been stopped.`,
        }),
    };
    const { code, url } = program;
    const entropy = Math.floor(Math.random() * MAX_SEED);
    sandbox.ask(
      {
        ...this.question([], 1),
        load: {
          code,
          url,
          entropy,
          hasTools,
          progress: this.progress,
          start: isInMenus ? 'menu' : (moment ?? 'game'),
        },
      },
      listener,
    );
  }

  /** Forgets code that is still starting, for when newer code has failed to compile. */
  cancelLoad(): void {
    this.candidate?.stop();
    this.candidate = undefined;
  }

  /** Stops the running code, and shows nothing in its place. */
  unload(): void {
    this.running?.sandbox.stop();
    this.running = this.frame = this.moment = undefined;
    this.hasFailed = false;
    this.setup.onReply?.({ logs: [], state: '', tickMs: [], drawMs: 0 });
  }

  /** A new game on the running code. False if there is none. */
  restart(): boolean {
    this.hasFailed = false;
    this.steps = [{ type: 'restart' }];
    return this.running !== undefined;
  }

  seek(tick: number): void {
    this.hasFailed = false;
    this.steps = [{ type: 'seek', tick }];
  }

  /** Runs one tick, with whatever is held down now. */
  step(): void {
    this.sendTick(withChangesSince(this.sent, this.sampled));
  }

  report(): Report {
    return this.frame?.report ?? BLANK;
  }

  position(): string {
    return this.frame?.position ?? '';
  }

  get isReady(): boolean {
    return this.steps.length < MAX_WAITING_STEPS || !this.running;
  }

  takeRequests(): HostRequest[] {
    return this.requests.splice(0);
  }

  tick(input: Input): void {
    const followsOn = this.sampled === this.sent;
    this.sampled = input;
    if (input.pressed.includes('a') || input.pressed.includes('red')) this.noteChoice(this.report().focus);
    if (this.setup.isHeld?.() || !this.running || this.hasFailed) return;
    if (followsOn) this.sendTick(this.sampled);
    else this.step();
  }

  runCommand(command: HostCommand): void {
    if (command.type === 'activate') this.noteChoice(command.index);
    if (this.running && !this.hasFailed) this.steps.push(command);
  }

  requestFrame(blend: number, show: () => void): void {
    const { running } = this;
    this.show = show;
    const isStill = this.steps.length === 0 && (this.hasFailed || this.setup.isHeld?.());
    if (!this.frame) show();
    if (!running || running.sandbox.isBusy || isStill) return;
    running.sandbox.ask(
      this.question(this.steps.splice(0), this.setup.isHeld?.() ? 1 : blend),
      running.listener,
    );
  }

  draw(screen: Screen): void {
    if (this.frame) screen.pixels.set(this.frame.pixels);
    else screen.clear();
  }

  private prepareSpare(): void {
    if (!this.signal.aborted) this.spare ??= new Sandbox();
  }

  private sendTick(input: Input): void {
    this.steps.push({ type: 'tick', input });
    this.sent = this.sampled;
  }

  private question(steps: Step[], blend: number): Question {
    return { steps, blend, preferences: this.preferences, wantsState: this.setup.wantsState?.() ?? false };
  }

  private noteChoice(index: number): void {
    this.mayDownload = this.report().menu?.items[index]?.label === 'Download';
  }

  private pass(request: NonNullable<Reply['frame']>['requests'][number]): void {
    if (request.type === 'keepLooping') {
      this.loops = request.loops ?? this.loops;
      this.requests.push({ ...request, loops: this.loops });
    } else if (request.type !== 'download' || this.mayDownload) this.requests.push(request);
    if (request.type === 'download') this.mayDownload = false;
  }

  private takeOver(sandbox: Sandbox, listener: SandboxListener, moment: Moment | undefined): void {
    this.running?.sandbox.stop();
    this.running = { sandbox, listener };
    this.candidate = undefined;
    this.moment = moment;
    this.steps = [];
    this.setup.onProblem(undefined);
    this.setup.onLoaded?.(true);
  }

  private take(reply: Reply): void {
    const { frame, moment, failure } = reply;
    this.hasFailed = failure !== undefined;
    if (reply.progress) this.progress = reply.progress.now;
    if (failure) this.steps = [];
    if (failure) this.requests.push({ type: 'stopSound' });
    const entries = this.moment?.entries ?? [];
    if (moment) entries.splice(moment.from, Infinity, ...moment.entries);
    this.moment = moment && { ...moment, entries };
    if (frame) {
      // The page builds a menu's buttons anew whenever it is another object.
      const { menu } = this.report();
      if (JSON.stringify(menu) === JSON.stringify(frame.report.menu)) frame.report.menu = menu;
      this.frame = frame;
      for (const request of frame.requests) this.pass(request);
      this.show();
    }
    this.setup.onReply?.(reply);
  }
}
