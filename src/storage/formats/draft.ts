import * as v from 'valibot';
import { Id, ShortText, Time } from './fields.ts';
import { type FileKind, Version } from './reading.ts';

/** A game's code, with its pictures inside it: as a draft or a file, and as inflated from a link. */
export const GAME_FILE: FileKind = { format: 'tickcade-game', name: 'game', maxBytes: 32 * 1024 * 1024 };
export const GAME_LINK: FileKind = { ...GAME_FILE, name: 'game in a link', maxBytes: 8 * 1024 * 1024 };

export const DraftSchema = v.object({
  version: Version,
  id: Id,
  name: ShortText,
  changedAt: Time,
  code: v.string(),
});

export type Draft = v.InferOutput<typeof DraftSchema>;

/** What a link to a game holds. */
export const SharedGameSchema = v.object({
  version: Version,
  format: v.literal('tickcade-game'),
  name: ShortText,
  code: v.string(),
});

export type SharedGame = v.InferOutput<typeof SharedGameSchema>;

const MAX_NAME_LENGTH = 64;

/** The name, with a number after it if another draft has it. */
export function freeName(wanted: string, drafts: readonly Draft[]): string {
  const taken = new Set(drafts.map(({ name }) => name));
  let name = wanted.slice(0, MAX_NAME_LENGTH);
  for (let count = 2; taken.has(name); count++) name = `${wanted.slice(0, MAX_NAME_LENGTH - 6)} ${count}`;
  return name;
}
