import { button, el } from './dom.ts';

/** A button that opens the browser's file dialog. It offers every file, since iOS greys out endings that it does not know. */
export function filePicker(label: string, onFile: (file: File) => Promise<void>): HTMLElement {
  const input = el('input', { type: 'file', multiple: true, hidden: true });
  input.addEventListener('change', async () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    for (const file of files) await onFile(file);
  });
  return el(
    'span',
    {},
    button({ class: 'plain' }, () => input.click(), label),
    input,
  );
}
