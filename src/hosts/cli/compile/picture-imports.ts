import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { IMAGE_FILE, NOT_AN_IMAGE, parsePic } from '../../../authoring/image-file.ts';
import { INLINE_PICTURE, spriteCode } from '../../../authoring/pictures.ts';
import { InputError } from '../../../common/errors.ts';
import { decodeText } from '../../../common/text.ts';
import type { Sprite } from '../../../graphics/sprite.ts';
import { readBytes } from '../files/files.ts';
import { decodePng } from '../pictures/png.ts';

async function readPicture(path: string): Promise<Sprite> {
  const inline = INLINE_PICTURE.exec(path)?.[2];
  if (inline !== undefined) return decodePng(Buffer.from(inline, 'base64'));
  if (!/\.(png|pic)$/i.test(path)) throw new InputError(NOT_AN_IMAGE);
  const bytes = await readBytes(path, IMAGE_FILE);
  return /png$/i.test(path) ? decodePng(bytes) : parsePic(decodeText(bytes));
}

/** Giving a picture's code an empty source map keeps its pixels out of the bundle's source map. */
const EMPTY_MAP = `//# sourceMappingURL=data:application/json;base64,${btoa('{"version":3,"sources":[""],"mappings":"A"}')}`;

/** Makes `import ship from './ship.png'` give a sprite. */
export const pictureImports: Plugin = {
  name: 'picture imports',
  setup({ onResolve, onLoad }) {
    // Watching starts here, before `onLoad` reads the file, so a save between the two is not missed.
    onResolve({ filter: /^data:image|\.(png|pic|jpe?g|gif|bmp|webp|svg)$/i }, ({ path, resolveDir }) => {
      const inlineName = INLINE_PICTURE.exec(path)?.[1];
      const file = inlineName === undefined ? resolve(resolveDir, path) : path;
      return {
        path: encodeURIComponent(file),
        namespace: 'picture',
        pluginData: inlineName ?? path,
        watchFiles: inlineName === undefined ? [file] : [],
      };
    });
    onLoad({ filter: /./, namespace: 'picture' }, ({ path, pluginData: name }) =>
      readPicture(decodeURIComponent(path)).then(
        (sprite) => ({ contents: `export default ${spriteCode(sprite)}\n${EMPTY_MAP}` }),
        // Return the error instead of throwing it, so that esbuild adds the line of the import.
        ({ message }: Error) => ({ errors: [{ text: `The picture ${name} cannot be used. ${message}` }] }),
      ),
    );
  },
};
