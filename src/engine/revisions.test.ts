import { defineGame, isHeld, Session } from 'tickcade';
import { expect, test, vi } from 'vitest';
import { openConsole } from '../../test/support/console.ts';
import { completeGame } from '../kit/simple-game.ts';
import { openReplay } from '../storage/formats/replay-file.ts';
import { recorded, replayOf, verifyReplay } from './replay.ts';

/** Holding Right scores. Revision 2 scores ten times as much, and starts from 5. */
function release(revision, keepsOldRules = true) {
  const isNew = (played) => (keepsOldRules ? played : revision) > 1;
  return completeGame(
    defineGame({
      title: 'Walk',
      revision,
      start: (_, __, context) => ({ score: isNew(context.revision) ? 5 : 0 }),
      update(state, tick) {
        if (isHeld(tick.input, 'right')) state.score += isNew(tick.revision) ? 10 : 1;
        if (isHeld(tick.input, 'b')) tick.win();
      },
      draw() {},
      turnBased: true,
    }),
  );
}

/** Finishes one game and leaves another unfinished, each after three steps. */
async function playTwice(game, profile) {
  const opened = openConsole(game, { profile });
  const { shell, hands } = opened;
  await shell.ready;
  shell.start();
  hands.hold('right').wait(3).release('right').press('b');
  shell.start();
  hands.hold('right').wait(3).release('right').press('pause');
  await vi.waitUntil(() => shell.store.replay(shell.store.scores.latest[0].id));
  return opened.profile;
}

test('a game with two revisions opens the replays and saves of both, and a continued game keeps its own', async () => {
  const profile = await playTwice(release(2), await playTwice(release(1)));
  const { shell, hands } = openConsole(release(2), { profile });
  await shell.ready;
  const watched = [];
  for (const { id } of shell.store.scores.latest) {
    await shell.openReplay(await shell.store.rawReplay(id));
    hands.waitFor(() => shell.phase === 'over');
    watched.push([shell.play.session.revision, shell.play.session.score]);
  }
  expect(watched).toEqual([
    [2, 35],
    [1, 3],
  ]);

  const continued = [];
  for (const { id } of shell.store.unfinished) {
    shell.quit();
    await shell.continueGame(id);
    shell.resume();
    hands.press('right').press('b');
    const replay = replayOf(shell.play);
    continued.push([replay.revision, verifyReplay(shell.game, replay).score]);
  }
  expect(continued).toEqual([
    [2, 45],
    [1, 4],
  ]);
  expect(shell.store.scores.categories).toHaveLength(1);
});

test('a replay is refused with the reason if its revision is newer, or is no longer played', async () => {
  const replayIn = (game) => {
    const play = recorded(new Session(game, { seed: 1 }));
    play.act(8);
    return replayOf(play);
  };
  expect(() => verifyReplay(release(1), replayIn(release(2)))).toThrow('It needs revision 2');
  expect(() => verifyReplay(release(2, false), replayIn(release(1)))).toThrow('It was made with revision 1');
});

test('progress is an input to start, and the replay holds it as it was then', async () => {
  const walk = release(1);
  const start = (options, random, context) => {
    const state = walk.rules.start(options, random, context);
    state.own.score = context.progress.coins--;
    return state;
  };
  const game = { ...walk, rules: { ...walk.rules, start } };
  const play = recorded(new Session(game, { seed: 1, progress: { coins: 7 } }));
  play.act(8);
  const { replay, session } = await openReplay(JSON.parse(JSON.stringify(replayOf(play))), async () => game);
  expect([replay.progress, session.score]).toEqual([{ coins: 7 }, 8]);
});
