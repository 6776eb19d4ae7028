import { expect, test } from 'vitest';
import { underWay } from '../../../test/support/ludo-table.ts';
import { NO_INPUT } from '../../engine/input.ts';
import { DIE_SIDE, dieSpotOf, spotOf } from './geometry.ts';
import { readPress } from './presses.ts';

/** Red has rolled 3, and can move from 7 to 10, beside the die, or from 30 to 33, beside Blue. */
function choosing() {
  return underWay(
    [
      [7, 30, 3, 4],
      [34, 2, 3, 4],
    ],
    [3, 1],
    { view: 'board' },
  ).press('a');
}

function tokenAt(state, { x, y }) {
  return readPress(state, 0, { ...NO_INPUT, touch: { x, y, pressed: true, held: true } })?.token;
}

test('a tap on a token or its target moves it; one on the die or on a rival moves nothing', () => {
  const { state } = choosing().wait(90).target;
  expect([7, 10, 30, 33, 34].map((position) => tokenAt(state, spotOf(0, position)))).toEqual([
    0,
    0,
    1,
    1,
    undefined,
  ]);
  const { x, y } = dieSpotOf(0);
  const half = Math.floor(DIE_SIDE / 2);
  for (let along = -half; along <= half; along++)
    for (const edge of [
      { x: x + along, y: y + half },
      { x: x + half, y: y + along },
    ])
      expect(tokenAt(state, edge)).toBeUndefined();
});

test('Space that comes just too late to hurry the die moves nothing', () => {
  const hands = choosing();
  hands.waitFor(() => hands.target.ui.phase === 'waitForChoice');
  expect(hands.press('a').wait(30).target.state.tokens[0]).toEqual([7, 30, 3, 4]);
  expect(hands.press('a').target.state.tokens[0]).toEqual([10, 30, 3, 4]);
});
