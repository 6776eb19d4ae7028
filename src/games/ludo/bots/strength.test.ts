import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

// The Champion wins about 70% of its games against one Professor, which is 140 of these. An equal player wins 100.
const GAMES = 200;
const WINS_TO_PASS = 123;

/** Vitest makes every call from one file to another slow. Bundled into one script, the Champion is much quicker. */
function bundleGame() {
  const { outputFiles } = buildSync({
    stdin: {
      contents: "export { Session } from 'tickcade'; export { default as ludo } from '../game.ts';",
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    tsconfig: 'tsconfig.json',
    bundle: true,
    globalName: 'bundle',
    write: false,
  });
  return new Function(`${outputFiles[0].text} return bundle;`)();
}

const { Session, ludo } = bundleGame();

/** The players swap seats after every game, so neither gains from moving first. */
function winsAgainstProfessor(level) {
  let wins = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const seat = seed % 2;
    const [player1, player2] = seat === 0 ? [level, 'professor'] : ['professor', level];
    const { state } = new Session(ludo, { seed, options: { player1, player2 } }).run();
    if (state.places[0] === seat) wins++;
  }
  return wins;
}

/** The chance of at least this many heads when a fair coin is tossed once for each game. */
function chanceOfAtLeast(wins) {
  let chanceOfExactly = 0.5 ** GAMES;
  let total = 0;
  for (let heads = 0; heads <= GAMES; heads++) {
    if (heads >= wins) total += chanceOfExactly;
    chanceOfExactly *= (GAMES - heads) / (heads + 1);
  }
  return total;
}

test('an equal player would reach the pass mark less than once in a thousand', () => {
  expect(chanceOfAtLeast(0)).toBeCloseTo(1);
  expect(chanceOfAtLeast(WINS_TO_PASS)).toBeLessThan(1 / 1000);
});

test('the Champion reaches the pass mark against a Professor', () => {
  expect(winsAgainstProfessor('champion')).toBeGreaterThanOrEqual(WINS_TO_PASS);
});

test("a Professor in the Champion's place does not", () => {
  expect(winsAgainstProfessor('professor')).toBeLessThan(WINS_TO_PASS);
});
