/** The key of each kind of record. With no id, each is the prefix of all its kind. */
export const KEYS = {
  settings: 'settings',
  draft: (id = ''): string => `draft/${id}`,
  choices: (game: string): string => `choices/${game}/`,
  progress: (game?: string): string => (game ? `progress/${game}/` : 'progress/'),
  result: (game: string, id = ''): string => `result/${game}/${id}`,
  replay: (game: string, id = ''): string => `replay/${game}/${id}`,
  saved: (game: string, id = ''): string => `saved/${game}/${id}`,
  exported: (game: string, origin = ''): string => `export/${game}/${origin}`,
};

/** The prefixes of what a player would miss: scores, progress and drafts. */
export const WORTH_KEEPING = ['result/', KEYS.progress(), KEYS.draft()];

export function isWorthKeeping(key: string): boolean {
  return WORTH_KEEPING.some((prefix) => key.startsWith(prefix));
}

/** The ids of those keys that have this prefix. */
export function idsUnder(prefix: string, keys: readonly string[]): string[] {
  return keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

export function newId(): string {
  return crypto
    .getRandomValues(new Uint32Array(3))
    .reduce((id, part) => id + part.toString(36).padStart(7, '0'), '');
}

/** An id for a second version of a game or a draft, which must not take the place of the first. */
export function variantId(id: string): string {
  return `${originOf(id).slice(0, 40)}-${newId()}`;
}

/** The id of the first version. All versions of one game or draft have it in common. */
export function originOf(id: string): string {
  return id.split('-')[0] ?? id;
}

/** The time now, or just after the latest of these if the clock has been set back since. */
export function timeAfter(times: Iterable<number>): number {
  let time = Date.now();
  for (const earlier of times) time = Math.max(time, earlier + 1);
  return time;
}
