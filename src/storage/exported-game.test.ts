import { Session } from 'tickcade';
import { expect, test } from 'vitest';
import { MemoryProfile } from '../../test/support/memory-profile.ts';
import { InputDriver } from '../authoring/input-driver.ts';
import { recorded, replayOf } from '../engine/replay.ts';
import { completeGame } from '../kit/simple-game.ts';
import { exportedName, loadExportedGame } from './exported-game.ts';
import { GameStore } from './game-store.ts';

/** All are called Star Catch, and end at once with this score. */
const gameScoring = (score) =>
  completeGame({
    title: 'Star Catch',
    start: () => ({ score }),
    update: (_, { lose }) => lose(),
    draw() {},
  });

async function finish(store, hasReplay = true) {
  const { target: play } = new InputDriver(recorded(new Session(store.game, { seed: 1 }))).press('a').wait(5);
  const replay = replayOf(play);
  await store.saveResult(
    { options: play.options, speed: 100, score: replay.score, verdict: '' },
    hasReplay ? replay : undefined,
  );
}

async function visit(profile, score, origin, address = `/${origin}.html`) {
  const [records, game] = [profile.openTab(), gameScoring(score)];
  const store = new GameStore(records, game, exportedName(game, origin));
  const offer = await loadExportedGame(records, store, { origin, code: `code${score}` }, address);
  return { store, offer, scores: [...store.results.values()].map((result) => result.score) };
}

test('different games of one title share nothing; an edited one, and a moved one, keep their scores', async () => {
  const profile = new MemoryProfile();
  await finish((await visit(profile, 5, 'mine')).store);
  expect(await visit(profile, 9, 'yours')).toMatchObject({ scores: [], offer: undefined });
  expect((await visit(profile, 5, 'moved')).scores).toEqual([5]);
  expect((await visit(profile, 6, 'mine')).scores).toEqual([5]);
});

test('what version 1 stored under the title goes to the game that it was played in', async () => {
  const profile = new MemoryProfile();
  const shared = await GameStore.open(profile.openTab(), gameScoring(5));
  await finish(shared);
  await finish(shared, false);
  expect(await visit(profile, 5, 'mine')).toMatchObject({ scores: [5, 5], offer: undefined });
  await finish(await GameStore.open(profile.openTab(), gameScoring(9)));
  expect((await visit(profile, 9, 'yours')).scores).toEqual([9]);
});

test.each([true, false])('scores in doubt are offered until the player answers %s', async (takesThem) => {
  const profile = new MemoryProfile();
  await finish(await GameStore.open(profile.openTab(), gameScoring(5)));
  await visit(profile, 6, 'edited');
  const { scores, offer } = await visit(profile, 6, 'edited');
  expect([scores, offer.count]).toEqual([[], 1]);
  await offer.answer(takesThem);
  const later = await visit(profile, 6, 'edited');
  expect([later.scores, later.offer]).toEqual([takesThem ? [5] : [], undefined]);
});

test('a game from another computer is offered the scores of the one that had its address', async () => {
  const profile = new MemoryProfile();
  await finish((await visit(profile, 5, 'laptop', '/game.html')).store);
  expect((await visit(profile, 6, 'desktop', '/game.html')).offer.count).toBe(1);
});
