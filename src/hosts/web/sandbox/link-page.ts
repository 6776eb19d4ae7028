import { fingerprint } from '../../../authoring/export-identity.ts';
import type { Problem } from '../../../authoring/problem.ts';
import { GAME_FILE, GAME_LINK, SharedGameSchema } from '../../../storage/formats/draft.ts';
import { checkKind, conform, withErrorPrefix } from '../../../storage/formats/reading.ts';
import { ProgressStore } from '../../../storage/progress.ts';
import type { App, Page } from '../app.ts';
import { ConsoleView } from '../device/console-view.ts';
import { fromFragment } from '../routes/link.ts';
import { button } from '../ui/dom.ts';
import { notify } from '../ui/notices.ts';
import { homeLink } from '../ui/toolbar.ts';
import { compile } from './compile.ts';
import type { Reply } from './messages.ts';
import { SandboxedConsole } from './sandboxed-console.ts';

/** Plays the game in the address's fragment. It is a stranger's, so it runs in the sandbox, and only its progress is kept. */
export async function linkPage(app: App, signal: AbortSignal): Promise<Page> {
  const shared = await withErrorPrefix('This link cannot be opened.', async () => {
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
  // The name comes from the code, so that no other game can read or change this one's progress.
  const store = new ProgressStore(app.records, `link~${fingerprint(shared.code)}`);
  const [{ program, problem }] = await Promise.all([compile(shared.code), store.sync()]);
  let known = store.current;
  const onReply = ({ progress }: Reply): void => {
    if (!progress) return;
    void store.change(progress.first, known ?? progress.first, progress.now);
    known = progress.now;
  };
  signal.throwIfAborted();
  const sandboxed = new SandboxedConsole(app.preferences, { hasTools: false, onProblem, onReply }, signal);
  sandboxed.progress = known;
  const remix = button({ class: 'plain bright' }, () => app.go('?create', { remix: shared }), 'Remix');
  const view = new ConsoleView(app, sandboxed, signal, { start: homeLink(), tools: [remix] });
  if (program) sandboxed.load(program);
  onProblem(problem);
  return {
    title: `${shared.name} · Tickcade`,
    element: view.element,
    controls: view.controls,
    interrupt: () => view.interrupt(),
    isBusy: true,
    start: () => view.start(),
  };
}
