import type { Starter } from '../../workshop/tutorial.ts';
import { el } from '../page/dom.ts';
import type { Desk } from './desk.ts';
import { EXAMPLES, TUTORIAL } from './starters.ts';

/** One list of the drafts, the tutorial's steps and the examples. */
export class Chooser {
  readonly element = el('select', { 'aria-label': 'Draft or example' });
  private shown = '';

  constructor(
    private readonly desk: Desk,
    onChoose: (chosen: Starter) => void,
  ) {
    this.element.addEventListener('change', () =>
      onChoose(this.entries[this.element.selectedIndex] ?? desk.open),
    );
  }

  update(): void {
    const { element, groups } = this;
    const wanted = JSON.stringify(this.entries.map(({ name }) => name));
    if (wanted !== this.shown) {
      element.replaceChildren(
        ...groups.map(([label, entries]) =>
          el('optgroup', { label }, ...entries.map(({ name }) => el('option', {}, name))),
        ),
      );
    }
    this.shown = wanted;
    element.selectedIndex = this.entries.indexOf(this.desk.open);
  }

  private get groups(): [label: string, entries: readonly Starter[]][] {
    const drafts = this.desk.drafts.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const all: [string, readonly Starter[]][] = [
      ['Your drafts', drafts],
      ['Tutorial', TUTORIAL],
      ['Examples', EXAMPLES],
    ];
    return all.filter(([, entries]) => entries.length > 0);
  }

  private get entries(): Starter[] {
    return this.groups.flatMap(([, entries]) => entries);
  }
}
