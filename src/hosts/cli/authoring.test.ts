import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { run, scratchFolder, serving } from '../../../scripts/command.ts';

const { folder, saved } = scratchFolder(afterAll);

test('new makes a matrix project whose tests pass', () => {
  const project = join(folder, "Zoë's lights");
  expect(run('new', project, '--device', 'matrix').stdout).toContain(`cd "${project}"`);
  expect(readFileSync(join(project, 'game.ts'), 'utf8')).toMatch(
    /title: 'Zoë S Lights',\n {2}device: 'matrix'/,
  );
  expect(run('test', join(project, 'game.test.ts'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('pass 3'),
  });
});

test("new changes nothing in a folder that has a file of the author's", () => {
  mkdirSync(join(folder, 'mine'));
  saved('mine/README.md', 'Mine');
  expect(run('new', join(folder, 'mine'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already has README.md'),
  });
  expect(readdirSync(join(folder, 'mine'))).toEqual(['README.md']);
});

test('a failing test fails the command, and names its line', () => {
  const file = saved(
    'wrong.test.ts',
    "import { test } from 'node:test';\n\ntest('wrong', () => {\n  throw new Error('No');\n});",
  );
  expect(run('test', file)).toMatchObject({ status: 1, stdout: expect.stringMatching(/wrong\.test\.ts:4:/) });
});

test('a test file that throws as it loads does not stop the others', () => {
  const { status, stdout } = run(
    'test',
    saved('early.test.ts', "throw new Error('Early');"),
    'templates/matrix/game.test.ts',
  );
  expect([status, stdout]).toEqual([1, expect.stringMatching(/pass 3\n.*fail 1[\s\S]*Early/)]);
});

test('export replaces only an untouched export', () => {
  const page = join(folder, 'site', 'page.html');
  expect([run('export', 'dino', '-o', page).status, run('export', 'snake', '-o', page).status]).toEqual([
    0, 0,
  ]);
  appendFileSync(page, '<p>By me</p>');
  for (const file of [page, saved('notes.txt', 'Notes')]) {
    const before = readFileSync(file, 'utf8');
    expect(run('export', 'dino', '-o', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not an untouched export'),
    });
    expect(readFileSync(file, 'utf8')).toBe(before);
  }
});

test('export writes nothing for a game with a mistake, and no path of the computer for one without', () => {
  const page = join(folder, 'own.html');
  expect(run('export', saved('empty.ts', ''), '-o', page).stderr).toContain('The file has no game');
  expect(existsSync(page)).toBe(false);
  run('export', saved('own.ts', readFileSync('templates/matrix/game.ts')), '-o', page);
  expect(readFileSync(page, 'utf8')).not.toMatch(/tickcade test|node_modules/);
});

test("dev keeps the author's code from a page that is served under another name", async () => {
  const { address, stop } = await serving(['dev', 'templates/matrix/game.ts', '--port', '0']);
  onTestFinished(stop);
  const statusFor = (host) =>
    new Promise((resolve) =>
      get(new URL('builds', address), { headers: { host } }, (response) =>
        resolve(response.destroy().statusCode),
      ),
    );
  expect([await statusFor('localhost'), await statusFor('other.test')]).toEqual([200, 403]);
});
