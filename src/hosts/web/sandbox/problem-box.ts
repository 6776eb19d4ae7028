import type { Problem } from '../../../authoring/problem.ts';
import { el } from '../ui/dom.ts';

/** A problem under its file and line. */
export function problemBox({ message, place }: Problem): HTMLElement {
  return el(
    'div',
    { class: 'fault' },
    place && el('b', {}, `${place.file}:${place.line}`),
    el('p', {}, message),
    place?.text ? el('code', {}, place.text) : undefined,
  );
}
