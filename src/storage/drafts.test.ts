import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryProfile } from '../../test/support/memory-profile.ts';
import { gameFrom, sourceOf } from '../hosts/cli/games.ts';
import { fromFragment } from '../hosts/web/routes/link.ts';
import { DraftStore } from './draft-store.ts';
import { openBackup } from './formats/backup-file.ts';
import { GAME_FILE, SharedGameSchema } from './formats/draft.ts';
import { conform } from './formats/reading.ts';
import { openReplay } from './formats/replay-file.ts';
import { DEFAULT_SETTINGS } from './formats/settings.ts';
import { planImport, runImport } from './import-plan.ts';

const sample = (name) => readFileSync(`samples/drafts-v1/${name}`, 'utf8');
const draft = (id, name, code) => ({ version: 1, id, name, changedAt: 1, code });

test("a released draft, link and game file hold the same game, and that game's replay verifies", async () => {
  const { drafts } = await openBackup(JSON.parse(sample('backup.json')));
  const shared = conform(SharedGameSchema, await fromFragment(sample('link.txt').trim(), GAME_FILE));
  expect([drafts[0].code, shared.code]).toEqual([sample('game.ts'), sample('game.ts')]);
  const game = await gameFrom(await sourceOf('samples/drafts-v1/game.ts'));
  expect((await openReplay(JSON.parse(sample('replay.json')), async () => game)).session.actionCount).toBe(
    1200,
  );
});

function profileWith(...drafts) {
  const profile = new MemoryProfile();
  for (const each of drafts) profile.records.set(`draft/${each.id}`, each);
  return profile;
}

const storedCode = (profile) => [...profile.records.values()].map(({ code }) => code).sort();

async function type(store, id, code) {
  store.save({ ...store.get(id), code });
  await store.settled;
}

test('a backup never replaces a draft, and a second import adds nothing', async () => {
  const records = profileWith(draft('a', 'Pong', 'new'), draft('b', 'Maze', 'same')).openTab();
  const drafts = [draft('a', 'Pong', 'old'), draft('b', 'Renamed', 'same'), draft('c', 'Maze', 'same')];
  const plan = await planImport(records, [], { settings: DEFAULT_SETTINGS, drafts });
  expect([...plan.additions.values()]).toEqual([
    draft(expect.stringMatching(/^a-/), 'Pong 2', 'old'),
    draft('c', 'Maze 2', 'same'),
  ]);
  await runImport(records, plan, false);
  expect((await planImport(records, [], { settings: DEFAULT_SETTINGS, drafts })).additions.size).toBe(0);
});

test('a draft that storage refused is not called saved when another one is, and is stored once there is room', async () => {
  const profile = profileWith(draft('a', 'A', 'a'), draft('b', 'B', 'b'));
  const store = await DraftStore.open(profile.openTab());
  profile.refuses = (changes) => changes.has('draft/a');
  await type(store, 'a', 'a2');
  await type(store, 'b', 'b2');
  expect([store.stateOf('a'), store.stateOf('b'), storedCode(profile)]).toEqual([
    'failed',
    'saved',
    ['a', 'b2'],
  ]);
  profile.refuses = () => false;
  store.remove('b');
  await store.settled;
  expect([store.stateOf('a'), storedCode(profile)]).toEqual(['saved', ['a2']]);
});

test('a tab that is behind overwrites nothing: both versions are kept', async () => {
  const profile = profileWith(draft('a', 'A', 'start'));
  const [ahead, behind] = [
    await DraftStore.open(profile.openTab()),
    await DraftStore.open(profile.openTab()),
  ];
  await type(ahead, 'a', 'first');
  await type(behind, 'a', 'second');
  expect([storedCode(profile), behind.get('a').code]).toEqual([['first', 'second'], 'first']);
});

test('typing reads no draft in this tab, and only the changed one in another', async () => {
  const profile = profileWith(draft('a', 'A', 'a'), draft('b', 'B', 'b'));
  const [typing, other] = [
    await DraftStore.open(profile.openTab()),
    await DraftStore.open(profile.openTab()),
  ];
  profile.reads.length = 0;
  await type(typing, 'a', 'a2');
  profile.deliver();
  await other.settled;
  expect([profile.reads, other.get('a').code]).toEqual([['draft/a'], 'a2']);
});

test('whatever two tabs type, and whenever they hear of each other, nothing typed is lost', async () => {
  const step = fc.record({ tab: fc.nat(1), hears: fc.boolean(), waits: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 12 }), async (steps) => {
      const profile = profileWith(draft('a', 'A', ''));
      const tabs = [];
      for (const _ of [0, 1]) {
        const tab = { store: await DraftStore.open(profile.openTab()), open: 'a' };
        tab.store.listener = {
          onChange() {},
          onSplit: (id, copy) => id === tab.open && Object.assign(tab, { open: copy.id }),
        };
        tabs.push(tab);
      }
      for (const [index, { tab, hears, waits }] of steps.entries()) {
        const { store, open } = tabs[tab];
        store.save({ ...store.get(open), code: `${store.get(open).code}<${index}>` });
        if (hears) profile.deliver();
        if (waits) await Promise.all(tabs.map((each) => each.store.settled));
      }
      await Promise.all(tabs.map(({ store }) => store.settled));
      for (const index of steps.keys()) expect(storedCode(profile).join()).toContain(`<${index}>`);
    }),
  );
});
