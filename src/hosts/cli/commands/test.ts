import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../../common/errors.ts';
import { bundle, checkFile } from '../compile/bundle.ts';
import { writing } from '../files/files.ts';
import { ownModules } from '../files/own-files.ts';
import { withSafeStop } from '../files/signals.ts';

function testsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules' || entry.name.startsWith('.')) return [];
    if (entry.isDirectory()) return testsIn(join(folder, entry.name));
    return /\.test\.[jt]s$/.test(entry.name) ? [join(folder, entry.name)] : [];
  });
}

/** Code that imports one test file. If the import throws, that is one failed test, and the other files still run. */
function loading(file: string): string {
  const [name, path] = [file, resolve(file)].map((text) => JSON.stringify(text));
  return `await import(${path}).catch((error) => void test(${name}, () => { throw error; }));`;
}

/** Runs a script from a temporary file, and returns its exit status. */
function runScript(script: string): Promise<number> {
  const file = join(tmpdir(), `tickcade-tests-${randomUUID()}.mjs`);
  let child: ChildProcess | undefined;
  return withSafeStop(
    async () => {
      await writing(`The compiled tests in ${tmpdir()}`, () => writeFileSync(file, script, { mode: 0o600 }));
      child = spawn(process.execPath, ['--enable-source-maps', '--test-reporter=spec', file], {
        stdio: 'inherit',
      });
      const [status] = await once(child, 'exit');
      return status ?? 1;
    },
    () => {
      child?.kill();
      rmSync(file, { force: true });
    },
  );
}

/** Compiles the tests, since they may import pictures, and runs them with Node's own test runner. */
export async function test(given: string[]): Promise<void> {
  const files = given.length > 0 ? given : testsIn('.');
  if (files.length === 0) throw new InputError('There are no tests here. Their names end in .test.ts.');
  for (const file of files) await checkFile(file);
  const [script] = await bundle({
    stdin: {
      contents: `import { test } from 'node:test';\n${files.map(loading).join('\n')}`,
      resolveDir: process.cwd(),
    },
    format: 'esm',
    platform: 'node',
    sourcemap: 'inline',
    sourceRoot: `${pathToFileURL(process.cwd()).href}/`,
    plugins: [ownModules('imported')],
  });
  process.exitCode = await runScript(script?.text ?? '');
}
