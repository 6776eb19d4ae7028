import type { Problem } from '../../workshop/problem.ts';
import { el } from '../page/dom.ts';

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
