import { noteScreenChange } from '../input/double-presses.ts';
import { setLevels } from '../page-history.ts';
import { button, type Child, el } from './dom.ts';
import { pixelText } from './pixels.ts';

export function currentDialog(): HTMLDialogElement | null {
  return document.querySelector('dialog[open]');
}

export function isDialogOpen(): boolean {
  return currentDialog() !== null;
}

/** `answer` is what `showDialog` then gives. */
export function closeDialog(answer = ''): void {
  currentDialog()?.close(answer);
}

function noteChange(): void {
  noteScreenChange();
  setLevels('dialog', { count: Number(isDialogOpen()), closeOne: closeDialog });
}

/** Shows a dialog over the page, in place of any other, until it is closed. */
export function showDialog(title: string, closeLabel: string, ...content: Child[]): Promise<string> {
  const heading = el('h2', { id: 'dialog-title' }, pixelText(title));
  const header = el(
    'header',
    {},
    heading,
    button({ class: 'plain' }, () => closeDialog(), closeLabel),
  );
  const dialog = el('dialog', { 'aria-labelledby': heading.id }, header, ...content);
  closeDialog();
  document.body.append(dialog);
  dialog.showModal();
  noteChange();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      noteChange();
      resolve(dialog.returnValue);
    }),
  );
}
