import { fromBase64, toBase64 } from '../../../common/base64.ts';
import { InputError } from '../../../common/errors.ts';
import { parseJson } from '../../../storage/formats/json.ts';
import { checkSize, type FileKind, REPLAY_FILE } from '../../../storage/formats/reading.ts';
import { LINK_PREFIX } from './address.ts';

/** The fragment of an address that holds a whole replay or game: its JSON, deflated, in base64url. */
export async function toFragment(data: unknown, prefix = LINK_PREFIX): Promise<string> {
  const stream = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream('deflate'));
  const base64 = toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
  return prefix + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflate(base64url: string, kind: FileKind): Promise<string> {
  const bytes = fromBase64(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  // Small pieces, because a browser inflates each piece whole before the limit can be checked.
  const pieces = new ReadableStream<BufferSource>({
    start(controller) {
      for (let start = 0; start < bytes.length; start += 4096)
        controller.enqueue(bytes.subarray(start, start + 4096));
      controller.close();
    },
  });
  const reader = pieces
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = '';
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += piece.value;
    checkSize(text.length, kind);
  }
  return text;
}

/** The data in a fragment, yet to be checked. */
export async function fromFragment(fragment: string, kind = REPLAY_FILE): Promise<unknown> {
  const text = await inflate(fragment.slice(fragment.indexOf('=') + 1), kind).catch((error: unknown) => {
    throw error instanceof InputError
      ? error
      : new InputError('It is cut off or damaged. Ask for the whole link, or for the file.');
  });
  return parseJson(text);
}
