import assert from 'node:assert/strict';
import { test } from 'node:test';
import { at, timer } from 'tickcade';
import { playtest } from 'tickcade/testing';
import cave from './cave.ts';
import golf from './golf.ts';
import moles from './moles.ts';
import rocks from './rocks.ts';

test('moles: a mole scores only once, and a hedgehog costs points', () => {
  const play = playtest(moles);
  play.state.score = 50;
  play.state.holes[0] = { guest: 'mole', stay: timer(100), dazed: timer(0) };
  play.state.holes[8] = { guest: 'hedgehog', stay: timer(100), dazed: timer(0) };
  play.tapButton('Top left').tapButton('Top left');
  assert.equal(play.score, 60);
  play.tapButton('Bottom right');
  assert.equal(play.score, 40);
});

test('moles: the arrows and Space reach a hole', () => {
  const play = playtest(moles);
  play.state.holes[8] = { guest: 'mole', stay: timer(100), dazed: timer(0) };
  play.press('right').press('right').press('right').press('down').press('down').press('a');
  assert.equal(play.score, 10);
});

test('moles: the bot scores well in the 45 seconds', () => {
  const play = playtest(moles, { bot: 'auto' });
  assert.equal(
    play.waitFor(() => play.outcome === 'won'),
    45 * 60,
  );
  assert.ok(play.score >= 300);
});

test('rocks: a shot splits a big rock in two', () => {
  const play = playtest(rocks);
  play.state.rocks = [{ x: 160, y: 60, radius: 18, dx: 0, dy: 0 }];
  play.press('a').wait(15);
  assert.equal(play.score, 10);
  assert.deepEqual(
    play.state.rocks.map((rock) => rock.radius),
    [12, 12],
  );
});

test('rocks: in a storm, the first crash after the shield is down ends the game', () => {
  const play = playtest(rocks, { options: { mode: 'storm' } });
  play.state.rocks = [{ x: 160, y: 130, radius: 18, dx: 0, dy: 0 }];
  assert.equal(play.wait(100).outcome, 'playing');
  assert.equal(play.wait(30).outcome, 'lost');
});

test('rocks: the bot clears the first wave', () => {
  const play = playtest(rocks, { bot: 'auto' });
  play.waitFor(() => play.state.wave === 2, 1500);
  assert.equal(play.score, 140);
});

test('golf: a tap does nothing, and a drag putts the other way', () => {
  const play = playtest(golf);
  const teeX = play.state.ball.x;
  play.tap(200, 100);
  assert.equal(play.state.putts, 0);
  play.touch(200, 100).wait(1).move(180, 100).wait(1).lift().wait(60);
  assert.equal(play.state.putts, 1);
  assert.ok(play.state.ball.x > teeX + 20);
});

test('golf: the hardest putts stay inside the walls, and seven misses end the hole', () => {
  const play = playtest(golf);
  play.hold('up').wait(70).release('up');
  for (let putt = 0; putt < 7; putt++) {
    play.state.ball.angle = Math.PI / 2;
    play.press('a').waitFor(() => play.state.ball.speed === 0);
    assert.ok(play.state.ball.y > 48 && play.state.ball.y < 168);
  }
  assert.equal(play.state.level, 1);
  assert.equal(play.score, 0);
});

test('golf: the bot finishes the round', () => {
  const play = playtest(golf, { bot: 'auto' });
  play.waitFor(() => play.outcome === 'won', 5000);
  assert.ok(play.score >= 1200);
});

test('cave: green climbs and red dives, each into the rock', () => {
  const climb = playtest(cave).hold('green').wait(30);
  const dive = playtest(cave).hold('red').wait(30);
  assert.ok(climb.state.y < 3 && dive.state.y > 12);
  assert.deepEqual([climb.outcome, dive.outcome], ['lost', 'lost']);
});

test('cave: a gem scores once', () => {
  const play = playtest(cave);
  at(play.state.columns, 5).gem = 8;
  assert.equal(play.wait(3).score, 25);
});

test('cave: the bot flies for half a minute', () => {
  assert.equal(playtest(cave, { bot: 'auto' }).wait(1800).outcome, 'playing');
});
