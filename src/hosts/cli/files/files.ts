import { createReadStream, fstatSync, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../../common/errors.ts';
import { checkSize, type FileKind, withErrorPrefix } from '../../../storage/formats/reading.ts';

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'It is a folder.',
  ENOTDIR: 'A part of its path is a file, not a folder.',
  EEXIST: 'A file of that name is in the way.',
  EACCES: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'A file would be larger than this system allows.',
};

export function explainFileError({ code = '', message }: NodeJS.ErrnoException): never {
  throw new InputError(FILE_PROBLEMS[code] ?? message);
}

/** Runs `work`, and rewords any file system error in plain words. Other errors are not reworded. */
export function writing(what: string, work: () => void | Promise<void>): Promise<void> {
  return withErrorPrefix(`${what} cannot be written.`, async () => {
    try {
      await work();
    } catch (error) {
      if (error instanceof Error && 'syscall' in error) explainFileError(error as NodeJS.ErrnoException);
      throw error;
    }
  });
}

/** What a file holds before it is replaced. A missing file is empty, and so is a device or a pipe. */
export async function oldContent(path: string, maxBytes = Infinity): Promise<Buffer> {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return isFile ? buffer(createReadStream(path, { end: maxBytes - 1 })) : Buffer.alloc(0);
}

/** Returns `console.log`, or `console.error` if one of these files is stdout, where a message would corrupt it. */
export function printerAfter(paths: readonly string[]): (text: string) => void {
  const stdout = fstatSync(1);
  const files = paths.map((path) => statSync(path));
  return files.some(({ dev, ino }) => dev === stdout.dev && ino === stdout.ino) ? console.error : console.log;
}

export async function readBytes(file: string, kind: FileKind): Promise<Buffer> {
  checkSize((await stat(file).catch(explainFileError)).size, kind);
  return readFile(file).catch(explainFileError);
}
