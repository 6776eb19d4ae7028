import { expect, test } from 'vitest';
import { openConsole } from '../../test/support/console.ts';
import { BIRD_HEIGHTS, DINO_X, nextObstacle } from '../games/dino/rules.ts';

/** Dino, run by its bot up to the moment that `isThere` picks, and from then on by the player. */
function dinoAt(mode, seed, isThere) {
  const opened = openConsole('dino', { seed, options: { mode } });
  const { shell, hands } = opened;
  shell.start();
  hands.press('down');
  const { play } = shell;
  while (!isThere(play.state)) play.act(shell.game.bots.auto()(play.state));
  return opened;
}

function pauseAndLetGo({ hands, tap }, button) {
  hands.press('pause').release(button).wait(30);
  tap('Resume');
  hands.wait(100);
}

test("a pause at any moment of Dino's jump does not cut it short", () => {
  for (const ticks of [1, 3, 6, 12]) {
    const opened = dinoAt('arcade', 1, (state) => nextObstacle(state)?.x - DINO_X <= 82);
    opened.hands.hold('a').wait(ticks);
    pauseAndLetGo(opened, 'a');
    const { play } = opened.shell;
    opened.hands.waitFor(() => play.state.y === 0 || play.session.outcome !== 'playing');
    expect(play.session.outcome, `after ${ticks} ticks`).toBe('playing');
  }
});

test('after a pause under a bird, Dino ducks until it has passed, and then runs', () => {
  const opened = dinoAt('original', 4, (state) => {
    const next = nextObstacle(state);
    return next?.y === BIRD_HEIGHTS.middle && next.x - DINO_X < 70;
  });
  opened.hands.hold('down').wait(4);
  pauseAndLetGo(opened, 'down');
  const { play } = opened.shell;
  opened.hands.waitFor(() => !play.state.ducking || play.session.outcome !== 'playing');
  expect([opened.hands.wait(10) && play.session.outcome, play.state.ducking]).toEqual(['playing', false]);
});

test.each(['right', 'a'])('Snake paused in front of a wall is not sent into it by %s', (button) => {
  const { shell, hands, tap } = openConsole('snake');
  shell.start();
  hands.press('left').waitFor(() => shell.play.state.body[0] % 32 === 0);
  hands.press('pause');
  tap('Resume');
  expect(hands.press(button).wait(60) && shell.play.session.outcome).toBe('playing');
});

test('Pause and Quit each ask for the sound to stop', () => {
  const { shell, hands } = openConsole('simon');
  shell.start();
  hands.wait(60);
  for (const leave of ['pause', 'quit']) {
    shell[leave]();
    expect(shell.takeRequests()).toContainEqual({ type: 'stopSound' });
  }
});
