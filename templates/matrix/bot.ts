import { defineBot } from 'tickcade';
import game from './game.ts';

// The outer function runs once a game, so the bot can remember. The inner one answers each tick with what it holds down.
export default defineBot(game, (random) => {
  let seen = 0;
  return ({ x, goal }) => {
    // Like a person, it now and then acts on where the light was a moment ago.
    if (random.below(4) > 0) seen = x;
    return seen >= goal + 1 && seen < goal + 4 ? 'green' : undefined;
  };
});
