import { InputError } from './errors.ts';

/** Windows saves "Unicode" text as UTF-16, with a byte-order mark. No UTF-8 text starts with these bytes. */
const ENCODING_BY_FIRST_BYTE: Readonly<Record<number, string>> = { 255: 'utf-16le', 254: 'utf-16be' };

/** The text in a file. Any encoding but UTF-8 or UTF-16 is refused, since a guess could change its letters. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(ENCODING_BY_FIRST_BYTE[bytes[0] ?? 0], { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('It is not text in UTF-8. Save it as UTF-8, and try again.');
  }
}

/** How large the text is as a file. */
export function byteLength(text: string): number {
  // Most text is ASCII, which is much quicker to test for than to encode.
  return /[^\0-\x7f]/.test(text) ? new TextEncoder().encode(text).length : text.length;
}
