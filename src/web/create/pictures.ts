import { InputError } from '../../core/errors.ts';
import { toBase64 } from '../../formats/base64.ts';
import { IMAGE_FILE, NOT_AN_IMAGE, parsePic } from '../../formats/image-file.ts';
import { checkSize } from '../../formats/reading.ts';
import { INLINE_PICTURE } from '../../workshop/pictures.ts';
import { decodePng } from '../sandbox/png.ts';

export interface PictureImport {
  /** What the code calls the sprite. */
  variable: string;
  change: { from: number; to?: number; insert: string };
}

async function asPng(file: File): Promise<Blob> {
  if (/\.png$/i.test(file.name)) return file;
  if (!/\.pic$/i.test(file.name)) throw new InputError(NOT_AN_IMAGE);
  const { width, height, pixels } = parsePic(await file.text());
  const canvas = new OffscreenCanvas(width, height);
  canvas
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(pixels.slice().buffer), width), 0, 0);
  return canvas.convertToBlob();
}

function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{N}.-]+/gu, '_');
}

/** The address under which a game imports this file from within itself. */
export async function pictureAddress(file: File): Promise<string> {
  checkSize(file.size, IMAGE_FILE);
  const bytes = new Uint8Array(await (await asPng(file)).arrayBuffer());
  await decodePng(bytes);
  return `data:image/png;name=${plainName(file.name)};base64,${toBase64(bytes)}`;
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

/** Puts a picture in the place of one with the same name, or else imports it at the top. */
export function importPicture(source: string, fileName: string, address: string): PictureImport {
  for (const { 0: whole, 1: variable = '', 2: old = '', index } of source.matchAll(
    /^import (\S+) from ['"]([^'"\n]*)/gm,
  )) {
    const oldName = INLINE_PICTURE.exec(old)?.[1] ?? old.slice(old.lastIndexOf('/') + 1);
    const to = index + whole.length;
    if (plainName(oldName) === plainName(fileName))
      return { variable, change: { from: to - old.length, to, insert: address } };
  }
  const variable = variableFor(fileName, source);
  return { variable, change: { from: 0, insert: `import ${variable} from '${address}';\n` } };
}
