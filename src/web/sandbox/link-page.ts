import { GAME_FILE, GAME_LINK, SharedGameSchema } from '../../formats/draft.ts';
import { checkKind, conform, naming } from '../../formats/reading.ts';
import type { Problem } from '../../workshop/problem.ts';
import type { App, Page } from '../app.ts';
import { Cabinet } from '../device/cabinet.ts';
import { fromFragment } from '../link.ts';
import { button } from '../page/dom.ts';
import { notify } from '../page/notices.ts';
import { homeLink } from '../page/toolbar.ts';
import { BoxedMachine } from './boxed-machine.ts';
import { compile } from './compile.ts';

/** Plays the game in the address's fragment. It is a stranger's, so it runs in the sandbox and nothing of it is kept. */
export async function linkPage(app: App, signal: AbortSignal): Promise<Page> {
  const shared = await naming('This link cannot be opened.', async () => {
    const data = await fromFragment(location.hash, GAME_LINK);
    checkKind(data, GAME_FILE);
    return conform(SharedGameSchema, data);
  });
  const onProblem = (problem: Problem | undefined): void => {
    if (problem)
      notify(
        'problem',
        `This game has a fault${problem.place ? ` at line ${problem.place.line}` : ''}. ${problem.message}`,
      );
  };
  const { program, problem } = await compile(shared.code);
  signal.throwIfAborted();
  const machine = new BoxedMachine(app, { hasTools: false, onProblem }, signal);
  const remix = button({ class: 'plain bright' }, () => app.go('?create', { remix: shared }), 'Remix');
  const cabinet = new Cabinet(app, machine, signal, { start: homeLink(), tools: [remix] });
  if (program) machine.load(program);
  onProblem(problem);
  return {
    title: `${shared.name} · Tickcade`,
    element: cabinet.element,
    controls: cabinet.controls,
    interrupt: () => cabinet.interrupt(),
    isBusy: true,
    start: () => cabinet.start(),
  };
}
