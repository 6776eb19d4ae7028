import { type Remote, wrap } from 'comlink';
import type { Build } from '../../../authoring/problem.ts';
import type { Compiler } from './compile-worker.ts';

const PATIENCE_MS = 3000;
const MS_PER_CHARACTER = 0.01;
const TOO_SLOW = 'The code takes too long to read. It may have brackets nested very deep.';
/** Enough for the most pixels that a game may have, on a slow phone. */
const PICTURES_PATIENCE_MS = 60_000;
const PICTURES_TOO_SLOW = 'The pictures take too long to read. One of them may be damaged.';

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

/** Gives up on the worker if it does not answer in time. */
function withinTime(worker: Worker, ms: number, message: string, work: Promise<Build>): Promise<Build> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      worker.terminate();
      running = undefined;
      resolve({ problem: { message } });
    }, ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function compileNow(source: string): Promise<Build> {
  running ??= startCompiler();
  const { worker, compiler, loaded } = running;
  await loaded;
  const build = await withinTime(
    worker,
    PATIENCE_MS + source.length * MS_PER_CHARACTER,
    TOO_SLOW,
    compiler.transpile(source),
  );
  if (!build.program) return build;
  return withinTime(
    worker,
    PICTURES_PATIENCE_MS,
    PICTURES_TOO_SLOW,
    compiler.addAssets(build.program, source),
  );
}

/** Compiles one file in a worker, since a few lines of a stranger's can keep the parser busy for hours. */
export function compile(source: string): Promise<Build> {
  const build = queue.then(() => compileNow(source));
  queue = build.catch(() => {});
  return build;
}
