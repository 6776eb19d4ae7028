import { describe, expect, test } from 'vitest';
import { games, openConsole } from '../../../test/support/console.ts';
import { BUTTONS } from '../../engine/input.ts';
import { keyNamesOf } from '../../hosts/web/input/bindings.ts';
import { chosenOptions, listedOptions } from '../../storage/choices.ts';

describe.each(Object.values(games))('$id', (game) => {
  test.each(['touch', 'keys'])(
    'every mode and every value of every switch can be reached by %s, and is remembered',
    (way) => {
      const reached = new Set();
      for (const [mode, { label }] of Object.entries(game.modes)) {
        const { shell, hands, tap, keyTo, labels } = openConsole(game.id, { isUpright: way === 'touch' });
        const choose = way === 'touch' ? tap : (name) => [keyTo(name), hands.press('a')];
        const note = () => Object.entries(shell.options).map((entry) => reached.add(entry.join('=')));
        choose('Play');
        choose(label);
        note();
        for (const name of listedOptions(game, shell.options)) {
          const option = game.options[name];
          while (!labels().includes(option.label)) choose('More');
          for (const _ of option.values) {
            choose(option.label);
            note();
            expect(chosenOptions(game, shell.store.choices)).toEqual(shell.options);
          }
        }
        if (shell.phase !== 'playing') choose('Start');
        expect(shell.play.options.mode).toBe(mode);
      }
      const wanted = Object.entries(game.options).flatMap(([name, { values }]) =>
        values.map((value) => `${name}=${value}`),
      );
      expect(wanted.filter((entry) => !reached.has(entry))).toEqual([]);
    },
  );

  test('the Rules fit one screen, differ by mode, and name the keys', () => {
    const texts = Object.keys(game.modes).map((mode) => {
      const { shell, tap, labels } = openConsole(game.id, { options: { mode } });
      tap('Rules');
      expect(labels()).toEqual(['Back']);
      return shell.menus.menu.text.join(' ');
    });
    expect(new Set(texts).size).toBe(texts.length);
    for (const text of texts) expect(text).toMatch(/Keys:|Space/);
  });

  test('after remapping, no prompt names a key that has been given up', () => {
    const bindings = Object.fromEntries(BUTTONS.map((button, index) => [button, [`F${index + 1}`, '', '']]));
    for (const mode of Object.keys(game.modes)) {
      const { shell, hands, tap } = openConsole(game.id, { options: { mode } });
      shell.preferences.keys = keyNamesOf(bindings);
      tap('Rules');
      const words = new Set(shell.menus.menu.text);
      shell.start();
      for (let press = 0; press < 60; press++) {
        const { status, announcement, keys } = shell.report();
        for (const text of [status, announcement, keys]) words.add(text);
        hands.press(['a', 'red', 'green'][press % 3]).wait(20);
      }
      expect([...words].join(' ')).not.toMatch(/Space|Enter\b|WASD|\barrows?\b|\b[GRHX] (is|hints|or)/);
    }
  });

  test('with reduced motion the menu stands still', () => {
    const { shell, hands } = openConsole(game.id);
    const moves = () =>
      !Buffer.from(hands.frame().pixels.buffer).equals(Buffer.from(hands.wait(60).frame().pixels.buffer));
    expect(moves()).toBe(true);
    shell.preferences.calm = true;
    expect(moves()).toBe(false);
  });
});
