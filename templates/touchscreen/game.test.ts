import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playtest } from 'tickcade/testing';
import bot from './bot.ts';
import game from './game.ts';

test('the first coin lies to the right', () => {
  const play = playtest(game);
  play.hold('right').wait(25);
  assert.equal(play.score, 1);
});

test('the clock counts down', () => {
  assert.ok(playtest(game).wait(60).text().includes('TIME 19'));
});

test('the bot collects ten coins or more', () => {
  const play = playtest(game, { bot });
  play.waitFor(() => play.outcome !== 'playing');
  assert.ok(play.score >= 10);
});
