import { readFileSync } from 'node:fs';
import { defineGame, isPressed } from 'tickcade';
import { expect, test } from 'vitest';
import { openConsole } from '../../test/support/console.ts';
import { MemoryProfile } from '../../test/support/memory-profile.ts';
import { loadGame } from '../games/catalog.ts';
import { completeGame } from '../kit/simple-game.ts';
import { gatherBackup } from '../storage/backup.ts';
import { openBackup } from '../storage/formats/backup-file.ts';
import { planImport, runImport } from '../storage/import-plan.ts';
import { mergedProgress } from '../storage/progress.ts';

class Purse {
  coins = 0;
  add() {
    this.coins++;
  }
}

const KINDS = [{ name: 'gold' }];

/** Space takes a coin, X unlocks a hat, Up wins and Down loses. */
const gameWith = (more = {}) =>
  completeGame(
    defineGame({
      title: 'Coins',
      turnBased: true,
      progress: { coins: 0, hats: [] },
      statistics: ({ purse }) => ({ Coins: purse.coins }),
      start: (_random, _options, { progress }) => ({
        score: progress.coins,
        purse: new Purse(),
        kind: KINDS[0],
      }),
      update(state, { input, progress, win, lose }) {
        if (isPressed(input, 'a') && state.kind === KINDS[0]) {
          state.purse.add();
          state.score = ++progress.coins;
        }
        if (isPressed(input, 'b')) progress.hats.push('cap');
        if (isPressed(input, 'up')) win();
        if (isPressed(input, 'down')) lose();
      },
      draw() {},
      ...more,
    }),
  );

const settled = () => new Promise((resolve) => setTimeout(resolve));

async function openTab(profile, game = gameWith()) {
  const tab = openConsole(game, { profile });
  await tab.shell.ready;
  const play = async (...keys) => {
    for (const key of keys) tab.hands.press(key);
    tab.hands.wait(90);
    await settled();
  };
  return { ...tab, play };
}

const stored = (profile) => profile.records.get('progress/coins/').progress;

test('progress lasts from game to game and visit to visit, and watching a replay neither needs nor changes it', async () => {
  const profile = new MemoryProfile();
  const first = await openTab(profile);
  first.tap('Play');
  await first.play('a', 'a', 'up');
  first.tap('Play again');
  await first.play('a', 'up');
  const later = await openTab(profile);
  later.tap('Replays', 'Game 1');
  await settled();
  await later.play();
  expect([later.shell.play.session.score, stored(profile)]).toEqual([2, { coins: 3, hats: [] }]);
  later.tap('Menu', 'Statistics', 'Totals');
  expect(later.shell.report().menu.table).toMatchObject([
    { label: 'Coins', value: '3', detail: 'Most in one game: 2' },
  ]);
});

test('a continued game counts nothing twice, and still has its classes and constants', async () => {
  const profile = new MemoryProfile();
  const first = await openTab(profile);
  first.tap('Play');
  await first.play('a', 'b');
  const later = await openTab(profile);
  later.tap('Continue');
  await settled();
  later.tap('Resume');
  await later.play('a', 'up');
  expect(stored(profile)).toEqual({ coins: 2, hats: ['cap'] });
});

test('two tabs that have not heard of each other both keep what they earn', async () => {
  const profile = new MemoryProfile();
  const [one, other] = [await openTab(profile), await openTab(profile)];
  for (const tab of [one, other]) tab.tap('Play');
  await one.play('a', 'up');
  await other.play('b', 'up');
  expect(stored(profile)).toEqual({ coins: 1, hats: ['cap'] });
});

test('with a full disk, progress lasts for the visit', async () => {
  const profile = Object.assign(new MemoryProfile(), { refuses: () => true });
  const tab = await openTab(profile);
  tab.tap('Play');
  await tab.play('a', 'up');
  tab.tap('Play again');
  await tab.play('a', 'up');
  expect(tab.shell.store.progress.current.coins).toBe(2);
});

test.each([
  [
    { level: 1, time: 999 },
    { level: 3, time: 500 },
    { level: 2, time: 400 },
    { level: 3, time: 400 },
  ],
  [
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ],
  [['a'], ['a', 'b'], ['a', 'c'], ['a', 'b', 'c']],
  [{}, { one: 5 }, { two: 6 }, { one: 5, two: 6 }],
  [{ name: 'AAA' }, { name: 'BOB' }, { name: 'EVE' }, { name: 'BOB' }],
])('from %j, %j and %j are joined', (base, ours, theirs, joined) => {
  expect(mergedProgress(base, ours, theirs)).toEqual(joined);
});

test('a backup carries progress, and importing it joins that with what is here, once', async () => {
  const profile = new MemoryProfile();
  const tab = await openTab(profile);
  tab.tap('Play');
  await tab.play('b', 'up');
  const backup = await openBackup(
    JSON.parse(readFileSync('samples/progress-v1/backup.json', 'utf8')),
    loadGame,
  );
  const records = profile.openTab();
  await runImport(records, await planImport(records, [], backup), false);
  expect((await gatherBackup(records, [])).backup.progress).toMatchObject([
    { game: 'coins', progress: { coins: 7, hats: ['cap', 'crown'] } },
  ]);
  expect((await planImport(records, [], backup)).additions.size).toBe(0);
});

test('where lower is better, only a win counts, and a time is shown as one', async () => {
  const tab = await openTab(new MemoryProfile(), gameWith({ scoring: { best: 'lowest', isTime: true } }));
  const results = [];
  tab.tap('Play');
  for (const keys of [['down'], ['a', 'a', 'a', 'up'], ['a', 'up']]) {
    await tab.play(...keys);
    results.push(tab.shell.report().status);
    tab.tap('Play again');
  }
  expect(results).toEqual([
    'Game over. Time 0:00.00.',
    'You win! Time 0:00.05. Best 0:00.05.',
    'You win! Time 0:00.07. Best 0:00.05.',
  ]);
});

test('a game with its own menus starts at once and again after its end, pauses, and goes on after a reload', async () => {
  const profile = new MemoryProfile();
  const game = gameWith({ ownMenus: true });
  const tab = await openTab(profile, game);
  await tab.play('a', 'up');
  expect([tab.shell.report().menu, tab.shell.store.results.size]).toEqual([undefined, 1]);
  await tab.play('a', 'pause');
  expect(tab.labels()).toEqual(['Resume', 'Restart', 'Rules', 'Replays']);
  const { shell } = await openTab(profile, game);
  expect([shell.phase, shell.isHeld, shell.play.session.score]).toEqual(['playing', true, 2]);
});

test('such a game, opened in a second tab, goes on there and starts anew in the first', async () => {
  const profile = new MemoryProfile();
  const game = gameWith({ ownMenus: true });
  const first = await openTab(profile, game);
  await first.play('a');
  const second = await openTab(profile, game);
  await second.play('a', 'a');
  await first.shell.store.refresh([...profile.records.keys()]);
  await first.play();
  await second.shell.store.refresh([...profile.records.keys()]);
  expect([first, second].map(({ shell }) => shell.play.state.own.purse.coins)).toEqual([0, 2]);
});
