import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { run, scratchFolder } from '../../../scripts/command.ts';
import { gameWith } from '../../../test/browser/probe-game.ts';

const SNAKE = 'samples/v1/replays/snake-original.json';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const windows1252 = (text) => Buffer.from(text, 'latin1');

/** A game that logs a word from each kind of file, and the width of its picture. */
const PROJECT = {
  'game.ts': gameWith({
    top: `import { word } from './word.js'; import words from './words.json'; import dot from './dot.pic';
      console.log('Größe', word, words[0], dot.width);`,
  }),
  'word.js': "export const word = 'Tür';",
  'words.json': '["Maß"]',
  'dot.pic': '1\u00a02\n255 255\n',
};

function simulate(encode) {
  const { saved } = scratchFolder(onTestFinished);
  const [game] = Object.entries(PROJECT).map(([name, text]) => saved(name, encode(text, name)));
  return run('sim', game, '--games', '1', '--limit', '1');
}

function refusal(name) {
  return { status: 1, stderr: expect.stringMatching(`${name} cannot be \\w+\\. .* Save it as UTF-8`) };
}

describe.each([
  ['UTF-8 with a byte-order mark', (text) => `\ufeff${text}`],
  ['UTF-16, low byte first', utf16],
  ['UTF-16, high byte first', (text) => utf16(text).swap16()],
])('%s', (_, encode) => {
  test('a game and its imports keep their letters', () => {
    expect(simulate(encode)).toMatchObject({ status: 0, stderr: expect.stringContaining('Größe Tür Maß 2') });
  });

  test('a replay opens', () => {
    const file = scratchFolder(onTestFinished).saved('snake.json', encode(readFileSync(SNAKE, 'utf8')));
    expect(run('replay', file)).toMatchObject({ status: 0, stdout: run('replay', SNAKE).stdout });
  });
});

describe('Windows-1252', () => {
  test.each(Object.keys(PROJECT))('%s is refused by name', (file) => {
    expect(simulate((text, name) => (name === file ? windows1252(text) : text))).toMatchObject(refusal(file));
  });

  test.each([
    ['replay', 'own.json', '{"game": "größe"}'],
    ['test', 'size.test.ts', "console.log('Größe');"],
    ['export', 'game.ts', gameWith({ says: "'Größe'" })],
  ])('%s refuses it', (command, name, text) => {
    const file = scratchFolder(onTestFinished).saved(name, windows1252(text));
    const result = run(command, file, ...(command === 'export' ? ['-o', `${file}.html`] : []));
    expect(result).toMatchObject(refusal(name));
    expect(result.stderr).not.toContain('<stdin>');
  });

  test('an installed package is not refused for a comment', () => {
    const { folder, saved } = scratchFolder(onTestFinished);
    mkdirSync(join(folder, 'node_modules'));
    saved('node_modules/old.js', windows1252('// © 1999'));
    const game = saved('game.ts', gameWith({ top: "import 'old';" }));
    expect(run('sim', game, '--games', '1', '--limit', '1').status).toBe(0);
  });
});
