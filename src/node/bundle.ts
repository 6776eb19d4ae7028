import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { type BuildFailure, type BuildOptions, build, type OutputFile, type Plugin } from 'esbuild';
import { InputError } from '../core/errors.ts';
import { IMAGE_FILE, NOT_AN_IMAGE, parsePic } from '../formats/image-file.ts';
import { naming } from '../formats/reading.ts';
import { decodeText } from '../formats/text.ts';
import type { Sprite } from '../graphics/sprite.ts';
import { INLINE_PICTURE, spriteCode } from '../workshop/pictures.ts';
import { type Problem, type Program, placeIn, problemText } from '../workshop/problem.ts';
import { explainFileError, readBytes } from './files.ts';
import { decodePng } from './png.ts';
import { sourceText } from './source-text.ts';

/** An author's file does not compile. */
export class BuildError extends InputError {
  constructor(readonly problem: Problem) {
    super(problemText(problem));
  }
}

async function readPicture(path: string): Promise<Sprite> {
  const inline = INLINE_PICTURE.exec(path)?.[2];
  if (inline !== undefined) return decodePng(Buffer.from(inline, 'base64'));
  if (!/\.(png|pic)$/i.test(path)) throw new InputError(NOT_AN_IMAGE);
  const bytes = await readBytes(path, IMAGE_FILE);
  return /png$/i.test(path) ? decodePng(bytes) : parsePic(decodeText(bytes));
}

/** Makes `import ship from './ship.png'` give a sprite, and tells `onFile` of every file that is read. */
function authorsFiles(onFile?: (path: string) => void): Plugin {
  return {
    name: 'tickcade',
    setup(builder) {
      builder.onResolve(
        { filter: /^data:image|\.(png|pic|jpe?g|gif|bmp|webp|svg)$/i },
        async ({ path, resolveDir }) => {
          const inlineName = INLINE_PICTURE.exec(path)?.[1];
          const file = inlineName === undefined ? resolve(resolveDir, path) : path;
          if (inlineName === undefined) onFile?.(file);
          return readPicture(file).then(
            (sprite) => ({
              path: encodeURIComponent(file),
              namespace: 'picture',
              pluginData: spriteCode(sprite),
            }),
            // Returned and not thrown, the error gets the line of the import.
            ({ message }: Error) => ({
              errors: [{ text: `The picture ${inlineName ?? path} cannot be used. ${message}` }],
            }),
          );
        },
      );
      builder.onLoad({ filter: /./, namespace: 'picture' }, ({ pluginData }) => ({
        // A comment-only map keeps the pixels out of the source map.
        contents: `export default ${pluginData}\n//# sourceMappingURL=data:application/json;base64,${btoa('{"version":3,"sources":[""],"mappings":"A"}')}`,
      }));
      builder.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => void onFile?.(path));
    },
  };
}

function buildError({ errors: [first], message }: BuildFailure): BuildError {
  const { file = '', line = 1, lineText = '' } = first?.location ?? {};
  // `<stdin>` is code of Tickcade's own, which imports the author's files.
  const place =
    file && file !== '<stdin>' ? placeIn(file, '\n'.repeat(line - 1) + lineText, line) : undefined;
  return new BuildError({ message: first?.text ?? message, place });
}

export async function checkFile(file: string): Promise<void> {
  await naming(`${file} cannot be opened.`, async () => {
    if ((await stat(file).catch(explainFileError)).isDirectory())
      throw new InputError('It is a folder. Name the .ts file in it.');
  });
}

/** The one way in for authors' TypeScript and pictures, whichever command wants them. */
export async function bundle(options: BuildOptions, onFile?: (path: string) => void): Promise<OutputFile[]> {
  const result = await build({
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
    plugins: [...(options.plugins ?? []), authorsFiles(onFile), sourceText],
  }).catch((failure: BuildFailure) => {
    throw failure.errors ? buildError(failure) : failure;
  });
  return result.outputFiles;
}

let programCount = 0;

/** For `runProgram`, which supplies Tickcade's own modules. */
export async function compile(file: string, onFile?: (path: string) => void): Promise<Program> {
  await checkFile(file);
  const [map, code] = await bundle(
    {
      entryPoints: [resolve(file)],
      format: 'cjs',
      platform: 'node',
      external: ['tickcade'],
      sourcemap: 'external',
    },
    onFile,
  );
  return {
    url: `${basename(file).replace(/\W/g, '-')}-${++programCount}.js`,
    code: code?.text ?? '',
    map: map?.text ?? '',
  };
}
