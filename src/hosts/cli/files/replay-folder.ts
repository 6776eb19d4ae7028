import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Recording } from '../workers/batch-player.ts';
import { writing } from './files.ts';
import { withSafeStop } from './signals.ts';
import { writeWholeSync } from './whole-file.ts';

/** If an earlier run left a different replay under this name, the new file gets a number: `-2`, `-3` and so on. */
function writeReplay(folder: string, recording: Recording, copy = 1): void {
  const file = join(folder, `${recording.name}${copy > 1 ? `-${copy}` : ''}.json`);
  try {
    writeWholeSync(file, recording.text, 'wx');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (readFileSync(file, 'utf8') !== recording.text) writeReplay(folder, recording, copy + 1);
  }
}

/** Only the main thread writes, because a worker thread can be stopped in the middle of a file. */
export function writeReplays(folder: string, recordings: readonly Recording[]): Promise<void> {
  return withSafeStop(async () => {
    for (const recording of recordings) {
      await writing(`A replay in ${folder}`, () => writeReplay(folder, recording));
      await setImmediate();
    }
  });
}
