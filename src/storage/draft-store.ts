import * as v from 'valibot';
import { type Draft, DraftSchema, freeName } from './formats/draft.ts';
import { MAX_TIME } from './formats/fields.ts';
import { idsUnder, KEYS, newId, timeAfter, variantId } from './keys.ts';
import type { RecordStore } from './record-store.ts';

export type SaveState = 'saved' | 'saving' | 'failed';

export interface DraftListener {
  /** A draft has been read or written. */
  onChange(): void;
  /** Another tab changed this draft first, so this tab's text has become a draft of its own. */
  onSplit(id: string, copy: Draft): void;
}

function isSame(stored: unknown, known: Draft | undefined): boolean {
  return v.is(DraftSchema, stored) && stored.code === known?.code && stored.name === known.name;
}

/** The games written in Create. A draft is only ever written over the version that this tab has seen. */
export class DraftStore {
  listener: DraftListener | undefined;
  /** By id: as this tab has them, as it last read or wrote them, and as it last failed to write them. */
  private readonly drafts = new Map<string, Draft>();
  private readonly stored = new Map<string, Draft>();
  private readonly failed = new Map<string, Draft | undefined>();
  /** The ids that wait to be read or written. They go one at a time, so that fast typing piles nothing up. */
  private readonly waiting = new Set<string>();
  private syncing: Promise<void> | undefined;

  private constructor(private readonly records: RecordStore) {}

  static async open(records: RecordStore): Promise<DraftStore> {
    const store = new DraftStore(records);
    for (const draft of await records.readAll(KEYS.draft(), DraftSchema)) store.take(draft.id, draft);
    records.watch((keys) => {
      for (const id of idsUnder(KEYS.draft(), keys)) store.sync(id);
    });
    return store;
  }

  /** Latest first. */
  get all(): Draft[] {
    return [...this.drafts.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  /** Settles once nothing waits to be read or written. */
  get settled(): Promise<void> {
    return this.syncing ?? Promise.resolve();
  }

  get(id: string): Draft | undefined {
    return this.drafts.get(id);
  }

  stateOf(id: string): SaveState {
    if (this.drafts.get(id) === this.stored.get(id)) return 'saved';
    return this.failed.has(id) ? 'failed' : 'saving';
  }

  /** Always a new draft, so that nothing is overwritten. */
  add({ name, code }: Pick<Draft, 'name' | 'code'>, id = newId()): Draft {
    return this.save({ version: 1, id, name: freeName(name, this.all), changedAt: 0, code });
  }

  save(changed: Draft): Draft {
    const changedAt = Math.min(MAX_TIME, timeAfter(this.all.map((draft) => draft.changedAt)));
    const draft = { ...changed, changedAt };
    this.drafts.set(draft.id, draft);
    this.sync(draft.id);
    return draft;
  }

  remove(id: string): void {
    this.drafts.delete(id);
    this.sync(id);
    // Removing a draft may have freed enough space for a write that failed.
    this.retry();
  }

  retry(): void {
    for (const id of this.failed.keys()) this.sync(id);
  }

  private sync(id: string): void {
    this.waiting.add(id);
    this.syncing ??= this.syncWaiting();
  }

  private async syncWaiting(): Promise<void> {
    // A loop over a set also visits what is added to it meanwhile.
    for (const id of this.waiting) {
      this.waiting.delete(id);
      await (this.stateOf(id) === 'saved' && !this.failed.has(id) ? this.read(id) : this.write(id));
      this.listener?.onChange();
    }
    this.syncing = undefined;
  }

  private async read(id: string): Promise<void> {
    const { failedReads } = this.records;
    const draft = await this.records.read(KEYS.draft(id), DraftSchema);
    if (this.records.failedReads === failedReads && this.stateOf(id) === 'saved') this.take(id, draft);
  }

  private async write(id: string): Promise<void> {
    const draft = this.drafts.get(id);
    // The record store may have retried a failed write by now, with success.
    const known = [this.stored.get(id), this.failed.get(id)];
    const isKnown = (stored: unknown): boolean =>
      stored === undefined || known.some((version) => isSame(stored, version));
    const result = await this.records.put(KEYS.draft(id), draft, isKnown);
    this.failed.delete(id);
    if (result === 'held') this.failed.set(id, draft);
    else if (result === 'refused') this.split(id);
    else if (draft) this.stored.set(id, draft);
    else this.stored.delete(id);
  }

  /** Keeps both: the other tab's version under the old id, and this tab's under a new one. */
  private split(id: string): void {
    const own = this.drafts.get(id);
    const copy = own && this.add(own, variantId(id));
    this.take(id, this.stored.get(id));
    this.sync(id);
    if (copy) this.listener?.onSplit(id, copy);
  }

  private take(id: string, draft: Draft | undefined): void {
    for (const versions of [this.drafts, this.stored]) {
      if (draft) versions.set(id, draft);
      else versions.delete(id);
    }
  }
}
