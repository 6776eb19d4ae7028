import assert from 'node:assert/strict';
import { test } from 'node:test';
import { at, copyOf, TRANSPARENT } from 'tickcade';
import { playtest } from 'tickcade/testing';
import artillery from './artillery.ts';

test('artillery: a tap does nothing, and a drag fires a shot that digs a crater', () => {
  const play = playtest(artillery);
  const { battle } = play.state;
  battle.seat = 0;
  play.tap(160, 100);
  assert.equal(battle.phase, 'aiming');
  play.touch(160, 100).wait(1).move(135, 125).wait(1).lift().wait(1);
  assert.equal(Math.round(battle.tank.angle), 45);
  const before = copyOf(battle.ground);
  play.waitFor(() => battle.blasts.length > 0, 200);
  const { x, y } = at(battle.blasts, 0);
  assert.deepEqual([before.isSolid(x, y), battle.ground.isSolid(x, y)], [true, false]);
  play.waitFor(() => battle.seat === 1, 100);
});

test('artillery: only the player whose turn it is can drive, and the engine stops with the fuel', () => {
  const play = playtest(artillery);
  const { battle } = play.state;
  battle.seat = 1;
  const startX = battle.tank.x;
  play.hold('left', 0).wait(10);
  assert.equal(battle.tank.x, startX);
  play.hold('left', 1).wait(10);
  assert.deepEqual(play.looping, ['engine']);
  play.wait(70);
  assert.equal(battle.tank.x, startX - 30);
  assert.deepEqual(play.looping, []);
});

test('artillery: a cluster splits in five and uses up ammunition', () => {
  const play = playtest(artillery);
  const { battle } = play.state;
  battle.seat = 0;
  play.press('b').hold('a').wait(80).release('a');
  play.waitFor(() => battle.shots.length > 1, 100);
  assert.equal(battle.shots.length, 5);
  assert.ok(play.text().includes('Weapon: Cluster x1'));
});

test('artillery: a long fall hurts, and a fall into the sea loses the match', () => {
  const play = playtest(artillery, { options: { wins: 1 } });
  const { ground, tanks } = play.state.battle;
  const tank = at(tanks, 0);
  const startY = tank.y;
  ground.fillRectangle(tank.x - 8, startY, 16, 16, TRANSPARENT);
  play.wait(20);
  assert.deepEqual([tank.y, tank.health], [startY + 16, 97]);
  ground.fillRectangle(tank.x - 8, 0, 16, 240, TRANSPARENT);
  play.waitFor(() => play.outcome !== 'playing', 400);
  assert.equal(play.winner, 1);
  assert.deepEqual(play.state.scores, [0, 1]);
});

test('artillery: the bot and the computer hit each other', () => {
  const play = playtest(artillery, { bot: 'auto', options: { rival: 'computer' } });
  const { tanks } = play.state.battle;
  play.waitFor(() => tanks.every((tank) => tank.health < 100), 3000);
  assert.ok(play.state.shotsFired <= 6);
});
