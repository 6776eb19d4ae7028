import type { Starter } from '../../../authoring/tutorial.ts';
import type { DraftStore } from '../../../storage/draft-store.ts';
import { type Draft, freeName } from '../../../storage/formats/draft.ts';

/** What is open in the editor: a draft, or an example, which becomes a new draft at its first change. */
export class OpenCode {
  current: Draft | Starter = { name: '', code: '' };

  constructor(private readonly drafts: DraftStore) {}

  get draft(): Draft | undefined {
    return 'id' in this.current ? this.current : undefined;
  }

  edit(code: string): void {
    this.change({ ...this.current, code });
  }

  rename(wanted: string): void {
    const others = this.drafts.all.filter(({ id }) => id !== this.draft?.id);
    this.change({ ...this.current, name: freeName(wanted.trim() || this.current.name, others) });
  }

  /** Takes in what other tabs and backups have done to the open draft. True if its code has changed. */
  catchUp(): boolean {
    const { name, code } = this.current;
    if (this.draft) this.current = this.drafts.get(this.draft.id) ?? { name, code };
    return this.current.code !== code;
  }

  private change(changed: Draft | Starter): void {
    this.current = 'id' in changed ? this.drafts.save(changed) : this.drafts.add(changed);
  }
}
