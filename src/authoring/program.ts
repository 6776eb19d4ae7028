import { Mistake } from './mistake.ts';

/** What an author's code can import, by name. */
export type Modules = Readonly<Record<string, unknown>>;

function refuseImport(name: string, modules: Modules): never {
  throw new Mistake(
    `"${name}" cannot be imported here. A game can import ${Object.keys(modules)
      .filter((known) => !/png|jpeg|gif/.test(known))
      .join(', ')}.`,
  );
}

export const PARAMETERS = ['require', 'module', 'exports', 'console'];

/** An author's code as the body of a function with those parameters. */
export type ProgramFunction = (...values: unknown[]) => void;

/** Runs an author's code, compiled to CommonJS, and returns its default export. Stack traces call it `url`. */
export function runProgram(
  code: string | ProgramFunction,
  url: string,
  modules: Modules,
  host?: { require(name: string): unknown; console: unknown },
): unknown {
  const module: { exports: { default?: unknown } } = { exports: {} };
  const require = (name: string): unknown =>
    Object.hasOwn(modules, name) ? modules[name] : host ? host.require(name) : refuseImport(name, modules);
  const run =
    typeof code === 'string'
      ? new Function(...PARAMETERS, `'use strict';${code}\n//# sourceURL=${url}`)
      : code;
  run(require, module, module.exports, host?.console ?? Reflect.get(globalThis, 'console'));
  return module.exports.default;
}
