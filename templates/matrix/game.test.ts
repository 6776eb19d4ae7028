import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playtest } from 'tickcade/testing';
import bot from './bot.ts';
import game from './game.ts';

test('a press inside the goal scores', () => {
  const play = playtest(game);
  play.waitFor(() => play.state.x >= play.state.goal);
  assert.deepEqual(play.press('green').text(), ['1']);
});

test('a press outside it ends the game', () => {
  assert.equal(playtest(game).press('green').outcome, 'lost');
});

test('the bot scores', () => {
  assert.ok(playtest(game, { bot }).wait(600).score > 0);
});
