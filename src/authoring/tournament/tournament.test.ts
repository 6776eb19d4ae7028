import { expect, test } from 'vitest';
import { findBot } from '../../engine/bots.ts';
import { quietly, withTimeout } from '../../hosts/cli/workers/watchdog.ts';
import { completeGame } from '../../kit/simple-game.ts';
import { Tournament } from './tournament.ts';

const hastyMinder = { quietly, withTimeout: (_, work) => withTimeout(0.5, work) };

// A game is started to count its seats, to be played, and to be played again as a check.
test.each([1, 2, 3])('a game that hangs at its start number %i is stopped', (hangsAt) => {
  let starts = 0;
  const game = completeGame({
    title: 'Hang',
    start() {
      if (++starts === hangsAt) for (;;);
      return { score: 0 };
    },
    update: (_, { lose }) => lose(),
    draw() {},
  });
  const entrants = [{ name: 'random', bot: findBot(game, 'random') }];
  let fault = new Error('It ran to its end.');
  try {
    new Tournament(game, entrants, { options: {}, seed: 1, limit: 10 }, hastyMinder).play(0, 1);
  } catch (error) {
    fault = error.cause;
  }
  expect([starts, fault.message]).toEqual([hangsAt, expect.stringContaining('has not answered')]);
});
