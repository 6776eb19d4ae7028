import { createRequire } from 'node:module';
import { CHANCE, forbidding } from '../../../authoring/forbidden.ts';
import { failureOf } from '../../../authoring/mistake.ts';
import { locate, type Program, problemText } from '../../../authoring/problem.ts';
import { runProgram } from '../../../authoring/program.ts';
import { InputError } from '../../../common/errors.ts';
import { MODULES } from '../../../games/modules.ts';
import { authorsConsole, withTimeout } from '../workers/watchdog.ts';

/** For loading a file, and for trying a game out. */
const LOAD_SECONDS = 15;

/** What an author's code threw, with their file and line. */
export function blame(error: unknown, programs: readonly Program[]): string {
  return problemText(locate(failureOf(error), programs));
}

export function blamed(error: unknown, programs: readonly Program[]): InputError {
  return error instanceof InputError ? error : new InputError(blame(error, programs));
}

export function blaming<Result>(programs: readonly Program[], work: () => Result): Result {
  try {
    return withTimeout(LOAD_SECONDS, work);
  } catch (error) {
    throw blamed(error, programs);
  }
}

export function defaultExport({ code, url }: Program): unknown {
  return forbidding(CHANCE, () =>
    runProgram(code, url, MODULES, { require: createRequire(import.meta.url), console: authorsConsole }),
  );
}
