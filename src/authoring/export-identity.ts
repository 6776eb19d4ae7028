import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { ExportIdentity } from '../storage/formats/records.ts';

export function fingerprint(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 20);
}

/**
 * A line of script that tells an exported game from every other, also from one with the same title. `origin` is what
 * stays the same while the author edits: the draft, or the file.
 */
export function identityScript(code: string, origin = code): string {
  const identity: ExportIdentity = { origin: fingerprint(origin), code: fingerprint(code) };
  return `const GAME_IDENTITY=${JSON.stringify(identity)};`;
}
