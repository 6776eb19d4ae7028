import { InputError } from '../../../common/errors.ts';
import { decodeText } from '../../../common/text.ts';
import { checkSize, type FileKind } from '../../../storage/formats/reading.ts';

export async function readBytes(file: File, kind: FileKind): Promise<Uint8Array<ArrayBuffer>> {
  checkSize(file.size, kind);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('It is a folder, or cannot be read.');
  });
  return new Uint8Array(bytes);
}

export async function readText(file: File, kind: FileKind): Promise<string> {
  return decodeText(await readBytes(file, kind));
}
