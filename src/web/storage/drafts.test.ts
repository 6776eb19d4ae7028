import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameFrom, sourceOf } from '../../cli/games.ts';
import { openBackup } from '../../formats/backup-file.ts';
import { GAME_FILE, SharedGameSchema } from '../../formats/draft.ts';
import { conform } from '../../formats/reading.ts';
import { openReplay } from '../../formats/replay-file.ts';
import { fromFragment } from '../link.ts';
import { missingDrafts } from './drafts.ts';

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

test('a backup never replaces a draft, and a second import adds nothing', () => {
  const here = [draft('a', 'Pong', 'new'), draft('b', 'Maze', 'same')];
  const theirs = [draft('a', 'Pong', 'old'), draft('b', 'Renamed', 'same'), draft('c', 'Maze', 'same')];
  const added = missingDrafts(here, theirs);
  expect(added).toEqual([draft(expect.stringMatching(/^a-/), 'Pong 2', 'old'), draft('c', 'Maze 2', 'same')]);
  expect(missingDrafts([...here, ...added], theirs)).toEqual([]);
});
