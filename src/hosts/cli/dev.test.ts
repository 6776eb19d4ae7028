import { mkdirSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, serving } from '../../../scripts/command.ts';

const PROJECT = {
  'project/game.ts': "import './parts/word.ts'; import dot from './art/dot.pic'; console.log(dot, 'game 1');",
  'project/parts/word.ts': "console.log('word 1');",
  'project/art/dot.pic': '1 1 255',
};

/** Runs `dev` in a project's folder, and listens to it as its page does. */
async function startDev() {
  const { folder, saved } = scratchFolder(onTestFinished);
  const save = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    saved(name, content);
  };
  for (const file of Object.entries(PROJECT)) save(...file);
  const args = ['dev', 'game.ts', '--port', '0'];
  const { address, stop } = await serving(args, resolve('dist/cli.js'), join(folder, 'project'));
  onTestFinished(stop);
  let latest = {};
  const request = get(new URL('builds', address), (response) =>
    createInterface(response)
      .on('line', (line) => {
        if (line.startsWith('data:')) latest = JSON.parse(line.slice('data:'.length));
      })
      // The stream has no end, so it is always cut off.
      .on('error', () => {}),
  );
  onTestFinished(() => void request.destroy());
  const eventually = (read) => expect.poll(read, { timeout: 30_000 });
  const code = () => eventually(() => latest.program?.code);
  await code().toContain('game 1');
  return { folder, save, code, problem: () => eventually(() => latest.problem?.message) };
}

test.each([
  ['project/parts', 'project/parts/word.ts', "console.log('word 2');", 'word 2'],
  ['project/art', 'project/art/dot.pic', '1 2 255 255', '", 2, 1, 1)'],
  // Windows does not let a program's working folder be deleted.
  ...(process.platform === 'win32'
    ? []
    : [['project', 'project/game.ts', "console.log('game 2');", 'game 2']]),
])('dev goes on reloading after %s is deleted and made again', async (gone, file, content, sign) => {
  const { folder, save, code, problem } = await startDev();
  rmSync(join(folder, gone), { recursive: true });
  await problem().toMatch(/Could not resolve|no such file/);
  for (const entry of Object.entries(PROJECT)) if (entry[0].startsWith(gone)) save(...entry);
  await code().toContain('game 1');
  save(file, content);
  await code().toMatch(sign);
});

test('dev reloads a refused file once it is saved as UTF-8', async () => {
  const { save, code, problem } = await startDev();
  const text = "console.log('Größe');";
  save('project/parts/word.ts', Buffer.from(text, 'latin1'));
  await problem().toContain('Save it as UTF-8');
  save('project/parts/word.ts', text);
  await code().toContain('Größe');
});
