import * as ludo from '../games/ludo/public.ts';
import * as snake from '../games/snake/public.ts';
import * as kit from '../index.ts';
import { Mistake } from './mistake.ts';

/** What an author's code can import everywhere. They are copies, since a module's getters would slow every call. */
const MODULES: Readonly<Record<string, unknown>> = {
  tickcade: Object.freeze({ ...kit }),
  'tickcade/ludo': Object.freeze({ ...ludo }),
  'tickcade/snake': Object.freeze({ ...snake }),
};

function onlyTickcade(name: string): never {
  throw new Mistake(
    `"${name}" cannot be imported here. A game can import ${Object.keys(MODULES).join(', ')}.`,
  );
}

export const PARAMETERS = ['require', 'module', 'exports', 'console'];

/** An author's code as the body of a function with those parameters. */
export type ProgramFunction = (...values: unknown[]) => void;

/** Runs an author's code, compiled to CommonJS, and returns its default export. Stack traces call it `url`. */
export function runProgram(
  code: string | ProgramFunction,
  url: string,
  host?: { require(name: string): unknown; console: unknown },
): unknown {
  const module: { exports: { default?: unknown } } = { exports: {} };
  const require = (name: string): unknown =>
    Object.hasOwn(MODULES, name) ? MODULES[name] : (host?.require ?? onlyTickcade)(name);
  const run =
    typeof code === 'string'
      ? new Function(...PARAMETERS, `'use strict';${code}\n//# sourceURL=${url}`)
      : code;
  run(require, module, module.exports, host?.console ?? Reflect.get(globalThis, 'console'));
  return module.exports.default;
}
