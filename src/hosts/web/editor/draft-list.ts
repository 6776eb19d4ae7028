import type { Starter } from '../../../authoring/tutorial.ts';
import type { DraftStore } from '../../../storage/draft-store.ts';
import type { Draft } from '../../../storage/formats/draft.ts';
import { el } from '../ui/dom.ts';
import { EXAMPLES, TUTORIAL } from './starters.ts';

/** One list of the drafts, the tutorial's steps and the examples. */
export class DraftList {
  readonly element = el('select', { 'aria-label': 'Draft or example' });
  private entries: Starter[] = [];
  private shown = '';

  constructor(
    private readonly drafts: DraftStore,
    onChoose: (chosen: Starter) => void,
  ) {
    this.element.addEventListener('change', () => {
      const chosen = this.entries[this.element.selectedIndex];
      if (chosen) onChoose(chosen);
    });
  }

  update(open: Starter): void {
    const drafts = this.drafts.all.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const groups = Object.entries({ 'Your drafts': drafts, Tutorial: TUTORIAL, Examples: EXAMPLES })
      .filter(([, entries]) => entries.length > 0)
      .map(([label, entries]) => ({ label, names: entries.map((entry) => this.nameOf(entry)) }));
    const wanted = JSON.stringify(groups);
    if (wanted !== this.shown) {
      this.element.replaceChildren(
        ...groups.map(({ label, names }) =>
          el('optgroup', { label }, ...names.map((name) => el('option', {}, name))),
        ),
      );
    }
    this.shown = wanted;
    this.entries = [...drafts, ...TUTORIAL, ...EXAMPLES];
    this.element.selectedIndex = this.entries.indexOf(open);
  }

  private nameOf(entry: Draft | Starter): string {
    return 'id' in entry && this.drafts.stateOf(entry.id) === 'failed'
      ? `${entry.name} (not saved)`
      : entry.name;
  }
}
