import { expect, test, vi } from 'vitest';
import { KEYS } from './keys.ts';
import { MemoryDatabase } from './memory-database.ts';
import { ProgressStore } from './progress.ts';
import { RecordStore } from './record-store.ts';

const KEY = KEYS.progress('cave');
const FIRST = { coins: 0, stars: 0 };

function openTab(database) {
  const store = new ProgressStore(new RecordStore(database), 'cave');
  return { sync: () => store.sync(), gain: (gained) => store.change(FIRST, FIRST, { ...FIRST, ...gained }) };
}

test("two tabs that store a new player's progress at the same moment both keep theirs", async () => {
  const database = new MemoryDatabase();
  await Promise.all([openTab(database).gain({ coins: 5 }), openTab(database).gain({ stars: 2 })]);
  expect((await database.get(KEY)).progress).toEqual({ coins: 5, stars: 2 });
});

test('progress that storage fails to read is not overwritten, and is joined later', async () => {
  const database = new MemoryDatabase();
  await openTab(database).gain({ coins: 5 });
  const reading = vi.spyOn(database, 'get').mockRejectedValue(new Error('Storage is busy.'));
  const tab = openTab(database);
  await tab.gain({ stars: 2 });
  reading.mockRestore();
  expect((await database.get(KEY)).progress).toEqual({ coins: 5, stars: 0 });
  await tab.sync();
  expect((await database.get(KEY)).progress).toEqual({ coins: 5, stars: 2 });
});

test('a damaged record is set aside, and new progress takes its place', async () => {
  const damaged = { progress: 7 };
  const database = new MemoryDatabase(new Map([[KEY, damaged]]));
  await openTab(database).gain({ stars: 2 });
  expect((await database.get(KEY)).progress).toEqual({ coins: 0, stars: 2 });
  expect((await database.entries('unreadable/')).map(([, value]) => value)).toEqual([damaged]);
});
