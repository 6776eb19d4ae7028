import type { TokenSet } from './token-sets.ts';
import { LANE_START, NOBODY, TRACK_START } from './track.ts';

/**
 * A position for each of one seat's four tokens, packed into the four bytes of a number with token 0 in the lowest.
 * One sum then compares all four positions at once, with no loop and no branch. Each question that this file can
 * answer about them gives a `TokenSet`.
 */
export type TokenPositions = number & { readonly brand: 'TokenPositions' };

/** Multiplying a small number by this copies it into all four bytes. */
const EVERY_BYTE = 0x01010101;

// A comparison leaves its four answers in bit 6 of each byte, the bit that is worth 64. We call these flags.
// Every position is below 64, so adding up to 64 to it never carries into the next byte.

const flagAtLeast = (bytes: number, least: number): number => (bytes + Math.imul(64 - least, EVERY_BYTE)) | 0;

/** Equal bytes cancel to 0 under `^`. Adding 63 takes any other result to 64 or more. */
const flagDifferent = (bytes: number, others: number): number => ((bytes ^ others) + 0x3f3f3f3f) | 0;

/** The multiplication moves the four flags next to each other, into the top four bits. */
const flagged = (flags: number): TokenSet =>
  (Math.imul((flags >> 6) & 0x01010101, 0x10204080) >>> 28) as TokenSet;

export const fourPositions = (first: number, second: number, third: number, fourth: number): TokenPositions =>
  (first | (second << 8) | (third << 16) | (fourth << 24)) as TokenPositions;

export const positionsOf = (own: readonly number[]): TokenPositions =>
  ((own[0] as number) |
    ((own[1] as number) << 8) |
    ((own[2] as number) << 16) |
    ((own[3] as number) << 24)) as TokenPositions;

export const tokensInYard = (positions: TokenPositions): TokenSet =>
  flagged(~flagAtLeast(positions, TRACK_START));

export const tokensInLane = (positions: TokenPositions): TokenSet =>
  flagged(flagAtLeast(positions, LANE_START));

export const tokensBelow = (positions: TokenPositions, position: number): TokenSet =>
  flagged(~flagAtLeast(positions, position));

export const tokensAbove = (positions: TokenPositions, position: number): TokenSet =>
  flagged(flagAtLeast(positions, position + 1));

export const tokensAt = (positions: TokenPositions, position: number): TokenSet =>
  flagged(~flagDifferent(positions, Math.imul(position, EVERY_BYTE)));

/** The tokens whose target is where another token of the same seat stands. */
export const tokensLandingOnOwn = (targets: TokenPositions, own: TokenPositions): TokenSet =>
  // Rotating `own` by one, two and three bytes lines each target up with each of the other three tokens.
  flagged(
    ~(
      flagDifferent(targets, (own << 8) | (own >>> 24)) &
      flagDifferent(targets, (own << 16) | (own >>> 16)) &
      flagDifferent(targets, (own << 24) | (own >>> 8))
    ),
  );

/** The tokens whose target is a square of the track that some seat holds. */
export const tokensLandingOnHeld = (targets: TokenPositions, holders: readonly number[]): TokenSet =>
  (+(holders[targets & 63] !== NOBODY) |
    (+(holders[(targets >> 8) & 63] !== NOBODY) << 1) |
    (+(holders[(targets >> 16) & 63] !== NOBODY) << 2) |
    (+(holders[targets >> 24] !== NOBODY) << 3)) as TokenSet;
