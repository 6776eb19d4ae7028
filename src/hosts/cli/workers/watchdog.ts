import { format } from 'node:util';
import { createContext, Script } from 'node:vm';
import { ENDLESS_LOOP, Mistake } from '../../../authoring/mistake.ts';

const caller = new Script('work()');
const context = createContext({});
let isQuiet = false;

function log(...values: unknown[]): void {
  if (!isQuiet) console.error(format(...values));
}

/** The `console` of an author's code. It writes to stderr, so that a command's own output stays clean. */
export const authorsConsole = { ...console, log, info: log, debug: log };

/** Runs `work` with the author's logging turned off, so that the same messages are not printed twice. */
export function quietly<Result>(work: () => Result): Result {
  isQuiet = true;
  try {
    return work();
  } finally {
    isQuiet = false;
  }
}

/** Runs `work`, and stops it with a `Mistake` if it takes longer than `seconds`. */
export function withTimeout<Result>(seconds: number, work: () => Result): Result {
  try {
    return caller.runInContext(Object.assign(context, { work }), {
      timeout: 1000 * seconds,
      displayErrors: false,
    });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Mistake(`It has not answered for ${seconds} seconds. ${ENDLESS_LOOP}`);
  }
}
