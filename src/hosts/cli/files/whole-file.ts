// A file is written under a temporary name and then renamed, so nobody ever finds half of it.
// `write-file-atomic` and `atomically` do not notice a short write, and rename the cut-off file into place.

import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { catchStopSignals, withSafeStop } from './signals.ts';

type Content = string | Uint8Array;

/** `/dev/stdout` leads into this folder. Its entries stand for files that are already open. */
const OPEN_FILES_FOLDER = /^\/(dev|proc\/\d+)\/fd$/;

/** The real path of the file to replace, after following symlinks. Undefined for a device, a pipe or a folder. */
function replaceablePath(path: string): string | undefined {
  if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) return undefined;
  const folder = fs.realpathSync.native(dirname(path));
  if (OPEN_FILES_FOLDER.test(folder)) return undefined;
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? replaceablePath(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
}

function temporaryPathBeside(path: string): string {
  return join(dirname(path), `.tickcade-${randomUUID()}.tmp`);
}

/** Puts the temporary file in the target's place, with the old file's owner and mode. */
function replace(target: string, temporary: string): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old) {
    // Check for permission first, because a rename would replace even a read-only file.
    fs.accessSync(target, fs.constants.W_OK);
    const file = fs.openSync(temporary, 'r+');
    try {
      // Only root may give a file to another user.
      if (process.getuid?.() === 0) fs.fchownSync(file, old.uid, old.gid);
      fs.fchmodSync(file, old.mode);
      // The new bytes must be on the disk before the old ones go, in case the power fails.
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
  }
  fs.renameSync(temporary, target);
}

/** Writes a file piece by piece. After a failure or Ctrl+C, the old file is as it was. */
export async function writeWhole(path: string, pieces: Iterable<Content>): Promise<void> {
  const target = replaceablePath(path);
  if (target === undefined) return writeFile(path, pieces);
  const temporary = temporaryPathBeside(target);
  await withSafeStop(
    async () => {
      const file = fs.openSync(temporary, 'wx');
      try {
        for (const piece of pieces) {
          fs.writeFileSync(file, piece);
          await setImmediate();
        }
      } finally {
        fs.closeSync(file);
      }
      replace(target, temporary);
    },
    () => fs.rmSync(temporary, { force: true }),
  );
}

/**
 * Like `writeWhole`, for a small file. With the flag `wx`, it throws `EEXIST` if the name is taken. A Ctrl+C during
 * the write is ignored, unless the caller is inside `withSafeStop`.
 */
export function writeWholeSync(path: string, content: Content, flag: 'w' | 'wx' = 'w'): void {
  const target = flag === 'wx' ? path : replaceablePath(path);
  if (target === undefined) {
    fs.writeFileSync(path, content);
    return;
  }
  const temporary = temporaryPathBeside(target);
  const release = catchStopSignals(() => {});
  try {
    fs.writeFileSync(temporary, content);
    if (flag === 'w') replace(target, temporary);
    else {
      // A rename never refuses a name that is taken, so an empty file claims the name first.
      fs.writeFileSync(target, '', { flag });
      fs.renameSync(temporary, target);
    }
  } finally {
    fs.rmSync(temporary, { force: true });
    release();
  }
}
