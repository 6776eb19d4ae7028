import type { Build, Problem, Program } from '../../../authoring/problem.ts';
import type { App } from '../app.ts';
import { compile } from '../sandbox/compile.ts';
import { DebugPanel } from '../sandbox/debug-panel.ts';

const PAUSE_MS = 90;

/** Runs the editor's code whenever the typing pauses. */
export class LivePreview {
  readonly panel: DebugPanel;
  /** Of the latest code; undefined while it waits to be compiled. */
  private build: Build | undefined;
  /** Whether that code got to run; undefined until it is known. */
  private hasRun: boolean | undefined;
  private readonly waiting: (() => void)[] = [];
  private timer: number | undefined;
  private runs = 0;
  /** Different code has been opened and has not run yet. It must start a new game, and not continue the old one. */
  private isAnew = false;

  constructor(
    app: App,
    private readonly onProblem: (problem: Problem | undefined) => void,
    signal: AbortSignal,
  ) {
    this.panel = new DebugPanel(
      app,
      {
        onLoaded: (isRunning) => this.build?.program && this.settle(isRunning),
        onProblem: (problem) => onProblem(this.build?.problem ?? problem),
      },
      signal,
    );
    signal.addEventListener('abort', () => this.cancel());
  }

  runSoon(code: string): void {
    this.cancel();
    this.timer = setTimeout(() => void this.run(code, false), PAUSE_MS);
  }

  async run(code: string, anew: boolean): Promise<void> {
    this.cancel();
    this.isAnew ||= anew;
    const { runs } = this;
    const build = await compile(code);
    if (runs !== this.runs) return;
    this.build = build;
    this.panel.run(build, this.isAnew);
    if (!build.problem) return;
    this.onProblem(build.problem);
    this.settle(false);
  }

  /** The latest code compiled, once it has proved to run; undefined if it does not. */
  async working(): Promise<Program | undefined> {
    while (this.hasRun === undefined) await new Promise<void>((resolve) => this.waiting.push(resolve));
    return this.hasRun ? this.build?.program : undefined;
  }

  private settle(hasRun: boolean): void {
    this.hasRun = hasRun;
    if (hasRun) this.isAnew = false;
    else if (this.isAnew) this.panel.unload();
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.runs++;
    this.build = this.hasRun = undefined;
  }
}
