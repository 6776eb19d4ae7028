import type { Problem, Program } from '../../workshop/problem.ts';
import type { App } from '../app.ts';
import { compile } from '../sandbox/compile.ts';
import { Studio } from '../sandbox/studio.ts';

const PAUSE_MS = 90;

/** Runs the editor's code whenever the typing pauses. */
export class Runner {
  readonly studio: Studio;
  private buildProblem: Problem | undefined;
  private runProblem: Problem | undefined;
  private timer: number | undefined;
  private runs = 0;
  /** Other code has been opened and is yet to run, so the old game's moment means nothing to it. */
  private isAnew = false;

  constructor(
    app: App,
    private readonly onProblem: (problem: Problem | undefined) => void,
    signal: AbortSignal,
  ) {
    const onRunProblem = (problem: Problem | undefined): void => {
      this.runProblem = problem;
      if (!problem) this.isAnew = false;
      onProblem(this.buildProblem ?? problem);
    };
    this.studio = new Studio(app, { isPatient: false, onProblem: onRunProblem }, signal);
    signal.addEventListener('abort', () => this.cancel());
  }

  runSoon(code: string): void {
    this.cancel();
    this.timer = setTimeout(() => this.run(code, false), PAUSE_MS);
  }

  run(code: string, anew: boolean): void {
    this.cancel();
    this.isAnew ||= anew;
    const { runs } = this;
    void compile(code).then((build) => {
      if (runs !== this.runs) return;
      this.buildProblem = build.problem;
      if (build.problem) this.onProblem(build.problem);
      this.studio.run(build, this.isAnew);
    });
  }

  /** The code compiled, unless it is known to fail. */
  async working(code: string): Promise<Program | undefined> {
    return this.runProblem ? undefined : (await compile(code)).program;
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.runs++;
  }
}
