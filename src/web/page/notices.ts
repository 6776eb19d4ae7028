import { InputError } from '../../core/errors.ts';
import { button, el } from './dom.ts';

/** How long each kind stays, in seconds, unless its button is pressed. */
const LIFETIMES = { done: 8, storage: 20, problem: Infinity, update: Infinity };

type Kind = keyof typeof LIFETIMES;

const notices = el('div', { class: 'notices', role: 'alert' });
document.body.append(notices);

/** Shows a message over the page. A later one of the same kind takes its place. */
export function notify(kind: Kind, message: string, label = 'OK', action?: () => void): void {
  if (kind === 'done' || kind === 'problem') dismiss('done', 'problem');
  else dismiss(kind);
  const onClick = (): void => {
    notice.remove();
    action?.();
  };
  const notice = el(
    'div',
    { class: 'notice', 'data-kind': kind },
    el('p', {}, message),
    button({}, onClick, label),
  );
  notices.append(notice);
  if (LIFETIMES[kind] < Infinity) setTimeout(() => notice.remove(), LIFETIMES[kind] * 1000);
}

/** Runs work, and shows its complaint if it has one. False if it had. */
export async function reporting(work: () => unknown): Promise<boolean> {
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
  for (const kind of kinds) notices.querySelector(`[data-kind=${kind}]`)?.remove();
}
