import { readAddress } from '../../../authoring/assets/addresses.ts';
import { type Asset, fileKindOf, readAsset } from '../../../authoring/assets/asset-file.ts';
import { parsePic } from '../../../authoring/assets/pic.ts';
import { quote } from '../../../common/errors.ts';
import { notify } from '../ui/notices.ts';
import { readBytes, readText } from '../ui/read-file.ts';
import type { Editor } from './editor.ts';

/** A line of the code that imports a picture or a sound. `from` and `to` are the ends of its address. */
interface AssetImport {
  variable: string;
  fileName: string;
  /** The file in base64, unless the line names a file that is yet to be added. */
  data: string | undefined;
  wantsFrames: boolean;
  from: number;
  to: number;
}

/** A .pic file is long text, so it is carried as a PNG. */
async function bytesOf(file: File): Promise<Uint8Array> {
  if (!/\.pic$/i.test(file.name)) return readBytes(file, fileKindOf(file.name));
  const { width, height, pixels } = parsePic(await readText(file, fileKindOf(file.name)));
  const canvas = new OffscreenCanvas(width, height);
  canvas
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(pixels.slice().buffer), width), 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{N}.-]+/gu, '_');
}

/** The address under which a game imports a file from within itself. */
function addressOf({ kind, format, base64 }: Asset, fileName: string, wantsFrames: boolean): string {
  return `data:${kind}/${format}${wantsFrames ? ';frames' : ''};name=${fileName};base64,${base64}`;
}

/** What the import gives, and a call that uses it. */
const USES = {
  picture: (variable: string): string => `Draw it with screen.drawSprite(${variable}, x, y).`,
  frames: (variable: string): string => `Draw it with screen.drawSprite(frameAt(${variable}, ticks), x, y).`,
  sound: (variable: string): string => `Play it with sound(${variable}) or music(${variable}).`,
};

/** `Big ship.png` becomes `bigShipPicture`, an ending that also keeps clear of reserved words. */
function variableFor(fileName: string, ending: string, source: string): string {
  const words =
    fileName
      .replace(/\.\w+$/, '')
      .toLowerCase()
      .match(/[a-z][a-z\d]*/g) ?? [];
  const base = [...words, ending].join(' ').replace(/ (.)/g, (_, letter) => letter.toUpperCase());
  let variable = base;
  for (let count = 2; new RegExp(`\\b(import|const|let|function) ${variable}\\b`).test(source); count++)
    variable = base + count;
  return variable;
}

function importsIn(source: string): AssetImport[] {
  return [...source.matchAll(/^import (\S+) from ['"]([^'"\n]*)/gm)].map(
    ({ 0: whole, 1: variable = '', 2: address = '', index }) => {
      const { name, data, wantsFrames } = readAddress(address);
      const to = index + whole.length;
      return {
        variable,
        fileName: plainName(name.slice(name.lastIndexOf('/') + 1)),
        data,
        wantsFrames,
        from: to - address.length,
        to,
      };
    },
  );
}

/**
 * Imports a picture or a sound at the top of the code, or fills in an import that names its file. It asks before replacing
 * another.
 */
export async function addAsset(editor: Editor, file: File): Promise<void> {
  const asset = readAsset(await bytesOf(file), fileKindOf(file.name));
  const [fileName, data] = [plainName(file.name), asset.base64];
  const namesakes = (): AssetImport[] => importsIn(editor.code).filter((line) => line.fileName === fileName);
  const match = namesakes().find((line) => (line.data ?? data) === data);
  const wantsFrames = match?.wantsFrames ?? asset.frames.length > 1;
  const use = asset.kind === 'audio' ? 'sound' : wantsFrames ? 'frames' : 'picture';
  const address = addressOf(asset, fileName, wantsFrames);
  if (match?.data)
    return notify('done', `${quote(file.name)} is in the game already. ${USES[use](match.variable)}`);

  const [earlier] = namesakes();
  const variable = match?.variable ?? variableFor(file.name, use, editor.code);
  const line = `import ${variable} from '${address}';\n`;
  if (!editor.change(match ? { from: match.from, to: match.to, insert: address } : { from: 0, insert: line }))
    return;
  if (match || !earlier) return notify('done', `Added ${quote(file.name)}. ${USES[use](variable)}`);

  const replace = (): void => {
    const old = namesakes().find((other) => other.variable === earlier.variable);
    const from = editor.code.indexOf(line);
    if (old && from >= 0)
      editor.change([
        { from, to: from + line.length },
        { from: old.from, to: old.to, insert: address },
      ]);
  };
  notify('done', `Added ${quote(file.name)} beside the other file of that name. ${USES[use](variable)}`, {
    [`Replace ${earlier.variable} instead`]: replace,
    OK: undefined,
  });
}
