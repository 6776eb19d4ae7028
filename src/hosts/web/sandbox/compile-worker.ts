import { expose } from 'comlink';
import { transform } from 'sucrase';
import { ASSET_ADDRESS, readAddress } from '../../../authoring/assets/addresses.ts';
import { assetCode, fileKindOf, readAsset } from '../../../authoring/assets/asset-file.ts';
import { MAX_PIXELS } from '../../../authoring/assets/decoding.ts';
import { type Build, type Program, placeIn } from '../../../authoring/problem.ts';
import { fromBase64 } from '../../../common/base64.ts';
import { InputError } from '../../../common/errors.ts';

const FILE = 'game.ts';
const REQUIRED = /require\((['"])(.*?)\1\)/g;

interface CompiledAsset {
  code: string;
  pixels: number;
}

/** The pictures and sounds of the latest build, by their addresses. */
let known = new Map<string, CompiledAsset>();

function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    throw new InputError('It is damaged or cut off. Add it again.');
  }
}

function compileAsset(address: string): CompiledAsset {
  const { data, wantsFrames } = readAddress(address);
  if (data === undefined)
    throw new InputError('It is not here. Add it with "Add file", or drop it on the page.');
  const asset = readAsset(bytesOf(data), fileKindOf(address));
  return {
    code: assetCode(asset, wantsFrames, (name) => `require("${name}")`),
    pixels: asset.frames.reduce((sum, { pixels }) => sum + pixels.length, 0),
  };
}

function transpile(source: string): Build {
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
  return {
    program: {
      url: 'game.js',
      code: compiled.code,
      map: JSON.stringify({ ...compiled.sourceMap, sourcesContent: [source] }),
    },
  };
}

/** Puts code in place of each import of a picture or a sound, as `tickcade dev` would. */
function addAssets(program: Program, source: string): Build {
  const assets = new Map<string, CompiledAsset>();
  let room = MAX_PIXELS;
  for (const [, , address = ''] of program.code.matchAll(REQUIRED)) {
    if (!ASSET_ADDRESS.test(address)) continue;
    try {
      const asset = assets.get(address) ?? known.get(address) ?? compileAsset(address);
      assets.set(address, asset);
      // A short link could otherwise unpack to more than a browser holds.
      room -= asset.pixels;
      if (room < 0)
        throw new InputError('With it, the pictures have over twelve million pixels, which is the limit.');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const line = source.slice(0, source.indexOf(address)).split('\n').length;
      const message = `The ${fileKindOf(address).name} ${readAddress(address).name} cannot be used. ${error.message}`;
      return { problem: { message, place: placeIn(FILE, source, line) } };
    }
  }
  known = assets;
  const code = program.code.replace(REQUIRED, (whole, _, address) => assets.get(address)?.code ?? whole);
  return { program: { ...program, code } };
}

const compiler = { transpile, addAssets, ready: (): void => {} };

export type Compiler = typeof compiler;

expose(compiler);
