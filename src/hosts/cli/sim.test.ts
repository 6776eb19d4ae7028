import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { run, scratchFolder } from '../../../scripts/command.ts';
import { shareInterval } from '../../authoring/tournament/tally.ts';

const { folder, saved } = scratchFolder(afterAll);

function sim(...args) {
  const { stdout, stderr } = run('sim', ...args, '--json');
  expect(stderr).toBe('');
  const { seconds, ...result } = JSON.parse(stdout);
  expect(seconds).toBeGreaterThan(0);
  return result;
}

test('a seed gives the same result whatever the jobs, and another seed gives another', () => {
  const ludo = (...args) => sim('ludo', '--bot', 'professor,student,random', '--games', '6000', ...args);
  const alone = ludo('--jobs', '1');
  expect(ludo('--jobs', '3')).toEqual(alone);
  expect(ludo('--seed', '2').wins).not.toEqual(alone.wins);
  expect(alone.wins[0] + alone.wins[1] + alone.wins[2]).toBe(6000);
  expect(alone.wins[2]).toBeLessThan(alone.wins[1] / 2);
});

test('seats rotate, so that each bot begins as often', () => {
  const first = saved('first.ts', "export default () => () => { throw new Error('I begin'); };");
  const begins = (seed) =>
    run(
      'sim',
      'ludo',
      '--bot',
      `${first},student,student`,
      '--games',
      '1',
      '--limit',
      '1',
      '--seed',
      seed,
    ).stderr.includes('I begin');
  expect(['1', '2', '3'].filter(begins)).toHaveLength(1);
});

test('a contest prints shares with intervals, and a game for one prints a histogram', () => {
  expect(run('sim', 'ludo', '--bot', 'professor,random').stdout).toMatch(
    /professor +\d+ +[\d.]+% +[\d.]+% to [\d.]+% +█/,
  );
  expect(run('sim', 'dino', '--bot', 'random').stdout).toMatch(
    /\d+ to \d+ +\d+ +█[\s\S]*Mean [\d.]+ ± [\d.]+/,
  );
});

test("the interval is Wilson's", () => {
  expect(shareInterval(81, 263).map((bound) => bound.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(shareInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
});

test('a game with no end stops after ten minutes, or at --limit', () => {
  expect(sim('dino', '--games', '2', '--set', 'mode=arcade')).toMatchObject({
    actions: 72_000,
    unfinished: 2,
    options: { mode: 'arcade' },
  });
  expect(sim('snake', '--games', '3', '--limit', '7')).toMatchObject({ actions: 21, unfinished: 3 });
});

test('recorded replays verify, and a second run with another bot overwrites none', () => {
  const record = join(folder, 'replays');
  const { meanScore } = sim('bricks', '--bot', 'random', '--games', '2', '--record', record);
  const scores = readdirSync(record).map(
    (file) => JSON.parse(run('replay', join(record, file), '--json').stdout).score,
  );
  expect((scores[0] + scores[1]) / 2).toBe(meanScore);
  sim('bricks', '--games', '2', '--limit', '50', '--record', record);
  expect(readdirSync(record)).toHaveLength(4);
});

test("a user's game is simulated with a user's bot, and its replays verify with --game", () => {
  const record = join(folder, 'own');
  const game = 'templates/touchscreen/game.ts';
  const { meanScore } = sim(
    game,
    '--bot',
    'templates/touchscreen/bot.ts',
    '--games',
    '1',
    '--record',
    record,
  );
  const file = join(record, 'my-game-seed-1.json');
  expect(meanScore).toBeGreaterThan(20);
  expect(JSON.parse(run('replay', file, '--game', game, '--json').stdout).score).toBe(meanScore);
  expect(run('replay', file).stderr).toContain('name its file with --game');
});

test("a bot's log stays out of the JSON, and one that remembers between games is refused", () => {
  const talker = saved('talker.ts', "export default () => { console.log('Hello'); return () => 'up'; };");
  const { stdout, stderr } = run('sim', 'snake', '--bot', talker, '--games', '2', '--json');
  expect([JSON.parse(stdout).games, stderr]).toEqual([2, 'Hello\nHello\n']);
  const learner = saved(
    'learner.ts',
    "let games = 0; export default () => { games++; return () => (games > 1 ? 'up' : 'down'); };",
  );
  expect(run('sim', 'snake', '--bot', learner).stderr).toContain('A bot played otherwise the second time');
});

test("the docs' Ludo bot beats chance", () => {
  const [, code] = /```ts\n(import type \{ Bot \}[\s\S]*?)```/.exec(readFileSync('docs/bots.md', 'utf8'));
  expect(
    sim('ludo', '--bot', `${saved('leader.ts', code)},random`, '--games', '300').wins[0],
  ).toBeGreaterThan(180);
});

test.each([
  [
    "() => () => 'right'",
    /at move 1\.\nIt chose "right", which is not allowed now\. Allowed: "up", "down", "left"/,
  ],
  ["() => () => 'north'", /"north", which is no action/],
  [
    "() => { let n = 0; return () => {\n if (++n === 3) throw new Error('Lost'); return 'up'; }; }",
    /at move 3\.\n.*bot\.ts:2: Lost/,
  ],
  ["() => (state) => {\n state.body.push(0); return 'up'; }", /bot\.ts:2: It changes the state/],
  ['() => () => Math.random()', /Math\.random\(\) gives other numbers/],
  ['() => () => { for (;;); }', /has not answered for 5 seconds/],
  ["() => 'up'", /it has two arrows/],
])('the bot %s is named, with its seed and move', (code, words) => {
  const { status, stderr } = run(
    'sim',
    'snake',
    '--bot',
    saved('bot.ts', `export default ${code};`),
    '--seed',
    '77',
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/The bot .*bot\.ts failed with seed 77, at move \d/),
  ]);
  expect(stderr).toMatch(words);
});

test.each([
  [['pong'], 'There is no game "pong"'],
  [['snake', '--bot', 'clever'], 'Its bots are: auto, random'],
  [['snake', '--bot', 'auto,random'], 'Run it once for each'],
  [['ludo', '--bot', 'auto,auto,auto,auto,auto'], '5 bots are listed, but Ludo has 4 open seats'],
  [['snake', '--set', 'mode=hard'], 'Choose from: original'],
  [['snake', '--set', 'mode'], 'KEY=VALUE'],
  [['snake', '--games', '0'], 'whole number from 1'],
  [['snake', '--bot', './missing.ts'], 'There is no such file'],
])('sim %j is refused', (args, words) => {
  expect(run('sim', ...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('a simple game for three seats a bot in each place, and counts its wins', () => {
  const file = saved(
    'race.ts',
    `import { amount, defineGame, isHeld } from 'tickcade';
    export default defineGame({
      title: 'Race',
      players: 4,
      options: { players: amount('Players', [2, 3, 4]) },
      start: (_, { players }) => ({ scores: Array(players).fill(0) }),
      update({ scores }, { input, declareWinner }) {
        for (const seat of scores.keys()) if (isHeld(input.players[seat], 'a') && ++scores[seat] === 50) declareWinner(seat);
      },
      draw() {},
      bots: { auto: () => () => 'a', idle: () => () => undefined },
    });`,
  );
  const { stdout } = run('sim', file, '--bot', 'idle,auto,idle', '--games', '6', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ options: { players: 3 }, wins: [0, 6, 0] });
});
