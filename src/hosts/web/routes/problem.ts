import { CATALOG } from '../../../games/catalog.ts';
import type { Page } from '../app.ts';
import { el } from '../ui/dom.ts';
import { pixelText } from '../ui/pixels.ts';

/** Says what went wrong, with links to the places that the player can go next. */
export function problemPage(message: string): Page {
  const links = CATALOG.map(({ id, title }) => el('a', { class: 'plain', href: `?game=${id}` }, title));
  const element = el(
    'main',
    { class: 'problem' },
    el('h1', {}, pixelText('Oops')),
    el('p', { role: 'alert' }, message),
    el(
      'nav',
      { class: 'actions', 'aria-label': 'Games' },
      ...links,
      el('a', { class: 'plain', href: '?' }, 'All games'),
    ),
  );
  return { title: 'Something is wrong · Tickcade', element };
}
