import { expect, test } from 'vitest';
import {
  hasSeveral,
  ifAny,
  intersection,
  isEmpty,
  lowestToken,
  onlyLowest,
  orElse,
  tokenSetOf,
  tokensIn,
  union,
  without,
  withoutLowest,
} from './token-sets.ts';

const TOKENS = [0, 1, 2, 3];
/** All 16 sets of tokens, as lists. */
const LISTS = TOKENS.reduce((lists, token) => lists.flatMap((list) => [list, [...list, token]]), [[]]);

test('every set behaves like the list of its tokens', () => {
  for (const list of LISTS) {
    const set = tokenSetOf(list);
    expect(tokensIn(set)).toEqual(list);
    expect([isEmpty(set), hasSeveral(set)]).toEqual([list.length === 0, list.length > 1]);
    expect(tokensIn(onlyLowest(set))).toEqual(list.slice(0, 1));
    expect(tokensIn(withoutLowest(set))).toEqual(list.slice(1));
    if (list.length > 0) expect(lowestToken(set)).toBe(list[0]);
  }
});

test.each([
  ['union', union, (one, other) => TOKENS.filter((token) => one.includes(token) || other.includes(token))],
  ['intersection', intersection, (one, other) => one.filter((token) => other.includes(token))],
  ['without', without, (one, other) => one.filter((token) => !other.includes(token))],
  ['orElse', orElse, (one, other) => (one.length > 0 ? one : other)],
  ['ifAny', ifAny, (one, other) => (one.length > 0 ? other : [])],
])('%s of any two sets is the same as for their lists', (_, ofSets, ofLists) => {
  for (const one of LISTS) {
    for (const other of LISTS)
      expect(ofSets(tokenSetOf(one), tokenSetOf(other))).toBe(tokenSetOf(ofLists(one, other)));
  }
});
