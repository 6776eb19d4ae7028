import { TOKENS } from './track.ts';

// These run for every roll. A declared function could be reassigned, which the engine checks at each call.

/** Some of a seat's tokens: bit 0 for token 0, and so on. */
export type TokenSet = number;

export const hasToken = (set: TokenSet, token: number): boolean => ((set >> token) & 1) === 1;

export const lowestToken = (set: TokenSet): number => ((set & -set) >> 1) - ((set & -set) >> 3);

export const tokensIn = (set: TokenSet): number[] => TOKENS.filter((token) => hasToken(set, token));

export const isChoice = (set: TokenSet): boolean => (set & (set - 1)) !== 0;

// Branches on the dice cannot be predicted, so a seat's four positions are compared at once, as the bytes of a number.
const EVERY_BYTE = 0x01010101;

export const packed = (own: readonly number[]): number =>
  (own[0] as number) | ((own[1] as number) << 8) | ((own[2] as number) << 16) | ((own[3] as number) << 24);

/** Bit 6 of each byte says whether it is at least `least`. No position is high enough to carry into the next. */
export const atLeast = (bytes: number, least: number): number =>
  (bytes + Math.imul(64 - least, EVERY_BYTE)) | 0;

export const differing = (bytes: number, others: number): number => atLeast(bytes ^ others, 1);

/** Gathers bit 6 of each byte. */
export const tokenSet = (flags: number): TokenSet => Math.imul((flags >> 6) & EVERY_BYTE, 0x10204080) >>> 28;

/** Every token if the set is empty, and otherwise none. */
export const ifEmpty = (set: TokenSet): TokenSet => (set - 1) >> 31;

export const rotated = (bytes: number, bits: number): number => (bytes << bits) | (bytes >>> (32 - bits));

export const tokensOn = (bytes: number, position: number): TokenSet =>
  tokenSet(~differing(bytes, Math.imul(position, EVERY_BYTE)));

/** Which of a seat's tokens stands on this position. */
export const tokenOn = (own: readonly number[], position: number): number =>
  lowestToken(tokensOn(packed(own), position));
