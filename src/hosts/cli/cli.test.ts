import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, truncateSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { run, scratchFolder, serving } from '../../../scripts/command.ts';

const { folder, saved } = scratchFolder(afterAll);
const SNAKE = 'samples/v1/replays/snake-original.json';
const snakeText = readFileSync(SNAKE, 'utf8');

async function serve(...args) {
  const server = await serving(['play', ...args]);
  onTestFinished(server.stop);
  return server;
}

test.each([[], ['play'], ['new'], ['dev'], ['test'], ['export'], ['sim'], ['replay']])(
  '%s --help has examples',
  (...command) => {
    expect(run(...command, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples:\n {2}tickcade /),
    });
  },
);

test('play serves the arcade on loopback, and goes to the next port if the usual one is taken', async () => {
  const first = await serve('snake');
  const second = await serve();
  expect(first.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?game=snake$/);
  expect(second.output).toContain('Port 8425 is in use');
  expect(await (await fetch(second.address)).text()).toContain('<title>Tickcade</title>');
});

test('play says so if the port asked for is taken', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => taken.close());
  await once(taken, 'listening');
  const { port } = taken.address();
  expect(run('play', '--no-open', '--port', String(port))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test('replay prints the outcome and the final state, in words or as JSON', () => {
  const { score } = JSON.parse(snakeText);
  expect(run('replay', SNAKE).stdout).toMatch(
    new RegExp(
      `Snake \\(Original\\), seed 7: \\d+ actions verified.\nGame over · Score ${score}\nThe snake is ${score} long`,
    ),
  );
  expect(JSON.parse(run('replay', SNAKE, '--json').stdout)).toMatchObject({
    game: 'snake',
    score,
    outcome: 'lost',
  });
});

test('a byte-order mark and CRLF line ends read the same', () => {
  expect(run('replay', saved('notepad.json', `\ufeff${snakeText.replaceAll('\n', '\r\n')}`)).stdout).toBe(
    run('replay', SNAKE).stdout,
  );
});

test('replay writes a PNG of any moment', () => {
  const pictureAt = (file, ...args) => {
    run('replay', file, '--png', join(folder, 'moment.png'), ...args);
    return PNG.sync.read(readFileSync(join(folder, 'moment.png')));
  };
  const start = pictureAt(SNAKE, '--at', '0', '--scale', '2');
  const bodyAtStart = 4 * (2 * 135 * 640 + 2 * 175);
  expect([start.width, start.height, start.data[bodyAtStart + 1] > 200]).toEqual([640, 480, true]);
  expect(pictureAt(SNAKE, '--at', '0:02', '--scale', '2').data[bodyAtStart + 1]).toBeLessThan(100);
  expect(pictureAt('samples/v1/replays/ludo-original.json')).toMatchObject({ width: 480, height: 240 });
});

test('replay writes a GIF of any stretch, at 20 frames a second', () => {
  run('replay', SNAKE, '--gif', join(folder, 'stretch.gif'), '--from', '3', '--to', '5');
  const gif = readFileSync(join(folder, 'stretch.gif'));
  expect([gif.toString('latin1', 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8), gif.at(-1)]).toEqual([
    'GIF89a',
    320,
    240,
    0x3b,
  ]);
  expect(gif.toString('hex').split('21f904').length - 1).toBe(41);
});

test.each([
  [() => ['frolic'], "unknown command 'frolic'"],
  [() => ['play', 'pong'], 'There is no game "pong". The games are: simon, snake, bricks, dino, ludo.'],
  [() => ['play', '--port', '80a'], 'whole number from 0 to 65535'],
  [() => ['replay', 'missing.json'], 'missing.json cannot be opened. There is no such file'],
  [() => ['replay', 'samples'], 'It is a folder.'],
  [() => ['replay', saved('cut.json', snakeText.slice(0, 99))], 'cut off or damaged'],
  [
    () => ['replay', SNAKE, '--png', join(folder, 'late.png'), '--at', '9:00'],
    "--at is after the replay's end",
  ],
  [() => ['replay', SNAKE, '--png', saved('bot.ts', 'Mine')], 'is not a picture'],
  [() => ['replay', SNAKE, '--from', '3'], '--gif, which is missing'],
  [() => ['replay', SNAKE, '--gif', join(folder, 'no', 'x.gif')], 'cannot be written'],
  [
    () => ['replay', saved('own.json', snakeText), '--png', join(folder, 'own.json')],
    'must be different files',
  ],
])('a mistake goes to stderr, with a failing status: %#', (args, message) => {
  expect(run(...args())).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('a file past the limit is refused', () => {
  truncateSync(saved('huge.json', ''), 65 * 1024 * 1024);
  expect(run('replay', join(folder, 'huge.json')).stderr).toContain('larger than 64 MB');
});

test('the built package exports Screen, legalMoves and chooseMove', () => {
  const program = `
    import { Screen } from 'tickcade';
    import { chooseMove, legalMoves } from 'tickcade/ludo';
    const screen = new Screen(4, 4);
    screen.drawPixel(1, 2, 0xabcdef);
    const position = { players: 1, tokens: [[1, 2, 3, 4]], player: 0, die: 6 };
    console.log(JSON.stringify([screen.getPixel(1, 2), legalMoves(position), chooseMove(position, 'professor')]));`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], {
    input: program,
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout)).toEqual([0xabcdef, [{ token: 0, to: 5, captures: null }], 0]);
});
