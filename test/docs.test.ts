import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';
import { run, scratchFolder } from '../scripts/command.ts';
import { tutorialSteps } from '../src/authoring/tutorial.ts';
import { gameFrom, sourceOf } from '../src/hosts/cli/games.ts';

const { saved } = scratchFolder(afterAll);
const read = (page) => readFileSync(`docs/${page}.md`, 'utf8');
const blockWith = (page, words) =>
  [...read(page).matchAll(/```ts\n([\s\S]*?)```/g)]
    .map(([, code]) => code)
    .find((code) => code.includes(words));

const steps = tutorialSteps(read('tutorial'));
const stepFiles = steps.map(({ code }, index) => saved(index === 4 ? 'game.ts' : `step${index}.ts`, code));
const testFile = saved('game.test.ts', blockWith('tutorial', 'playtest'));
const botFile = saved('bot.ts', blockWith('bots', 'defineBot'));
const ludoBotFile = saved('ludo-bot.ts', blockWith('bots', 'tickcade/ludo'));

// Against the built declarations, which are what an author's editor reads.
const program = ts.createProgram([...stepFiles, testFile, botFile, ludoBotFile], {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  module: ts.ModuleKind.Preserve,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
  typeRoots: [resolve('node_modules/@types')],
  paths: { tickcade: [resolve('dist/index.d.ts')], 'tickcade/*': [resolve('dist/*.d.ts')] },
});

test("the docs' code has no type error", () => {
  expect(
    ts
      .getPreEmitDiagnostics(program)
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([]);
});

test("each of the tutorial's steps runs, and its whole game is about 40 lines", async () => {
  expect(steps.map(({ name }) => name[0])).toEqual(['1', '2', '3', '4', '5', '6']);
  for (const file of stepFiles) expect((await gameFrom(await sourceOf(file))).title).toMatch(/^Star /);
  expect(steps[3].code.split('\n').length).toBeLessThanOrEqual(42);
});

test("the tutorial's tests pass, and both of its bots catch stars", () => {
  expect(run('test', testFile)).toMatchObject({ status: 0, stdout: expect.stringContaining('pass 2') });
  for (const bot of ['auto', botFile])
    expect(
      JSON.parse(run('sim', stepFiles[4], '--bot', bot, '--games', '5', '--json').stdout).meanScore,
    ).toBeGreaterThan(10);
});

test("the examples' tests pass", () => {
  expect(
    run('test', ...['examples', 'platformer', 'artillery'].map((name) => `examples/${name}.test.ts`)),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('pass 22'),
  });
});

test('the reference names every export, and every member of what an author is handed', () => {
  const checker = program.getTypeChecker();
  const exported = ['index', 'testing'].flatMap((name) =>
    checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(resolve(`dist/${name}.d.ts`))),
    ),
  );
  const handed = [
    'SimpleGame',
    'Tick',
    'Frame',
    'Screen',
    'Random',
    'Input',
    'Touch',
    'Tone',
    'TextStyle',
    'SpriteStyle',
    'ButtonStyle',
    'Hit',
    'Picture',
    'TileMap',
    'SoundStyle',
    'Scoring',
    'Playtest',
    'PlaytestSetup',
  ];
  const members = exported
    .filter(({ name }) => handed.includes(name))
    .flatMap((symbol) =>
      checker
        .getDeclaredTypeOfSymbol(
          symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
        )
        .getProperties(),
    )
    .filter(
      ({ valueDeclaration }) =>
        !(ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.NonPublicAccessibilityModifier),
    );
  const named = new Set(
    read('reference')
      .match(/```[\s\S]*?```|`[^`]*`/g)
      .join(' ')
      .match(/\w+/g),
  );
  expect(members.length).toBeGreaterThan(100);
  expect([...exported, ...members].map(({ name }) => name).filter((name) => !named.has(name))).toEqual([]);
});

test('every link between the docs leads to a file and a heading', () => {
  const pages = [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => join('docs', name)),
  ];
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, path, anchor]) => {
        const file = path ? join(dirname(page), path) : page;
        return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});
