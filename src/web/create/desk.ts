import { type Draft, freeName } from '../../formats/draft.ts';
import type { Starter } from '../../workshop/tutorial.ts';
import { readDrafts } from '../storage/drafts.ts';
import { KEYS, type Library, newId } from '../storage/library.ts';
import { announceChange } from '../storage/tabs.ts';

/** The drafts, and the code that is open. An example becomes a new draft at its first edit. */
export class Desk {
  drafts: Draft[] = [];
  open: Draft | Starter = { name: '', code: '' };
  /** The latest write reached the browser's storage. */
  isStored = true;
  private writes = 0;

  constructor(
    private readonly library: Library,
    private readonly onChange: () => void,
  ) {}

  get draft(): Draft | undefined {
    return 'id' in this.open ? this.open : undefined;
  }

  /** Takes in what other tabs and backups have stored. True if the open draft's code has changed by that. */
  async reload(): Promise<boolean> {
    const { writes } = this;
    const drafts = await readDrafts(this.library);
    // This reading is out of date. The write that overtook it will cause another.
    if (writes !== this.writes) return false;
    const { name, code } = this.open;
    this.drafts = drafts;
    if (this.draft) this.open = drafts.find(({ id }) => id === this.draft?.id) ?? { name, code };
    return this.open.code !== code;
  }

  /** Always a new draft, so that nothing is overwritten. */
  add({ name, code }: Starter): Draft {
    return this.save({ version: 1, id: newId(), name: freeName(name, this.drafts), changedAt: 0, code });
  }

  edit(code: string): void {
    this.open = this.draft ? this.save({ ...this.draft, code }) : this.add({ name: this.open.name, code });
  }

  rename(wanted: string): void {
    const { draft, open, drafts } = this;
    const name = freeName(
      wanted.trim() || open.name,
      drafts.filter(({ id }) => id !== draft?.id),
    );
    this.open = draft ? this.save({ ...draft, name }) : this.add({ name, code: open.code });
  }

  remove({ id }: Draft): void {
    this.drafts = this.drafts.filter((other) => other.id !== id);
    void this.write(id, undefined);
  }

  save(changed: Draft): Draft {
    const draft = { ...changed, changedAt: Date.now() };
    this.drafts = [draft, ...this.drafts.filter(({ id }) => id !== draft.id)];
    void this.write(draft.id, draft);
    return draft;
  }

  private async write(id: string, draft: Draft | undefined): Promise<void> {
    this.writes++;
    this.isStored = await this.library.put(KEYS.draft(id), draft);
    announceChange('drafts');
    this.onChange();
  }
}
