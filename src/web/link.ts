import { InputError } from '../core/errors.ts';
import type { Replay } from '../core/replay.ts';
import { checkSize, parseJson, REPLAY_FILE } from '../formats/reading.ts';
import { LINK_PREFIX } from './address.ts';

/** The fragment of an address that holds a whole replay: its JSON, deflated, in base64url. */
export async function toFragment(replay: Replay): Promise<string> {
  const stream = new Blob([JSON.stringify(replay)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return LINK_PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflate(base64url: string): Promise<string> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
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
    checkSize(text.length, REPLAY_FILE);
  }
  return text;
}

/** The data in a fragment, yet to be checked as a replay. */
export async function fromFragment(fragment: string): Promise<unknown> {
  const text = await inflate(fragment.slice(LINK_PREFIX.length)).catch((error: unknown) => {
    throw error instanceof InputError
      ? error
      : new InputError('It is cut off or damaged. Ask for the whole link, or for the file.');
  });
  return parseJson(text);
}
