import { InputError } from '../../../common/errors.ts';
import { noteScreenChange } from '../input/double-presses.ts';
import { button, el } from './dom.ts';

/** How long each kind stays, in seconds, unless one of its buttons is pressed. */
const LIFETIMES = { done: 8, storage: 20, problem: Infinity, question: Infinity, update: Infinity };

type Kind = keyof typeof LIFETIMES;

/** A notice's buttons, by label. Each of them closes it. */
type Actions = Record<string, (() => unknown) | undefined>;

const notices = el('div', { class: 'notices', role: 'alert' });
document.body.append(notices);

function remove(notice: Element | null): void {
  if (!notice?.isConnected) return;
  notice.remove();
  noteScreenChange();
}

/** Shows a message at the bottom of the page. A later one of the same kind takes its place. */
export function notify(kind: Kind, message: string, actions: Actions = { OK: undefined }): void {
  if (kind === 'done' || kind === 'problem') dismiss('done', 'problem');
  else dismiss(kind);
  const buttons = Object.entries(actions).map(([label, action]) => {
    const onClick = (): void => {
      remove(notice);
      action?.();
    };
    return button({}, onClick, label);
  });
  const notice = el('div', { class: 'notice', 'data-kind': kind }, el('p', {}, message), ...buttons);
  notices.append(notice);
  if (LIFETIMES[kind] < Infinity) setTimeout(() => remove(notice), LIFETIMES[kind] * 1000);
}

/** Runs work, and shows its error message if it fails. Returns false if it failed. */
export async function withErrorNotice(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify('problem', error.message);
    return false;
  }
}

export function dismiss(...kinds: Kind[]): void {
  for (const kind of kinds) remove(notices.querySelector(`[data-kind=${kind}]`));
}
