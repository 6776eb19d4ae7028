import { IMAGE_FILE, NOT_AN_IMAGE, parsePic } from '../../../authoring/image-file.ts';
import { INLINE_PICTURE } from '../../../authoring/pictures.ts';
import { toBase64 } from '../../../common/base64.ts';
import { InputError, quote } from '../../../common/errors.ts';
import { decodePng } from '../sandbox/png.ts';
import { notify } from '../ui/notices.ts';
import { readBytes, readText } from '../ui/read-file.ts';
import type { Editor } from './editor.ts';

/** A line of the code that imports a picture. `from` and `to` are the ends of its address. */
interface PictureImport {
  variable: string;
  fileName: string;
  /** The picture in base64, unless the line names a file that is yet to be added. */
  data: string | undefined;
  from: number;
  to: number;
}

async function asPng(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (/\.png$/i.test(file.name)) return readBytes(file, IMAGE_FILE);
  if (!/\.pic$/i.test(file.name)) throw new InputError(NOT_AN_IMAGE);
  const { width, height, pixels } = parsePic(await readText(file, IMAGE_FILE));
  const canvas = new OffscreenCanvas(width, height);
  canvas
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(pixels.slice().buffer), width), 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{N}.-]+/gu, '_');
}

/** The address under which a game imports a picture from within itself. */
function addressOf(fileName: string, data: string): string {
  return `data:image/png;name=${fileName};base64,${data}`;
}

/** `Big ship.png` becomes `bigShipPicture`, an ending that also keeps clear of reserved words. */
function variableFor(fileName: string, source: string): string {
  const words =
    fileName
      .replace(/\.\w+$/, '')
      .toLowerCase()
      .match(/[a-z][a-z\d]*/g) ?? [];
  const base = [...words, 'picture'].join(' ').replace(/ (.)/g, (_, letter) => letter.toUpperCase());
  let variable = base;
  for (let count = 2; new RegExp(`\\b(import|const|let|function) ${variable}\\b`).test(source); count++)
    variable = base + count;
  return variable;
}

function importsIn(source: string): PictureImport[] {
  return [...source.matchAll(/^import (\S+) from ['"]([^'"\n]*)/gm)].map(
    ({ 0: whole, 1: variable = '', 2: address = '', index }) => {
      const [, name = address.slice(address.lastIndexOf('/') + 1), data] = INLINE_PICTURE.exec(address) ?? [];
      const to = index + whole.length;
      return { variable, fileName: plainName(name), data, from: to - address.length, to };
    },
  );
}

/**
 * Imports a picture at the top of the code, or fills in an import that names its file. It asks before replacing
 * another.
 */
export async function addPicture(editor: Editor, file: File): Promise<void> {
  const png = await asPng(file);
  await decodePng(png);
  const [fileName, data] = [plainName(file.name), toBase64(png)];
  const address = addressOf(fileName, data);
  const namesakes = (): PictureImport[] =>
    importsIn(editor.code).filter((line) => line.fileName === fileName);
  const howToDraw = (variable: string): string => `Draw it with screen.drawSprite(${variable}, x, y).`;
  const match = namesakes().find((line) => (line.data ?? data) === data);
  if (match?.data)
    return notify('done', `${quote(file.name)} is in the game already. ${howToDraw(match.variable)}`);

  const [earlier] = namesakes();
  const variable = match?.variable ?? variableFor(file.name, editor.code);
  const line = `import ${variable} from '${address}';\n`;
  if (!editor.change(match ? { from: match.from, to: match.to, insert: address } : { from: 0, insert: line }))
    return;
  if (match || !earlier) return notify('done', `Added ${quote(file.name)}. ${howToDraw(variable)}`);

  const replace = (): void => {
    const old = namesakes().find((other) => other.variable === earlier.variable);
    const from = editor.code.indexOf(line);
    if (old && from >= 0)
      editor.change([
        { from, to: from + line.length },
        { from: old.from, to: old.to, insert: address },
      ]);
  };
  notify('done', `Added ${quote(file.name)} beside the other picture of that name. ${howToDraw(variable)}`, {
    [`Replace ${earlier.variable} instead`]: replace,
    OK: undefined,
  });
}
