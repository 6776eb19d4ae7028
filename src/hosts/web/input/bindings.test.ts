import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTROLS } from '../../../storage/formats/settings.ts';
import { bindingOf, controlFor, rebind } from './bindings.ts';

test('a key may serve both devices, and Escape always pauses', () => {
  expect(['touchscreen', 'matrix'].map((device) => controlFor({}, device, 'Space'))).toEqual(['a', 'green']);
  expect(controlFor({ pause: ['', '', ''] }, 'matrix', 'Escape')).toBe('pause');
  expect(rebind({}, 'a', 0, 'KeyG').clashes).toEqual([]);
});

test('a clash names every control that has the key, and a swap gives them the old one', () => {
  const { clashes, bindings } = rebind({}, 'up', 1, 'Space');
  expect(clashes).toEqual(['a', 'green']);
  expect(['Space', 'KeyW'].map((code) => controlFor(bindings, 'matrix', code))).toEqual(['up', 'green']);
  // Up would get Space, which Green has.
  expect(rebind({}, 'a', 0, 'KeyW')).toEqual({ clashes: ['up'], bindings: undefined });
});

test('no run of changes leaves one key with two meanings on a device', async () => {
  const change = fc.tuple(
    fc.constantFrom(...CONTROLS),
    fc.nat(1),
    fc.constantFrom('Space', 'KeyW', 'KeyG', 'KeyX', 'Enter', 'KeyP', ''),
  );
  await fc.assert(
    fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
      const bindings = changes.reduce((current, next) => rebind(current, ...next).bindings ?? current, {});
      for (const others of [
        ['green', 'red'],
        ['a', 'b', 'c', 'e', 'q', 'z', '1', '2', '3', '4'],
      ]) {
        const codes = CONTROLS.filter((control) => !others.includes(control))
          .flatMap((control) => bindingOf(bindings, control))
          .filter(Boolean);
        expect(new Set(codes).size).toBe(codes.length);
      }
    }),
  );
});
