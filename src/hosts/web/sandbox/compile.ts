import { type Remote, wrap } from 'comlink';
import type { Build } from '../../../authoring/problem.ts';
import type { Compiler } from './compile-worker.ts';

const PATIENCE_MS = 3000;
const MS_PER_CHARACTER = 0.01;
const TOO_SLOW = 'The code takes too long to read. It may have brackets nested very deep.';

let running: { worker: Worker; compiler: Remote<Compiler>; loaded: Promise<unknown> } | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startCompiler(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./compile-worker.ts', import.meta.url), { type: 'module' });
  const compiler = wrap<Compiler>(worker);
  const loaded = new Promise((resolve, reject) => {
    void compiler.ready().then(resolve);
    worker.addEventListener('error', () => {
      running = undefined;
      reject(new Error('the compiler could not be loaded'));
    });
  });
  return { worker, compiler, loaded };
}

async function compileNow(source: string): Promise<Build> {
  running ??= startCompiler();
  const { worker, compiler, loaded } = running;
  await loaded;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => {
        worker.terminate();
        running = undefined;
        resolve({ problem: { message: TOO_SLOW } });
      },
      PATIENCE_MS + source.length * MS_PER_CHARACTER,
    );
    compiler
      .compile(source)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Compiles one file in a worker, since a few lines of a stranger's can keep the parser busy for hours. */
export function compile(source: string): Promise<Build> {
  const build = queue.then(() => compileNow(source));
  queue = build.catch(() => {});
  return build;
}
