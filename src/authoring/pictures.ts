import { toBase64 } from '../common/base64.ts';
import type { Sprite } from '../graphics/sprite.ts';

/** A picture carried inside a game's file, as the address of an import. It holds a name and a PNG. */
export const INLINE_PICTURE = /data:image\/png;name=([^;'"\s]*);base64,([^'"\s]*)/;

/** JavaScript that gives the sprite, so that a finished game needs no decoder. */
export function spriteCode({ width, height, pixels }: Sprite): string {
  const bytes = toBase64(new Uint8Array(pixels.buffer));
  return `{width:${width},height:${height},pixels:new Int32Array(Uint8Array.from(atob("${bytes}"),(c)=>c.charCodeAt(0)).buffer)}`;
}
