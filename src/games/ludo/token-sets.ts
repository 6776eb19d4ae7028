import { TOKENS } from './track.ts';

// These run for every roll, so they avoid `if`: the processor cannot predict a branch that depends on the dice.
// They are constants because the engine checks at every call that a declared function has not been replaced.

/**
 * Some of one seat's four tokens. It is stored as a number, so a state that holds one is still plain JSON:
 * bit 0 is set if token 0 is in the set, bit 1 for token 1, and so on.
 * The `brand` exists only for the compiler, which then refuses any other number in its place.
 */
export type TokenSet = number & { readonly brand: 'TokenSet' };

export const NO_TOKENS = 0b0000 as TokenSet;
export const ALL_TOKENS = 0b1111 as TokenSet;

export const tokenSetOf = (tokens: readonly number[]): TokenSet =>
  tokens.reduce((set, token) => set | (1 << token), 0) as TokenSet;

export const hasToken = (set: TokenSet, token: number): boolean => ((set >> token) & 1) === 1;

/** The tokens of a set as a list, lowest first. */
export const tokensIn = (set: TokenSet): number[] => TOKENS.filter((token) => hasToken(set, token));

export const isEmpty = (set: TokenSet): boolean => set === 0;

export const hasSeveral = (set: TokenSet): boolean => (set & (set - 1)) !== 0;

/** The tokens that are in either set. */
export const union = (set: TokenSet, other: TokenSet): TokenSet => (set | other) as TokenSet;

/** The tokens that are in both sets. */
export const intersection = (set: TokenSet, other: TokenSet): TokenSet => (set & other) as TokenSet;

/** The tokens that are in the first set and not in the second. */
export const without = (set: TokenSet, other: TokenSet): TokenSet => (set & ~other) as TokenSet;

/** A set of just the lowest token. An empty set stays empty. */
export const onlyLowest = (set: TokenSet): TokenSet => (set & -set) as TokenSet;

export const withoutLowest = (set: TokenSet): TokenSet => (set & (set - 1)) as TokenSet;

/** The lowest token of a set that is not empty. The shifts turn its bit, 1, 2, 4 or 8, into 0, 1, 2 or 3. */
export const lowestToken = (set: TokenSet): number => (onlyLowest(set) >> 1) - (onlyLowest(set) >> 3);

// In the next two, `(set - 1) >> 31` has every bit set if the set is empty, and no bit set otherwise.

/** The first set, or the second if the first is empty. */
export const orElse = (set: TokenSet, fallback: TokenSet): TokenSet =>
  (set | (fallback & ((set - 1) >> 31))) as TokenSet;

/** The second set if the first has any token, and otherwise the empty set. */
export const ifAny = (set: TokenSet, result: TokenSet): TokenSet => (result & ~((set - 1) >> 31)) as TokenSet;
