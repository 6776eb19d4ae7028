import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { OnLoadResult, Plugin } from 'esbuild';
import { ASSET_ADDRESS, type AssetAddress, readAddress } from '../../../authoring/assets/addresses.ts';
import { type Asset, assetCode, fileKindOf, readAsset } from '../../../authoring/assets/asset-file.ts';
import { parsePic } from '../../../authoring/assets/pic.ts';
import { InputError } from '../../../common/errors.ts';
import { decodeText } from '../../../common/text.ts';
import { withErrorPrefix } from '../../../storage/formats/reading.ts';
import { explainFileError, readBytes } from '../files/files.ts';
import { encodePng } from '../pictures/png.ts';

/** Hidden files are left out: macOS puts one beside each picture on a USB stick. */
const FRAME_FILE = /^[^.].*\.(png|pic|jpe?g|gif)$/i;
/** Giving a file's code an empty source map keeps its bytes out of the bundle's source map. */
const EMPTY_MAP = `//# sourceMappingURL=data:application/json;base64,${btoa('{"version":3,"sources":[""],"mappings":"A"}')}`;

async function readFile(path: string): Promise<Asset> {
  const kind = fileKindOf(path);
  const bytes = await readBytes(path, kind);
  return readAsset(/\.pic$/i.test(path) ? encodePng(parsePic(decodeText(bytes))) : bytes, kind);
}

/** In the order in which a person counts: 2 comes before 10. */
async function frameFiles(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => FRAME_FILE.test(name));
  if (names.length === 0) throw new InputError('The folder has no pictures.');
  return names.sort(new Intl.Collator('en', { numeric: true }).compare);
}

async function load(address: string, { wantsFrames, data }: AssetAddress): Promise<OnLoadResult> {
  const modules = new Set<string>();
  const codeOf = (asset: Asset): string =>
    assetCode(asset, wantsFrames, (name) => `module${[...modules.add(name)].indexOf(name)}`);
  const parts: string[] = [];
  const watchFiles: string[] = [];
  if (data !== undefined) parts.push(codeOf(readAsset(Buffer.from(data, 'base64'), fileKindOf(address))));
  else if (wantsFrames && (await stat(address).catch(explainFileError)).isDirectory()) {
    for (const name of await frameFiles(address)) {
      watchFiles.push(join(address, name));
      parts.push(codeOf(await withErrorPrefix(`${name} is at fault.`, () => readFile(join(address, name)))));
    }
  } else parts.push(codeOf(await readFile(address)));
  const imports = [...modules].map((name, index) => `import * as module${index} from '${name}';`);
  return {
    contents: `${imports.join('')}export default ${wantsFrames ? `[${parts}].flat()` : parts};\n${EMPTY_MAP}`,
    watchFiles,
  };
}

/** Makes `import ship from './ship.png'` give a sprite, and likewise for frames and sounds. */
export const assetImports: Plugin = {
  name: 'asset imports',
  setup({ onResolve, onLoad }) {
    // Watching starts here, before `onLoad` reads the file, so a save between the two is not missed.
    onResolve({ filter: ASSET_ADDRESS }, ({ path, resolveDir }) => {
      const wanted = readAddress(path);
      const files = wanted.data === undefined ? [resolve(resolveDir, wanted.name)] : [];
      return {
        path: encodeURIComponent(files[0] ?? path),
        suffix: wanted.wantsFrames ? '?frames' : '',
        namespace: 'asset',
        pluginData: wanted,
        watchFiles: files,
        watchDirs: wanted.wantsFrames ? files : [],
      };
    });
    onLoad({ filter: /./, namespace: 'asset' }, ({ path, pluginData: wanted }) => {
      const address = decodeURIComponent(path);
      // Return the error instead of throwing it, so that esbuild adds the line of the import.
      return load(address, wanted).catch(({ message }: Error) => ({
        errors: [{ text: `The ${fileKindOf(address).name} ${wanted.name} cannot be used. ${message}` }],
      }));
    });
  },
};
