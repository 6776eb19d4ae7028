import { expect, test } from 'vitest';
import ludo from '../games/ludo/game.ts';
import snake from '../games/snake/game.ts';
import { changedOptions, resolveOptions } from './options.ts';

test('defaults, then the preset, then what is given', () => {
  expect(resolveOptions(snake)).toMatchObject({ mode: 'original', cell: 10, step: 8, walls: true });
  expect(resolveOptions(snake, { mode: 'wrap', cell: '20' })).toMatchObject({
    mode: 'wrap',
    cell: 20,
    walls: false,
  });
  expect(changedOptions(snake, resolveOptions(snake, { mode: 'wrap', step: 5 }))).toEqual({ step: 5 });
});

test('a value may be written as the menu shows it, in any case', () => {
  expect(resolveOptions(snake, { mode: 'Maze', step: 'FAST', walls: 'off', quickens: 'true' })).toMatchObject(
    { mode: 'maze', step: 5, walls: false, quickens: true },
  );
});

test.each([
  [{ mode: 'turbo' }, '"turbo" is not a valid mode. Choose from: original, wrap, maze, feast.'],
  [{ step: '0' }, '"0" is not a valid step. Choose a whole number from 1 to 60.'],
  [{ cell: '1e1' }, '"1e1" is not a valid cell'],
  [{ walls: '' }, '"" is not a valid walls. Choose from: off, on.'],
  [{ colour: 'red' }, 'Snake has no option "colour". Its options are: mode, step, quickens'],
  [{ mode: 'constructor' }, 'not a valid mode'],
  [JSON.parse('{"__proto__":"x"}'), 'no option "__proto__"'],
])('%j is refused by name', (given, message) => {
  expect(() => resolveOptions(snake, given)).toThrow(message);
});

test('options that cannot be played together are refused', () => {
  expect(() => resolveOptions(ludo, { player1: 'nobody', player2: 'nobody' })).toThrow('at least one player');
});
