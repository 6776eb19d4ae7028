import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';
import { checkSize, type FileKind } from '../formats/reading.ts';

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'It is a folder.',
  ENOTDIR: 'A part of its path is a file, not a folder.',
  EEXIST: 'A file of that name is in the way.',
  EACCES: 'Permission is denied.',
};

export function explainFileError({ code = '', message }: NodeJS.ErrnoException): never {
  throw new InputError(FILE_PROBLEMS[code] ?? message);
}

export async function readBytes(file: string, kind: FileKind): Promise<Buffer> {
  checkSize((await stat(file).catch(explainFileError)).size, kind);
  return readFile(file).catch(explainFileError);
}
