import { expose } from 'comlink';
import { transform } from 'sucrase';
import { DAMAGED_PNG } from '../../../authoring/image-file.ts';
import { INLINE_PICTURE, spriteCode } from '../../../authoring/pictures.ts';
import { type Build, placeIn } from '../../../authoring/problem.ts';
import { fromBase64 } from '../../../common/base64.ts';
import { InputError } from '../../../common/errors.ts';
import { decodePng } from './png.ts';

/** About twelve million pixels, as code. A short link could otherwise unpack to more than a browser holds. */
const MAX_PICTURE_CODE = 64_000_000;
const FILE = 'game.ts';
const REQUIRED = /require\((['"])(.*?)\1\)/g;

/** The pictures of the latest build, by their data. */
let known = new Map<string, string>();

async function pictureCode(address: string): Promise<string | undefined> {
  const data = INLINE_PICTURE.exec(address)?.[2];
  if (data === undefined) {
    if (!/\.(png|pic)$/i.test(address)) return undefined;
    throw new InputError('It is not here. Add it with "Add picture", or drop it on the page.');
  }
  const bytes = await Promise.resolve(data)
    .then(fromBase64)
    .catch(() => {
      throw new InputError(DAMAGED_PNG);
    });
  return known.get(address) ?? spriteCode(await decodePng(bytes));
}

/** Compiles one file to what `tickcade dev` would have made of it. */
async function compile(source: string): Promise<Build> {
  let compiled: ReturnType<typeof transform>;
  try {
    compiled = transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
      filePath: FILE,
      sourceMapOptions: { compiledFilename: FILE },
    });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    return {
      problem: {
        message: message.replace(/^Error transforming [^:]*: | \(\d+:\d+\)$/g, ''),
        place: loc && placeIn(FILE, source, loc.line),
      },
    };
  }
  const pictures = new Map<string, string>();
  let room = MAX_PICTURE_CODE;
  for (const [, , address = ''] of compiled.code.matchAll(REQUIRED)) {
    try {
      const code = await pictureCode(address);
      if (code) pictures.set(address, code);
      room -= code?.length ?? 0;
      if (room < 0)
        throw new InputError('With it, the pictures have over twelve million pixels, which is the limit.');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const line = source.slice(0, source.indexOf(address)).split('\n').length;
      const name = INLINE_PICTURE.exec(address)?.[1] ?? address;
      return {
        problem: {
          message: `The picture ${name} cannot be used. ${error.message}`,
          place: placeIn(FILE, source, line),
        },
      };
    }
  }
  known = pictures;
  const code = compiled.code.replace(REQUIRED, (whole, _, address) =>
    pictures.has(address) ? `(${pictures.get(address)})` : whole,
  );
  return {
    program: {
      url: 'game.js',
      code,
      map: JSON.stringify({ ...compiled.sourceMap, sourcesContent: [source] }),
    },
  };
}

const compiler = { compile, ready: (): void => {} };

export type Compiler = typeof compiler;

expose(compiler);
