import { expect, test } from 'vitest';
import { controlFor } from './bindings.ts';
import { sharedKey, sharedKeysLine } from './shared-keyboard.ts';

const keysOf = (players, codes, bindings = {}) =>
  codes.map((code) =>
    Object.values(sharedKey(bindings, players, code, controlFor(bindings, 'touchscreen', code)) ?? {}).join(
      ' ',
    ),
  );

test('each player has keys of their own, and one player has them all', () => {
  const codes = ['KeyW', 'Space', 'ArrowUp', 'Enter', 'KeyI', 'KeyH', 'Escape'];
  expect(keysOf(4, codes)).toEqual(['up 0', 'a 0', 'up 1', 'a 1', 'up 2', 'right 3', 'pause 0']);
  expect(keysOf(1, codes)).toEqual(['up 0', 'a 0', 'up 0', 'a 0', '', 'hint 0', 'pause 0']);
});

test("the first two players' keys follow Settings", () => {
  const bindings = { a: ['Space', 'ShiftRight', 'Pad0'] };
  expect(keysOf(2, ['ShiftRight'], bindings)).toEqual(['a 1']);
  expect(sharedKeysLine(bindings, 2, false)).toBe(
    'Player 1: W A S D, Space · Player 2: Up Left Down Right, Shift Right',
  );
});
