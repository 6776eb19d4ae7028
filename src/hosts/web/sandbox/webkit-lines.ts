// WebKit's stack traces give no line for code from `new Function`. Its `error.line` has one, but only if the
// author's code threw the error itself, and not if a check of ours did. Code that a timer runs from a string
// has lines in every case, which WebKit counts as lines of the worker's own script.

import { PARAMETERS, type ProgramFunction } from '../../../authoring/program.ts';

const LOSES_LINES = !new Function('return new Error().stack;\n//# sourceURL=probe.js')().includes('probe.js');
/** More lines than the worker's script has, so any line after them is the author's. */
const BLANK_LINES = 10_000;

let made: { run: ProgramFunction; url: string } | undefined;

function parses(code: string): boolean {
  try {
    new Function(...PARAMETERS, code);
    return true;
  } catch {
    return false;
  }
}

/** Call this before `codeWithLines`. It does nothing in other browsers. */
export async function prepareLines({ code, url }: { code: string; url: string }): Promise<void> {
  const body = `'use strict';${code}`;
  // A syntax error is left for `runProgram` to report.
  if (!LOSES_LINES || !parses(body)) return;
  // Like `new Function`, this puts two lines above the code.
  setTimeout(`${'\n'.repeat(BLANK_LINES)}self.madeByTimer = function (${PARAMETERS}\n) {\n${body}\n}`);
  // Timers run in order, so this one comes after it.
  await new Promise((resolve) => setTimeout(resolve));
  made = { run: Reflect.get(self, 'madeByTimer'), url };
}

/** What to hand to `runProgram`, so that errors have lines. */
export function codeWithLines(code: string): string | ProgramFunction {
  return made?.run ?? code;
}

/** The stack trace with the author's lines named as other browsers name them. */
export function stackWithLines(stack: string): string {
  return stack.replace(/blob:\S+:(\d+)(?=:\d+$)/gm, (place: string, line: string) =>
    made && Number(line) > BLANK_LINES ? `${made.url}:${Number(line) - BLANK_LINES}` : place,
  );
}
