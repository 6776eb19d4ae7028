import assert from 'node:assert/strict';
import { test } from 'node:test';
import { at } from 'tickcade';
import { playtest } from 'tickcade/testing';
import game from './platformer.ts';

const meadow = () => playtest(game).tapButton('Clover Meadow').wait(2);

test('platformer: the bot clears every level unhurt, and each unlocks the next', () => {
  const play = playtest(game, { bot: 'auto' });
  for (const level of [0, 1, 2]) {
    play.waitFor(() => play.state.page === 'playing', 200);
    assert.deepEqual([play.state.run.level, play.progress.unlocked], [level, level + 1]);
    play.waitFor(() => play.state.page === 'cleared' || play.state.run.tumbleLeft > 0, 2000);
    assert.equal(play.state.page, 'cleared');
    assert.equal(play.progress.bestTicks[level], play.state.run.ticks);
  }
  play.waitFor(() => play.outcome === 'won', 200);
  assert.equal(play.progress.unlocked, 3);
});

test('platformer: the menu follows progress, and a slower run keeps the best time', () => {
  const play = playtest(game, { progress: { unlocked: 2, bestTicks: [30, 0, 0] } });
  assert.ok(play.text().includes('★ 0:00.50'));
  assert.equal(play.tap(100, 175).state.page, 'title');
  const { run } = play.tapButton('Clover Meadow').wait(60).state;
  const { x, y } = at(run.map.find('G'), 0);
  Object.assign(run.fox, { x, y });
  assert.equal(play.wait(1).state.page, 'cleared');
  assert.deepEqual(play.progress, { unlocked: 2, bestTicks: [30, 0, 0] });
});

test('platformer: a long press jumps higher, and a slightly early or late one counts', () => {
  assert.ok(meadow().hold('a').wait(14).state.run.fox.y < meadow().press('a').wait(12).state.run.fox.y - 20);
  const early = meadow();
  early.state.run.fox.y -= 2;
  early.state.run.fox.ticksInAir = 20;
  assert.ok(early.hold('a').wait(8).state.run.fox.dy < 0);
  const jumpsAfter = (ticks: number): boolean => {
    const play = meadow();
    play.state.run.fox.x = 310;
    play.hold('right').waitFor(() => play.state.run.fox.ticksInAir === ticks, 60);
    return play.hold('a').wait(1).state.run.fox.dy < 0;
  };
  assert.deepEqual([jumpsAfter(4), jumpsAfter(7)], [true, false]);
});

test('platformer: a beetle can be stomped, and from the side it sends the fox to its checkpoint', () => {
  const play = meadow();
  const { run } = play.state;
  const flag = at(run.map.find('C'), 0);
  run.fox.x = flag.x;
  play.wait(1);
  Object.assign(run.fox, { x: at(run.beetles, 0).x, y: at(run.beetles, 0).y - 20 });
  play.wait(10);
  assert.deepEqual([play.state.stomps, run.beetles.length], [1, 2]);
  Object.assign(run.fox, { x: at(run.beetles, 0).x + 8, y: 130, dy: 0 });
  assert.equal(play.wait(40).state.run.fox.x, flag.x + 3);
});

test('platformer: a raft and a lift carry the fox', () => {
  const play = playtest(game, { progress: { unlocked: 2, bestTicks: [0, 0, 0] } });
  const { run } = play.tapButton('Sunset Cliffs').state;
  assert.deepEqual(
    run.rafts.map(({ home }) => home.mark),
    ['|', '='],
  );
  for (const raft of run.rafts) {
    const { x, y } = raft.boxAt(run.ticks);
    Object.assign(run.fox, { x: x + 20, y: y - 20, dy: 0 });
    play.wait(20);
    for (let tick = 0; tick < 240; tick++) assert.equal(play.wait(1).state.run.fox.ticksInAir, 0);
  }
});
