import * as v from 'valibot';
import { InputError, quote } from '../../common/errors.ts';

const MEGABYTE = 1024 * 1024;

export interface FileKind {
  /** The value of its `format` field. */
  format: string;
  /** What a player calls it. */
  name: string;
  maxBytes: number;
}

/** Room for the most actions that a replay may hold, each of them as long as an action can be. */
export const REPLAY_FILE: FileKind = { format: 'tickcade-replay', name: 'replay', maxBytes: 64 * MEGABYTE };
export const BACKUP_FILE: FileKind = { format: 'tickcade-backup', name: 'backup', maxBytes: 256 * MEGABYTE };

export function checkSize(bytes: number, { name, maxBytes }: FileKind): void {
  if (bytes > maxBytes)
    throw new InputError(`It is larger than ${maxBytes / MEGABYTE} MB, the limit for a ${name}.`);
}

export function isKind(data: unknown, { format }: FileKind): boolean {
  return v.is(v.object({ format: v.literal(format) }), data);
}

export function checkKind(data: unknown, kind: FileKind): void {
  if (isKind(data, kind)) return;
  const other = [REPLAY_FILE, BACKUP_FILE].find((candidate) => isKind(data, candidate));
  throw new InputError(
    other ? `It is a ${other.name}, not a ${kind.name}.` : `It is not a Tickcade ${kind.name}.`,
  );
}

/** The version of every format but replays. It is the first of a schema's fields, so that it is checked first. */
export const Version = v.literal(1);

/** The data in the shape of the schema, or an `InputError` that names the first field at fault. */
export function conform<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (path === null) throw new InputError('It is damaged: it does not hold a record.');
  if (/(^|\.)version$/.test(path) && typeof issue.input === 'number' && issue.input > 1) {
    throw new InputError(
      `It was made by a newer Tickcade (format version ${issue.input}). Update Tickcade to open it.`,
    );
  }
  // A check of several fields at once has their whole record as its input.
  if (issue.path?.at(-1)?.value === undefined)
    throw new InputError(`It is damaged: ${quote(path)} is missing.`);
  const expected = issue.expected ? `, where ${issue.expected} is expected` : '';
  throw new InputError(`It is damaged: ${quote(path)} is not valid${expected}.`);
}

/** Runs a reader. If that reports an error, the name of what was being read is put in front of the message. */
export async function withErrorPrefix<Value>(
  what: string,
  read: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${what} ${error.message}`) : error;
  }
}
