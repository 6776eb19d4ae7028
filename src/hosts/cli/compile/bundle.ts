import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import {
  type BuildFailure,
  type BuildOptions,
  build,
  context,
  type Message,
  type OutputFile,
  type Plugin,
} from 'esbuild';
import { type Build, type Problem, type Program, placeIn, problemText } from '../../../authoring/problem.ts';
import { InputError } from '../../../common/errors.ts';
import { withErrorPrefix } from '../../../storage/formats/reading.ts';
import { explainFileError } from '../files/files.ts';
import { sourceText } from '../files/source-text.ts';
import { assetImports } from './asset-imports.ts';

function problemFrom({ text: message, location }: Message): Problem {
  // `<stdin>` is code of Tickcade's own, which imports the author's files.
  if (!location || location.file === '<stdin>') return { message };
  const { file, line, lineText } = location;
  return { message, place: placeIn(file, '\n'.repeat(line - 1) + lineText, line) };
}

export async function checkFile(file: string): Promise<void> {
  await withErrorPrefix(`${file} cannot be opened.`, async () => {
    if ((await stat(file).catch(explainFileError)).isDirectory())
      throw new InputError('It is a folder. Name the .ts file in it.');
  });
}

/** The esbuild options that every command uses for an author's TypeScript and pictures. */
function withDefaults(options: BuildOptions): BuildOptions & { write: false } {
  return {
    outfile: 'program.js',
    target: 'es2022',
    charset: 'utf8',
    loader: { '.TS': 'ts', '.JS': 'js' },
    // The author's tsconfig.json is for their editor, and must not change what runs.
    tsconfigRaw: {},
    logLevel: 'silent',
    ...options,
    bundle: true,
    write: false,
    plugins: [...(options.plugins ?? []), assetImports, sourceText],
  };
}

export async function bundle(options: BuildOptions): Promise<OutputFile[]> {
  const result = await build(withDefaults(options)).catch((failure: BuildFailure) => {
    const first = failure.errors?.[0];
    throw first ? new InputError(problemText(problemFrom(first))) : failure;
  });
  return result.outputFiles;
}

/** Options for code that `runProgram` will run. It supplies `tickcade`, so that is not bundled. */
function programOptions(file: string): BuildOptions {
  return {
    entryPoints: [resolve(file)],
    format: 'cjs',
    platform: 'node',
    external: ['tickcade'],
    sourcemap: 'external',
  };
}

let programCount = 0;

function programFrom(file: string, [map, code]: readonly OutputFile[]): Program {
  return {
    url: `${basename(file).replace(/\W/g, '-')}-${++programCount}.js`,
    code: code?.text ?? '',
    map: map?.text ?? '',
  };
}

export async function compile(file: string): Promise<Program> {
  await checkFile(file);
  return programFrom(file, await bundle(programOptions(file)));
}

/** Compiles a file now, and again whenever it or one of its imports is changed, deleted or restored. */
export async function compileOnChange(file: string, onBuild: (build: Build) => void): Promise<void> {
  const reporter: Plugin = {
    name: 'report builds',
    setup: ({ onEnd }) =>
      onEnd(({ errors: [first], outputFiles = [] }) =>
        onBuild(first ? { problem: problemFrom(first) } : { program: programFrom(file, outputFiles) }),
      ),
  };
  const builder = await context(withDefaults({ ...programOptions(file), plugins: [reporter] }));
  await builder.watch();
}
