import { createRequire } from 'node:module';
import { DECODER_MODULES } from '../../../authoring/assets/asset-file.ts';
import { CHANCE, forbidding } from '../../../authoring/forbidden.ts';
import { failureOf } from '../../../authoring/mistake.ts';
import { locate, type Program, problemText } from '../../../authoring/problem.ts';
import { runProgram } from '../../../authoring/program.ts';
import { InputError } from '../../../common/errors.ts';
import { MODULES } from '../../../games/modules.ts';
import { authorsConsole, withTimeout } from '../workers/watchdog.ts';

/** The time limit for loading an author's file and giving the game its trial run. */
const LOAD_SECONDS = 15;

/** The message for an error from an author's code, with the author's file and line. */
export function describeAuthorError(error: unknown, programs: readonly Program[]): string {
  return problemText(locate(failureOf(error), programs));
}

export function toInputError(error: unknown, programs: readonly Program[]): InputError {
  return error instanceof InputError ? error : new InputError(describeAuthorError(error, programs));
}

export function runAuthorCode<Result>(programs: readonly Program[], work: () => Result): Result {
  try {
    return withTimeout(LOAD_SECONDS, work);
  } catch (error) {
    throw toInputError(error, programs);
  }
}

export function defaultExport({ code, url }: Program): unknown {
  return forbidding(CHANCE, () =>
    runProgram(
      code,
      url,
      { ...MODULES, ...DECODER_MODULES },
      { require: createRequire(import.meta.url), console: authorsConsole },
    ),
  );
}
