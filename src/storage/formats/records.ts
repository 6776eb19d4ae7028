import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import type { Game } from '../../engine/game.ts';
import { fillOptions } from '../../engine/options.ts';
import { verifyReplay } from '../../engine/replay.ts';
import type { Session } from '../../engine/session.ts';
import { chosenOptions } from '../choices.ts';
import {
  Id,
  MAX_TIME,
  OptionChanges,
  Score,
  ShortText,
  Speed,
  Statistics,
  StoredOptions,
  StoredProgress,
  Time,
  wholeNumber,
} from './fields.ts';
import { Version } from './reading.ts';
import { ReplaySchema } from './replay-file.ts';

export const ResultSchema = v.object({
  version: Version,
  game: ShortText,
  id: Id,
  endedAt: Time,
  options: StoredOptions,
  speed: Speed,
  score: Score,
  verdict: ShortText,
  outcome: v.optional(v.picklist(['won', 'lost'])),
  statistics: v.optional(Statistics),
  order: v.optional(wholeNumber(0, 2 * MAX_TIME)),
  imported: v.optional(v.boolean()),
});

export const SavedSchema = v.object({
  version: Version,
  id: Id,
  savedAt: Time,
  replay: ReplaySchema,
  imported: v.optional(v.boolean()),
});

export const ChoicesSchema = v.object({
  version: Version,
  game: ShortText,
  changedAt: Time,
  mode: ShortText,
  changes: v.record(ShortText, OptionChanges),
});

/** `game` is its name in storage keys. `first` is what a new player has, from which two versions are joined. */
export const ProgressSchema = v.object({
  version: Version,
  game: v.pipe(v.string(), v.regex(/^[^/]{1,200}$/)),
  first: StoredProgress,
  progress: StoredProgress,
});

/** An author's exported game that has run in this browser, and the address that it last ran at. */
export const ExportSchema = v.object({ version: Version, origin: Id, code: Id, address: v.string() });

/** Hashes of where an exported game came from, and of its code. */
export type ExportIdentity = Pick<v.InferOutput<typeof ExportSchema>, 'origin' | 'code'>;
export type ResultRecord = v.InferOutput<typeof ResultSchema>;
export type ProgressRecord = v.InferOutput<typeof ProgressSchema>;
export type SavedRecord = v.InferOutput<typeof SavedSchema>;
export type ChoicesRecord = v.InferOutput<typeof ChoicesSchema>;

// A record of the right shape may still not fit its game. These throw an `InputError` if it does not.

export function checkResult(game: Game, { options }: ResultRecord): void {
  fillOptions(game, options);
}

/** Returns the game after its last action. */
export function checkSaved(game: Game, { replay }: SavedRecord): Session {
  try {
    const session = verifyReplay(game, replay);
    if (session.outcome === 'playing') return session;
  } catch (error) {
    // A user's game may have changed since, and may throw anything at old input. Its page must still open.
    throw error instanceof InputError ? error : new InputError(`Its game fails: ${error}`);
  }
  throw new InputError('It is already finished.');
}

export function checkChoices(game: Game, choices: ChoicesRecord): void {
  for (const mode of [choices.mode, ...Object.keys(choices.changes)]) chosenOptions(game, choices, mode);
}
