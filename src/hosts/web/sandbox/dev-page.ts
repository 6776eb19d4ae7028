import type { Build, Problem } from '../../../authoring/problem.ts';
import type { App, Page } from '../app.ts';
import { el } from '../ui/dom.ts';
import { DebugPanel } from './debug-panel.ts';
import { problemBox } from './problem-box.ts';

const LOST = 'There is no word from "tickcade dev". Start it again, and this page will carry on.';

/** The page of `tickcade dev`, which is sent each new build of the author's files. */
export function devPage(app: App, signal: AbortSignal): Page {
  const faults = el('div', { class: 'faults', role: 'alert' });
  const problems: Record<'build' | 'run', Problem | undefined> = { build: undefined, run: undefined };
  const show = (kind: 'build' | 'run', problem: Problem | undefined): void => {
    problems[kind] = problem;
    const shown = problems.build ?? problems.run;
    faults.replaceChildren(...(shown ? [problemBox(shown)] : []));
  };
  const panel = new DebugPanel(
    app,
    { isPatient: true, onProblem: (problem) => show('run', problem) },
    signal,
  );
  const { view } = panel;
  return {
    title: 'Tickcade dev',
    element: el(
      'main',
      { class: 'with-tools dev' },
      view.element,
      el('div', { class: 'side' }, faults, panel.tools),
    ),
    controls: view.controls,
    start() {
      view.start();
      view.canvas.focus();
      const builds = new EventSource('builds');
      builds.addEventListener('error', () => show('build', { message: LOST }));
      builds.addEventListener('message', ({ data }) => {
        const build: Build = JSON.parse(data);
        show('build', build.problem);
        if (build.program) panel.run(build);
      });
      signal.addEventListener('abort', () => builds.close());
    },
  };
}
