import { lerp } from '../common/arithmetic.ts';

/** `0xRRGGBB` */
export type Color = number;

/** The colours that the console and all its games share. */
export const PALETTE = {
  black: 0x000000,
  ink: 0x11121d,
  night: 0x1b1d2f,
  slate: 0x2b2f4a,
  steel: 0x4b5175,
  fog: 0x9aa1c2,
  mist: 0xcdd2e6,
  paper: 0xf7f4ea,
  white: 0xffffff,
  scarlet: 0xf2473c,
  orange: 0xff9440,
  yellow: 0xffd23f,
  green: 0x43d17a,
  forest: 0x1e8a56,
  teal: 0x36cfc9,
  blue: 0x4290ff,
  violet: 0xa679f7,
  pink: 0xff82b2,
  sand: 0xebd3a0,
  brown: 0x8a5a3c,
} as const;

/** The colour `amount` of the way from `from` to `to`. */
export function mix(from: Color, to: Color, amount: number): Color {
  const channel = (shift: number): number =>
    Math.round(lerp((from >> shift) & 0xff, (to >> shift) & 0xff, amount)) << shift;
  return channel(16) | channel(8) | channel(0);
}

function swapRedAndBlue(bits: number): number {
  return ((bits & 0xff) << 16) | (bits & 0xff00) | ((bits >> 16) & 0xff);
}

/** Drawing on a `Picture` in this colour erases. */
export const TRANSPARENT: Color = -1;

export const OPAQUE = 0xff << 24;

/** A colour as the frame buffer holds it: the bytes R, G, B, A, read as one little-endian word. */
export function toPixel(color: Color): number {
  return color === TRANSPARENT ? 0 : OPAQUE | swapRedAndBlue(color);
}

export function fromPixel(pixel: number): Color {
  return swapRedAndBlue(pixel);
}

export const FULL_COVER = 256;

/** The share of 256 that an opacity from 0 to 1 covers. */
export function coverOf(opacity: number): number {
  return Math.min(FULL_COVER, Math.floor(opacity * FULL_COVER));
}

/** The pixel that results when `over` covers `cover` 256ths of `under`. */
export function blend(under: number, over: number, cover: number): number {
  let alpha = 0xff;
  let share = cover;
  if (under >>> 24 !== 0xff) {
    alpha = (0xff * cover + (under >>> 24) * (FULL_COVER - cover)) >> 8;
    if (alpha === 0) return 0;
    share = Math.min(FULL_COVER, (0xff * cover) / alpha) | 0;
  }
  const keep = FULL_COVER - share;
  // Red and blue have a spare byte between them, so one multiplication scales both.
  const redBlue = Math.imul(under & 0xff00ff, keep) + Math.imul(over & 0xff00ff, share);
  const green = (under & 0xff00) * keep + (over & 0xff00) * share;
  return (alpha << 24) | ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}
