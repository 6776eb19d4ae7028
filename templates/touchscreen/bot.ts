import { defineBot } from 'tickcade';
import game from './game.ts';

// Each tick a bot answers with what it holds down: a key such as 'left', a list of keys, or a point to touch.
export default defineBot(game, () => (state) => state.coin);
