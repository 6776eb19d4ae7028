import { amount, defineGame, isHeld } from 'tickcade';
import { expect, test } from 'vitest';
import { drive } from '../../test/support/console.ts';
import { authoredGame } from './checked-game.ts';
import { DebugConsole } from './debug-console.ts';

function benchFor(speed, more = {}) {
  const game = defineGame({
    title: 'Walk',
    start: (random) => ({ score: 0, luck: random.below(1e6) }),
    update(state, { input, lose }) {
      if (isHeld(input, 'right')) state.score += speed;
      if (state.score >= 100) lose();
    },
    draw() {},
    ...more,
  });
  return new DebugConsole(
    authoredGame(game, () => {}),
    { entropy: speed, hasTools: true, quietly: (work) => work() },
  );
}

function walked(more) {
  const bench = benchFor(1, more);
  bench.shell.start();
  drive(bench).wait(10).hold('right').wait(20).release('right').wait(10);
  return bench;
}

test('new code comes back to the same tick, with the same seed and input', () => {
  const old = walked();
  const bench = benchFor(2);
  bench.returnTo(old.recording.moment);
  expect([bench.state, bench.recording.moment.tick, bench.note]).toEqual([
    { score: 40, luck: old.state.luck },
    40,
    undefined,
  ]);
});

test('a note says if the game now ends sooner', () => {
  const bench = benchFor(10);
  bench.returnTo(walked().recording.moment);
  expect(bench.note).toBe('With the same input, the game now ends at tick 20.');
});

test('an option that the new code lacks does not stop the reload', () => {
  const bench = benchFor(2);
  bench.returnTo(walked({ options: { lives: amount('Lives', [3]) } }).recording.moment);
  expect(bench.state.score).toBe(40);
});

test('rewinding goes both ways, and playing on drops what came after', () => {
  const bench = walked();
  const scoreAt = (tick) => {
    bench.seek(tick);
    return bench.state.score;
  };
  expect([15, 0, 40, 12].map(scoreAt)).toEqual([5, 0, 20, 2]);
  drive(bench).wait(3);
  expect([scoreAt(999), bench.recording.moment.tick]).toEqual([2, 15]);
});
