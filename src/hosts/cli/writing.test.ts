import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { run, scratchFolder } from '../../../scripts/command.ts';
import { gameWith } from '../../../test/browser/probe-game.ts';

const SNAKE = 'samples/v1/replays/snake-original.json';
const TOO_LARGE = {
  status: 1,
  stderr: expect.stringMatching(/^error: .* larger than this system allows\.\n$/),
};

const scratch = () => scratchFolder(onTestFinished);

function inShell(script, ...args) {
  return spawnSync('sh', ['-c', script, process.execPath, 'dist/cli.js', ...args], { encoding: 'utf8' });
}

/** Runs the command where no file may grow past this many blocks of 512 bytes. */
const runLimited = (blocks, ...args) => inShell(`ulimit -f ${blocks}; exec "$0" "$@"`, ...args);

/** Starts the command, sends the signal once it is ready, and expects the signal to end it. */
async function interrupt(signal, args, isReady, env = process.env) {
  const child = spawn(process.execPath, ['dist/cli.js', ...args], { stdio: 'ignore', env });
  onTestFinished(() => child.kill('SIGKILL'));
  const exit = once(child, 'exit');
  await vi.waitUntil(isReady, { timeout: 50_000, interval: 10 });
  child.kill(signal);
  expect(await exit).toEqual([null, signal]);
}

/** The arguments that make a GIF of a game that lasts an hour. */
function longGif({ folder, saved }, draw) {
  const game = saved('game.ts', gameWith({ draw }));
  run('sim', game, '--games', '1', '--limit', '216000', '--record', folder);
  return ['replay', join(folder, 'probe-seed-1.json'), '--game', game, '--gif'];
}

describe.skipIf(process.platform === 'win32')('writing files', () => {
  test.each([
    ['page.html', ['export', 'snake', '-o']],
    ['moment.png', ['replay', SNAKE, '--png']],
    ['game.gif', ['replay', SNAKE, '--gif']],
  ])('a failed write of %s leaves nothing, or the earlier file', (name, args) => {
    const { folder } = scratch();
    const file = join(folder, name);
    expect(runLimited(1, ...args, file)).toMatchObject(TOO_LARGE);
    expect(fs.readdirSync(folder)).toEqual([]);
    run(...args, file);
    const before = fs.readFileSync(file);
    expect(runLimited(1, ...args, file)).toMatchObject(TOO_LARGE);
    expect([fs.readdirSync(folder), fs.readFileSync(file).equals(before)]).toEqual([[name], true]);
  });

  test("a failed new leaves only the author's own files, and can be tried again", () => {
    const { folder, saved } = scratch();
    saved('notes.txt', 'Mine');
    for (const project of [join(folder, 'games', 'first'), folder]) {
      expect(runLimited(20, 'new', project)).toMatchObject(TOO_LARGE);
      expect(fs.readdirSync(folder)).toEqual(['notes.txt']);
    }
    expect(run('new', folder).status).toBe(0);
    expect(fs.readdirSync(folder)).toEqual(expect.arrayContaining(['game.ts', 'notes.txt']));
  });

  test('a failed sim leaves no empty replay', () => {
    const { folder } = scratch();
    expect(runLimited(0, 'sim', 'dino', '--bot', 'random', '--record', folder)).toMatchObject(TOO_LARGE);
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test('a failed expectFrame leaves no half picture', () => {
    const { folder } = scratch();
    const program = `
      import game from './dist/game-snake.js';
      import { playtest } from 'tickcade/testing';
      playtest(game).expectFrame(${JSON.stringify(join(folder, 'start.png'))});`;
    expect(inShell('ulimit -f 1; exec "$0" --input-type=module -e "$2"', program).stderr).toContain('EFBIG');
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test.each(['SIGINT', 'SIGTERM'])('%s stops a long GIF, and keeps the earlier one', async (signal) => {
    const { folder, saved } = scratch();
    const gif = saved('old.gif', 'GIF89a');
    await interrupt(signal, [...longGif(scratch()), gif], () => fs.readdirSync(folder).length > 1);
    expect([fs.readdirSync(folder), fs.readFileSync(gif, 'utf8')]).toEqual([['old.gif'], 'GIF89a']);
  });

  test('a game that hangs in the middle of a GIF is stopped', () => {
    const { folder } = scratch();
    const args = longGif(scratch(), 'while (state.age > 100_000);');
    expect(run(...args, join(folder, 'hang.gif'), '--from', '1666').stderr).toContain('has not answered');
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test.each(['1', '2'])('Ctrl+C stops a sim with %s jobs, and leaves only whole replays', async (jobs) => {
    const { folder } = scratch();
    const args = ['sim', 'dino', '--bot', 'random', '--games', '100000', '--jobs', jobs, '--record', folder];
    await interrupt('SIGINT', args, () => fs.readdirSync(folder).length > 3000);
    for (const file of fs.readdirSync(folder)) {
      expect(file).toMatch(/^dino-seed-\d+\.json$/);
      expect(JSON.parse(fs.readFileSync(join(folder, file), 'utf8')).game).toBe('dino');
    }
  });

  test('Ctrl+C leaves no compiled tests behind', async () => {
    const { folder } = scratch();
    const file = scratch().saved('slow.test.ts', 'setTimeout(() => {}, 60_000);');
    await interrupt('SIGINT', ['test', file], () => fs.readdirSync(folder).length > 0, {
      ...process.env,
      TMPDIR: folder,
    });
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test("a symlink stays, even one to a missing file, and so does the old file's mode", () => {
    const { folder } = scratch();
    const [link, page] = [join(folder, 'link.html'), join(folder, 'page.html')];
    fs.symlinkSync('page.html', link);
    run('export', 'dino', '-o', link);
    fs.chmodSync(page, 0o660);
    run('export', 'snake', '-o', link);
    expect([fs.readlinkSync(link), fs.statSync(page).mode & 0o777]).toEqual(['page.html', 0o660]);
    expect(fs.readFileSync(page, 'utf8')).toContain('<title>Snake');
  });

  test.each(['| cat >', '>'])('/dev/stdout gets the page and nothing else, with %s', (redirection) => {
    const file = scratch().saved('out.html', '');
    const { ino } = fs.statSync(file);
    const { stderr } = inShell(`"$0" "$1" export dino -o /dev/stdout ${redirection} "$2"`, file);
    expect([stderr, fs.statSync(file).ino]).toEqual([expect.stringContaining('Wrote'), ino]);
    expect(fs.readFileSync(file, 'utf8')).toMatch(/^<!doctype html>.*-->\n$/is);
  });

  test('a named pipe is written to, and not replaced', () => {
    const pipe = join(scratch().folder, 'pipe');
    execFileSync('mkfifo', [pipe]);
    expect(inShell('"$0" "$1" replay "$2" --png "$3" >&2 & cat "$3"; wait', SNAKE, pipe).stdout).toContain(
      'IEND',
    );
    expect(fs.statSync(pipe).isFIFO()).toBe(true);
  });
});
