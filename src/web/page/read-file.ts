import { InputError } from '../../core/errors.ts';
import { checkSize, type FileKind } from '../../formats/reading.ts';
import { decodeText } from '../../formats/text.ts';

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
