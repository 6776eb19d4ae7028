import { transform } from 'sucrase';
import { InputError } from '../../core/errors.ts';
import { fromBase64 } from '../../formats/base64.ts';
import { checkPng, DAMAGED_PNG, spriteFromRgba } from '../../formats/image-file.ts';
import type { Sprite } from '../../graphics/sprite.ts';
import { INLINE_PICTURE, spriteCode } from '../../workshop/pictures.ts';
import { type Build, placeIn } from '../../workshop/problem.ts';

const FILE = 'game.ts';
const REQUIRED = /require\((['"])(.*?)\1\)/g;

/** The pictures of the latest build, by their data. */
let known = new Map<string, string>();

export async function decodePng(bytes: Uint8Array<ArrayBuffer>): Promise<Sprite> {
  checkPng(bytes);
  const image = await createImageBitmap(new Blob([bytes]), {
    colorSpaceConversion: 'none',
    premultiplyAlpha: 'none',
  }).catch(() => {
    throw new InputError(DAMAGED_PNG);
  });
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context?.drawImage(image, 0, 0);
  return spriteFromRgba(width, height, context?.getImageData(0, 0, width, height).data ?? []);
}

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

/** Compiles one file in the browser, to what `tickcade dev` would have made of it. */
export async function compile(source: string): Promise<Build> {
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
  for (const [, , address = ''] of compiled.code.matchAll(REQUIRED)) {
    try {
      const code = await pictureCode(address);
      if (code) pictures.set(address, code);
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
