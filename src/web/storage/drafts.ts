import { type Draft, DraftSchema, freeName } from '../../formats/draft.ts';
import { KEYS, type Library, newId } from './library.ts';

/** Latest first. */
export async function readDrafts(library: Library): Promise<Draft[]> {
  return (await library.read(KEYS.draft(), DraftSchema)).sort((a, b) => b.changedAt - a.changedAt);
}

/** The drafts to add from a backup. None replaces another: two versions of one draft are both kept. */
export function missingDrafts(here: readonly Draft[], theirs: readonly Draft[]): Draft[] {
  const all = [...here];
  for (const draft of theirs) {
    const isKnown = (known: Draft): boolean =>
      known.code === draft.code &&
      (known.id === draft.id || known.id.startsWith(`${draft.id.slice(0, 40)}-`));
    if (all.some(isKnown)) continue;
    const id = all.some((known) => known.id === draft.id) ? `${draft.id.slice(0, 40)}-${newId()}` : draft.id;
    all.push({ ...draft, id, name: freeName(draft.name, all) });
  }
  return all.slice(here.length);
}
