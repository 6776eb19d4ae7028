import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { Session } from 'tickcade';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MemoryProfile } from '../../test/support/memory-profile.ts';
import { recorded, replayOf } from '../engine/replay.ts';
import { CATALOG, loadGame } from '../games/catalog.ts';
import { gatherBackup } from './backup.ts';
import { openBackup } from './formats/backup-file.ts';
import { DEFAULT_SETTINGS } from './formats/settings.ts';
import { GameStore } from './game-store.ts';
import { planImport, runImport } from './import-plan.ts';
import { Scores } from './scores.ts';

const games = await Promise.all(CATALOG.map(({ id }) => loadGame(id)));
const snake = await loadGame('snake');
const sample = (name) => JSON.parse(readFileSync(`samples/v1/${name}.json`, 'utf8'));
const replay = { ...sample('replays/snake-original'), version: 2 };
const result = (score, changes = {}) => ({
  options: { ...replay.options, ...changes },
  speed: 100,
  score,
  verdict: 'Game over',
});

/** An unfinished game of Snake, after these moves. */
function after(...actions) {
  const play = recorded(new Session(snake, { seed: 1 }));
  for (const action of actions) play.act(action);
  return replayOf(play);
}

const storeOn = (profile) => GameStore.open(profile.openTab(), snake);
const backupOf = async (profile) => (await gatherBackup(profile.openTab(), games)).backup;
const scoresOf = (store, ids = store.results.keys()) =>
  [...ids].map((id) => store.results.get(id).score).sort((a, b) => a - b);
const actionsOn = async (profile) => (await storeOn(profile)).unfinished.map((saved) => saved.replay.actions);

async function importInto(profile, backup, takesPreferences = false) {
  const records = profile.openTab();
  const plan = await planImport(records, games, backup);
  await runImport(records, plan, takesPreferences);
  return plan;
}

async function continuing(profile) {
  const store = await storeOn(profile);
  await store.continueGame(store.unfinished[0].id);
  return store;
}

afterEach(() => vi.useRealTimers());

test('every score is kept, with the replays of the latest 14 and of each best', async () => {
  const profile = new MemoryProfile();
  const store = await storeOn(profile);
  await store.saveResult(result(90), replay);
  await store.saveResult(result(4, { step: 5 }), replay);
  for (let score = 10; score < 30; score++) await store.saveResult(result(score), replay);
  const later = await storeOn(profile);
  expect(later.results.size).toBe(22);
  expect(scoresOf(later, later.replayIds)).toEqual([
    4,
    ...Array.from({ length: 14 }, (_, index) => 16 + index),
    90,
  ]);
});

test('with the clock set back, a new game is still the latest, keeps its replay, and has the true time', async () => {
  const profile = new MemoryProfile();
  vi.setSystemTime('2030-01-03');
  for (let game = 0; game < 15; game++) await (await storeOn(profile)).saveResult(result(20), replay);
  vi.setSystemTime('2030-01-01');
  await (await storeOn(profile)).saveResult(result(5), replay);
  const { results, replayIds } = await storeOn(profile);
  const [latest] = new Scores(snake, [...results.values()]).latest;
  expect([latest.score, latest.endedAt, replayIds.has(latest.id)]).toEqual([5, Date.now(), true]);
});

describe('two tabs', () => {
  test('that save and finish their own games at once lose nothing', async () => {
    const profile = new MemoryProfile();
    const tabs = [await storeOn(profile), await storeOn(profile)];
    await Promise.all(tabs.map((tab) => tab.saveUnfinished(after(0))));
    expect(await actionsOn(profile)).toHaveLength(2);
    await Promise.all(tabs.map((tab, index) => tab.saveResult(result(5 + index), replay)));
    const { results, replayIds, unfinished } = await storeOn(profile);
    expect([results.size, replayIds.size, unfinished]).toEqual([2, 2, []]);
  });

  test('that finish the same game give one result, even if neither hears of the other', async () => {
    const profile = new MemoryProfile();
    const first = await storeOn(profile);
    await first.saveUnfinished(after(0));
    await (await continuing(profile)).saveResult(result(5), replay);
    await first.saveUnfinished(after(0, 0));
    await first.saveResult(result(9), replay);
    const later = await storeOn(profile);
    expect([scoresOf(later), scoresOf(first), later.unfinished]).toEqual([[5], [5], []]);
  });

  test('the one that is behind learns that its game has gone on', async () => {
    const profile = new MemoryProfile();
    const first = await storeOn(profile);
    await first.saveUnfinished(after(0));
    const second = await continuing(profile);
    const isElsewhereAfter = async (saved) => {
      await second.saveUnfinished(saved);
      await first.refresh([...profile.records.keys()]);
      return first.isPlayedElsewhere;
    };
    expect([await isElsewhereAfter(after(0)), await isElsewhereAfter(after(0, 0))]).toEqual([false, true]);
  });

  test('a stale one continues from the latest save, and a new game there leaves newer progress alone', async () => {
    const profile = new MemoryProfile();
    const playing = await storeOn(profile);
    await playing.saveUnfinished(after(0));
    const [stale, restarting] = [await storeOn(profile), await storeOn(profile)];
    const [{ id }] = stale.unfinished;
    await playing.saveUnfinished(after(0, 0));
    expect(replayOf(await stale.continueGame(id))).toEqual(after(0, 0));
    restarting.startNew(id);
    await restarting.saveResult(result(5), replay);
    expect(await actionsOn(profile)).toEqual(['0x2']);
  });
});

test('an unfinished game stays until the one that replaces it has been stored', async () => {
  const profile = new MemoryProfile();
  await (await storeOn(profile)).saveUnfinished(after(0));
  const later = await storeOn(profile);
  later.startNew(later.unfinished[0].id);
  expect(await actionsOn(profile)).toEqual(['0']);
  await later.saveUnfinished(after(0, 0));
  expect(await actionsOn(profile)).toEqual(['0x2']);
});

test('a game begun while Continue waits for storage is not saved over the unfinished one', async () => {
  const profile = new MemoryProfile();
  await (await storeOn(profile)).saveUnfinished(after(0));
  const store = await storeOn(profile);
  const continued = store.continueGame(store.unfinished[0].id);
  store.startNew();
  expect(await continued).toBeUndefined();
  await store.saveUnfinished(after(0, 0));
  expect(await actionsOn(profile)).toEqual(['0x2', '0']);
});

describe('when storage fails', () => {
  test('a replay that does not fit costs neither its score nor any later write', async () => {
    const profile = new MemoryProfile();
    profile.refuses = (changes) => JSON.stringify([...changes]).length > 5000;
    const store = await storeOn(profile);
    await store.saveResult(result(5), { ...replay, actions: '0 1 '.repeat(3000) });
    await store.saveResult(result(6), replay);
    const { results, replayIds } = await storeOn(profile);
    expect([results.size, replayIds.size]).toEqual([2, 1]);
  });

  test('a record that could not be read is not written over, and the change lasts for the visit', async () => {
    const profile = new MemoryProfile();
    await (await storeOn(profile)).saveChoices({ mode: 'maze', changes: { maze: { maze: 'rooms' } } });
    const records = profile.openTab();
    profile.failsToRead = true;
    const store = await GameStore.open(records, snake);
    profile.failsToRead = false;
    await store.saveChoices({ mode: 'wrap', changes: {} });
    await store.saveResult(result(5), replay);
    const [again, later] = [await GameStore.open(records, snake), await storeOn(profile)];
    expect([again.choices.mode, later.choices.mode, later.results.size]).toEqual(['wrap', 'maze', 1]);
  });

  test('scores last for the visit, the player is told once, and they are written when there is room', async () => {
    const profile = new MemoryProfile();
    profile.refuses = () => true;
    const onFirstFailure = vi.fn();
    const records = profile.openTab({ onFirstFailure });
    for (const score of [5, 6])
      await (await GameStore.open(records, snake)).saveResult(result(score), replay);
    const store = await GameStore.open(records, snake);
    expect([store.results.size, onFirstFailure.mock.calls.length, profile.records.size]).toEqual([2, 1, 0]);
    profile.refuses = () => false;
    await store.saveResult(result(7), replay);
    expect(scoresOf(await storeOn(profile))).toEqual([5, 6, 7]);
  });

  test('a result that is stored at a later try takes its saved game away too', async () => {
    const profile = new MemoryProfile();
    const records = profile.openTab();
    const store = await GameStore.open(records, snake);
    await store.saveUnfinished(after(0));
    profile.refuses = () => true;
    await store.saveResult(result(5), replay);
    profile.refuses = () => false;
    await records.retry();
    expect([...profile.records.keys()].map((key) => key.split('/')[0])).toEqual(['result', 'replay']);
  });

  test('a backup says that it is incomplete, and an import is refused', async () => {
    const profile = new MemoryProfile();
    profile.failsToRead = true;
    expect((await gatherBackup(profile.openTab(), games)).isComplete).toBe(false);
    await expect(importInto(profile, sample('backup'))).rejects.toThrow('nothing can be added');
  });
});

test('a record that cannot be understood is kept, and hides no other', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.constant({ version: 2 })), async (junk) => {
      const profile = new MemoryProfile();
      const keys = ['settings', 'choices/snake/', 'result/snake/x', 'replay/snake/x', 'saved/snake/x'];
      for (const key of keys) profile.records.set(key, junk);
      const store = await storeOn(profile);
      await store.saveChoices({ mode: 'wrap', changes: {} });
      await store.saveResult(result(5), replay);
      await importInto(profile, { ...sample('backup'), results: [], saved: [], choices: [] }, true);
      const later = await storeOn(profile);
      expect([later.choices.mode, later.results.size, later.unfinished]).toEqual(['wrap', 1, []]);
      const copies = [...profile.records.values()].filter(
        (value) => JSON.stringify(value) === JSON.stringify(junk),
      );
      expect(copies).toHaveLength(keys.length);
    }),
    { numRuns: 40 },
  );
});

describe('an import', () => {
  test('comes back out as it went in, and a second one adds nothing', async () => {
    const profile = new MemoryProfile();
    const backup = await openBackup(sample('backup'), loadGame);
    expect((await importInto(profile, backup, true)).counts).toEqual({
      results: 13,
      progress: 0,
      drafts: 0,
      replays: 5,
      saved: 5,
    });
    const { additions, preferences } = await importInto(profile, backup);
    expect([additions.size, preferences.size]).toEqual([0, 0]);
    expect(await backupOf(profile)).toEqual(backup);
  });

  test('changes no record that is here, and never pushes out a replay, then or later', async () => {
    const [mine, theirs] = [new MemoryProfile(), new MemoryProfile()];
    for (const [profile, first] of [
      [mine, 1],
      [theirs, 101],
    ]) {
      const store = await storeOn(profile);
      for (let game = 0; game < 10; game++) await store.saveResult(result(first + game), replay);
      await store.saveUnfinished(after(0));
      await store.saveChoices({ mode: first === 1 ? 'feast' : 'wrap', changes: {} });
    }
    mine.records.set('settings', { ...DEFAULT_SETTINGS, volume: 30 });
    const backup = await backupOf(theirs);
    for (const entry of backup.results) entry.replay = replay;
    const before = structuredClone(mine.records);
    const plan = await importInto(mine, {
      ...backup,
      settings: { ...DEFAULT_SETTINGS, muted: true, changedAt: 9e12 },
    });
    expect(plan).toMatchObject({
      hasOwnPreferences: true,
      differingSettings: ['muted', 'volume'],
      differingChoices: ['Snake'],
    });
    await (await storeOn(mine)).saveResult(result(11), replay);
    for (const [key, record] of before) expect(mine.records.get(key)).toEqual(record);
    const { replayIds, unfinished } = await storeOn(mine);
    expect([replayIds.size, unfinished.length]).toEqual([21, 2]);
  });

  test('of a game that was carried away and finished counts it once, in either direction', async () => {
    const [home, away] = [new MemoryProfile(), new MemoryProfile()];
    await (await storeOn(home)).saveUnfinished(after(0));
    const early = await backupOf(home);
    await importInto(away, early);
    await (await continuing(away)).saveResult(result(5), undefined);
    expect((await importInto(home, await backupOf(away))).finishedThere).toBe(1);
    await importInto(away, early);
    for (const profile of [home, away]) {
      const store = await storeOn(profile);
      expect([scoresOf(store), store.unfinished]).toEqual([[5], []]);
    }
  });

  test('takes an unfinished game as far as it has come, and keeps both ways if it went two', async () => {
    const [home, away] = [new MemoryProfile(), new MemoryProfile()];
    await (await storeOn(home)).saveUnfinished(after(0));
    await importInto(away, await backupOf(home));
    await (await continuing(away)).saveUnfinished(after(0, 0));
    await importInto(home, await backupOf(away));
    expect(await actionsOn(home)).toEqual(['0x2']);
    await (await continuing(home)).saveUnfinished(after(0, 0, 1));
    await (await continuing(away)).saveUnfinished(after(0, 0, 3));
    for (const _ of [1, 2]) await importInto(home, await backupOf(away));
    expect((await actionsOn(home)).sort()).toEqual(['0x2 1', '0x2 3']);
  });

  test('with a far-off date spoils no later game', async () => {
    const profile = new MemoryProfile();
    const backup = sample('backup');
    backup.results[3].endedAt = 253_402_300_799_999;
    await importInto(profile, backup);
    await (await storeOn(profile)).saveResult(result(77), undefined);
    const { results } = await storeOn(profile);
    expect(new Scores(snake, [...results.values()]).latest[0].score).toBe(77);
    await openBackup(await backupOf(profile), loadGame);
  });
});

test('a profile that release 1 filled opens whole, goes on, and comes out whole in a backup', async () => {
  const profile = new MemoryProfile();
  const stored = Object.entries(JSON.parse(readFileSync('samples/profile-v1/records.json', 'utf8')));
  for (const [key, record] of stored) profile.records.set(key, record);
  const records = profile.openTab();
  const { backup } = await gatherBackup(records, games);
  const { settings, choices, saved, results, drafts } = await openBackup(backup, loadGame);
  const kinds = [[settings], choices, saved, results, results.filter((entry) => entry.replay), drafts];
  expect([kinds.flat().length, records.unreadable.size]).toEqual([stored.length, 0]);
  for (const { id, replay: unfinished } of saved) {
    const store = await GameStore.open(records, await loadGame(unfinished.game));
    expect(replayOf(await store.continueGame(id))).toMatchObject(unfinished);
  }
});
