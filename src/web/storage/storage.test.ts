import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openBackup } from '../../formats/backup-file.ts';
import { CATALOG, loadGame } from '../../games/catalog.ts';
import { gatherBackup, mergeBackup } from './backup.ts';
import { Keeper } from './keeper.ts';
import { Library } from './library.ts';
import { Shelf } from './shelf.ts';

const games = await Promise.all(CATALOG.map(({ id }) => loadGame(id)));
const snake = await loadGame('snake');
const sample = (name) => JSON.parse(readFileSync(`samples/v1/${name}.json`, 'utf8'));
const replay = sample('replays/snake-original');
const unfinished = sample('backup').saved[1].replay;
const result = (score, changes = {}) => ({
  options: { ...replay.options, ...changes },
  speed: 100,
  score,
  verdict: 'Game over',
});

function memoryStore() {
  const records = new Map();
  const entries = async (prefix) => structuredClone([...records].filter(([key]) => key.startsWith(prefix)));
  return {
    records,
    entries,
    get: async (key) => structuredClone(records.get(key)),
    keys: async (prefix) => (await entries(prefix)).map(([key]) => key),
    async write(changes) {
      for (const [key, value] of changes)
        value === undefined ? records.delete(key) : records.set(key, structuredClone(value));
    },
  };
}

const tabOn = (store, onFailure = () => {}) => new Library(new Shelf(store, onFailure));
const keeperOn = (store) => Keeper.open(tabOn(store), snake);

test('every score is kept, with the replays of the latest 14 and of each best', async () => {
  const store = memoryStore();
  const keeper = await keeperOn(store);
  await keeper.saveResult(result(90), replay);
  await keeper.saveResult(result(4, { step: 5 }), replay);
  for (let score = 10; score < 30; score++) await keeper.saveResult(result(score), replay);
  const { results, watchable } = (await keeperOn(store)).history;
  const watchableScores = results.filter(({ id }) => watchable.includes(id)).map(({ score }) => score);
  expect(results).toHaveLength(22);
  expect(watchableScores.sort((a, b) => a - b)).toEqual([
    4,
    ...Array.from({ length: 14 }, (_, index) => 16 + index),
    90,
  ]);
});

test('two tabs that save and finish at once lose nothing', async () => {
  const store = memoryStore();
  const tabs = [await keeperOn(store), await keeperOn(store)];
  await Promise.all(tabs.map((tab) => tab.saveProgress(unfinished)));
  expect(await tabOn(store).saved(snake)).toHaveLength(2);
  await Promise.all(tabs.map((tab, index) => tab.saveResult(result(5 + index), replay)));
  const { history, offered } = await keeperOn(store);
  expect([history.results.length, history.watchable.length, offered]).toEqual([2, 2, undefined]);
});

test('an unfinished game stays until another has been saved in its place', async () => {
  const store = memoryStore();
  await (await keeperOn(store)).saveProgress(unfinished);
  const later = await keeperOn(store);
  expect((await keeperOn(store)).offered.replay).toEqual(unfinished);
  await later.saveProgress({ ...unfinished, speed: 50 });
  expect((await tabOn(store).saved(snake)).map((saved) => saved.replay.speed)).toEqual([50]);
});

test('a stale tab continues from the latest save, and a new game there leaves newer progress alone', async () => {
  const store = memoryStore();
  const playing = await keeperOn(store);
  await playing.saveProgress({ ...unfinished, actions: '3', score: 3 });
  const [continuing, restarting] = [await keeperOn(store), await keeperOn(store)];
  await playing.saveProgress(unfinished);
  expect(await continuing.takeUp()).toEqual(unfinished);
  await restarting.saveResult(result(5), replay);
  expect((await keeperOn(store)).offered.replay).toEqual(unfinished);
});

test('a replay that does not fit costs neither its score nor any later write', async () => {
  const store = memoryStore();
  const { write } = store;
  store.write = (changes) =>
    JSON.stringify([...changes]).length > 5000 ? Promise.reject(new Error('Full')) : write(changes);
  const keeper = await keeperOn(store);
  await keeper.saveResult(result(5), { ...replay, actions: '0 1 '.repeat(3000) });
  await keeper.saveResult(result(6), replay);
  const { results, watchable } = (await keeperOn(store)).history;
  expect([results.length, watchable.length]).toEqual([2, 1]);
});

test('a game that was continued does not come back with its old backup, and a far-off date spoils no later game', async () => {
  const store = memoryStore();
  const backup = sample('backup');
  backup.results[3].endedAt = 253_402_300_799_999;
  vi.setSystemTime('2030-01-01');
  await mergeBackup(tabOn(store), games, backup);
  const keeper = await keeperOn(store);
  await keeper.saveProgress(await keeper.takeUp());
  expect((await mergeBackup(tabOn(store), games, backup)).saved).toBe(0);
  await keeper.saveResult(result(77), replay);
  expect((await mergeBackup(tabOn(store), games, backup)).saved).toBe(0);
  const { history, offered } = await keeperOn(store);
  expect([offered, history.results.find(({ score }) => score === 77).endedAt]).toEqual([
    undefined,
    Date.now(),
  ]);
  vi.useRealTimers();
});

test('a record that storage failed to hand over is not written over, and the change lasts for the visit', async () => {
  const store = memoryStore();
  await (await keeperOn(store)).saveChoices({ mode: 'maze', changes: { maze: { maze: 'rooms' } } });
  vi.spyOn(store, 'get').mockRejectedValueOnce(new Error('Connection lost'));
  const library = tabOn(store);
  const keeper = await Keeper.open(library, snake);
  await keeper.saveChoices({ mode: 'wrap', changes: {} });
  await keeper.saveResult(result(5), replay);
  const later = await keeperOn(store);
  expect([(await library.choices(snake)).mode, later.choices.mode, later.history.results.length]).toEqual([
    'wrap',
    'maze',
    1,
  ]);
});

test('when every write throws, scores last for the visit, the player is told once, and they are written when there is room', async () => {
  const store = memoryStore();
  const refusal = vi.spyOn(store, 'write').mockRejectedValue(new Error('Quota exceeded'));
  const told = vi.fn();
  const library = tabOn(store, told);
  for (const score of [5, 6]) await (await Keeper.open(library, snake)).saveResult(result(score), replay);
  const keeper = await Keeper.open(library, snake);
  expect([keeper.history.results.length, told.mock.calls.length, store.records.size]).toEqual([2, 1, 0]);
  refusal.mockRestore();
  await keeper.saveResult(result(7), replay);
  expect((await keeperOn(store)).history.results).toHaveLength(3);
});

test('a record that cannot be read is kept, and hides no other', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.jsonValue(), fc.constant({ version: 2 })), async (junk) => {
      const store = memoryStore();
      const keys = ['settings', 'choices/snake/', 'result/snake/x', 'replay/snake/x', 'saved/snake/x'];
      for (const key of keys) store.records.set(key, junk);
      const library = tabOn(store);
      const keeper = await Keeper.open(library, snake);
      await keeper.saveChoices({ mode: 'wrap', changes: {} });
      await keeper.saveResult(result(5), replay);
      await mergeBackup(library, games, { ...sample('backup'), results: [], saved: [], choices: [] });
      const later = await keeperOn(store);
      expect([later.choices.mode, later.history.results.length, later.offered]).toEqual([
        'wrap',
        1,
        undefined,
      ]);
      expect(
        [...store.records.values()].filter((value) => JSON.stringify(value) === JSON.stringify(junk)),
      ).toHaveLength(keys.length);
    }),
    { numRuns: 40 },
  );
});

test('a backup comes back out as it went in, and importing it twice adds nothing', async () => {
  const store = memoryStore();
  const backup = await openBackup(sample('backup'), loadGame);
  expect(await mergeBackup(tabOn(store), games, backup)).toEqual({
    results: 13,
    drafts: 0,
    replays: 5,
    saved: 5,
    preferences: 6,
    stored: true,
  });
  const before = structuredClone(store.records);
  expect(await mergeBackup(tabOn(store), games, backup)).toMatchObject({
    results: 0,
    replays: 0,
    saved: 0,
    preferences: 0,
  });
  expect(store.records).toEqual(before);
  expect(await gatherBackup(tabOn(store), games)).toEqual(backup);
});

test('an import merges with what is here, and keeps choices made since', async () => {
  const store = memoryStore();
  const keeper = await keeperOn(store);
  vi.setSystemTime('2030-01-01');
  await keeper.saveResult(result(replay.score), replay);
  await keeper.saveChoices({ mode: 'feast', changes: {} });
  vi.useRealTimers();
  await mergeBackup(tabOn(store), games, sample('backup'));
  const { history, choices } = await keeperOn(store);
  expect([history.results.length, choices.mode]).toEqual([5, 'feast']);
});
