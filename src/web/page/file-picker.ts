import { button, el } from './dom.ts';

/** A button that opens the browser's file dialog. */
export function filePicker(
  label: string,
  accept: string,
  onFile: (file: File) => Promise<void>,
): HTMLElement {
  const input = el('input', { type: 'file', accept, multiple: true, hidden: true });
  input.addEventListener('change', async () => {
    for (const file of [...(input.files ?? [])]) await onFile(file);
    input.value = '';
  });
  return el(
    'span',
    {},
    button({ class: 'plain' }, () => input.click(), label),
    input,
  );
}
