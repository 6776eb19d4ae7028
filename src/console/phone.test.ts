import { defineGame, isHeld, isPressed, MATRIX, TOUCHSCREEN, UPRIGHT } from 'tickcade';
import { describe, expect, test, vi } from 'vitest';
import { games, openConsole, resultsOf } from '../../test/support/console.ts';
import { completeGame } from '../kit/simple-game.ts';

const turn = (shell) => {
  shell.preferences = { ...shell.preferences, isUpright: !shell.preferences.isUpright };
};

async function quickly(id, choice, setup) {
  const opened = openConsole(id, setup);
  await opened.shell.ready;
  await opened.shell.startQuickly(choice);
  return opened;
}

describe('an upright phone', () => {
  test.each([
    ['simon', UPRIGHT],
    ['snake', UPRIGHT],
    ['ludo', UPRIGHT],
    ['bricks', TOUCHSCREEN],
    ['dino', TOUCHSCREEN],
  ])('shows the menus of %s upright, and the game as it fits best', (id, device) => {
    const { shell } = openConsole(id, { isUpright: true });
    expect(shell.device).toBe(UPRIGHT);
    shell.start();
    expect(shell.device).toBe(device);
  });

  test('is only a view: a game that is turned all the time has the same replay', () => {
    const WIDE_KEYS = ['up', 'left', 'down', 'right'];
    const UPRIGHT_KEYS = ['right', 'up', 'left', 'down'];
    const [still, turned] = [false, true].map((turns) => {
      const { shell, hands } = openConsole('snake', { seed: 5 });
      shell.start();
      for (let step = 0; step < 12; step++) {
        if (turns) turn(shell);
        hands.press((shell.device === UPRIGHT ? UPRIGHT_KEYS : WIDE_KEYS)[step % 4]).wait(20);
      }
      return String(shell.play.log);
    });
    expect([turned, still.split(' ').length > 8]).toEqual([still, true]);
  });

  test('a simple game can ask for it, and then stands upright on any screen', () => {
    const game = defineGame({ title: 'Tall', device: 'upright', start: () => ({}), update() {}, draw() {} });
    const { shell, hands } = openConsole(completeGame(game));
    shell.start();
    expect(hands.frame()).toMatchObject({ width: 240, height: 320 });
  });
});

describe('one tap', () => {
  test.each([
    ['simon', 'classic'],
    ['snake', 'feast'],
    ['bricks', 'arcade'],
    ['dino', 'arcade'],
    ['ludo', 'table'],
  ])('starts %s in %s for a newcomer, and nothing happens until the first press', async (id, mode) => {
    const { shell, hands } = await quickly(id, 'latest');
    hands.wait(600);
    expect([shell.phase, shell.options.mode, shell.play.fresh, hands.tones]).toEqual([
      'playing',
      mode,
      true,
      [],
    ]);
    for (let press = 0; press < 4; press++) hands.press(id === 'snake' ? 'up' : 'a').wait(90);
    expect(hands.tones.length > 0 || !shell.play.fresh).toBe(true);
  });

  test('continues the unfinished game, and else plays the last mode; Original leaves that game alone', async () => {
    const { shell, hands, tap, profile } = openConsole('snake');
    tap('Play', 'Maze', 'Start');
    hands.press('left').wait(20).press('pause');
    await vi.waitUntil(() => [...profile.records.keys()].some((key) => key.startsWith('saved/')));
    const original = await quickly('snake', 'original', { profile });
    expect([original.shell.options.mode, original.shell.store.unfinished.length]).toEqual(['original', 1]);
    const next = await quickly('snake', 'latest', { profile });
    expect(next.hands.wait(300).target && next.shell.play.session.snapshot()).toEqual(
      shell.play.session.snapshot(),
    );
    next.hands.press('left').waitFor(() => next.shell.phase === 'over');
    await vi.waitUntil(() => ![...profile.records.keys()].some((key) => key.startsWith('saved/')));
    const last = await quickly('snake', 'latest', { profile });
    expect([last.shell.options.mode, last.shell.play.fresh]).toEqual(['maze', true]);
  });

  test("on Ludo's Original opens the matrix, which asks for its players once", async () => {
    expect((await quickly('ludo', 'original')).shell.device).toBe(MATRIX);
    const { shell, tap, labels } = openConsole('ludo');
    tap('Play', 'Original');
    expect(labels().filter((label) => label.startsWith('Player'))).toEqual([]);
    tap('Start');
    expect(shell.report().status).toMatch(/players|people/i);
  });
});

describe('after the end', () => {
  test.each([
    ['dino', 'a', (hands) => hands.tap(20, 200)],
    ['dino', 'a', (hands) => hands.press('up')],
    ['snake', 'up', (hands) => hands.touch(100, 400).wait().move(60, 400).wait().lift().wait()],
    ['snake', 'up', (hands) => hands.press('left')],
  ])("%s's own control plays again, and sets the new game going", (id, first, control) => {
    const { shell, hands } = openConsole(id);
    shell.start();
    const { play } = shell;
    hands.press(first).waitFor(() => shell.phase === 'over');
    control(hands.wait(40)).wait(30);
    expect([shell.phase, shell.play === play, shell.play.fresh]).toEqual(['playing', false, false]);
  });

  test.each(['green', 'red'])("the matrix's %s button starts a new game", (button) => {
    const options = { mode: 'original', player1: 'student', player2: 'student', pace: 'instant' };
    const { shell, hands } = openConsole('ludo', { options });
    shell.start();
    hands
      .press('red')
      .press('red')
      .press('red')
      .waitFor(() => shell.phase === 'over');
    hands.wait(40).press(button);
    expect([shell.phase, shell.play.fresh]).toEqual(['playing', true]);
  });

  test.each(
    ['up', 'down', 'left', 'right'].flatMap((key) => [
      [key, false],
      [key, true],
    ]),
  )('the result leaves a crash to the %s in sight (upright: %s)', (key, isUpright) => {
    const { shell, hands } = openConsole('snake', { options: { mode: 'original' }, isUpright });
    shell.start();
    hands
      .press(key === 'up' || key === 'down' ? 'left' : 'up')
      .press(key)
      .waitFor(() => shell.phase === 'over');
    const { y } = games.snake.view.crashPoint(shell.play.state, shell.options, shell.device);
    const { box } = shell.menus.menu.panel;
    expect(y < box.y - 5 || y > box.y + box.height + 5).toBe(true);
  });
});

test('Bests and Replays name every option that tells two games apart', () => {
  const results = [
    { step: 5 },
    { step: 5, cell: 20 },
    { step: 5, cell: 20, quickens: true },
    { cell: 20 },
  ].flatMap((options, index) => resultsOf('snake', [index + 1], options));
  const { shell, tap } = openConsole('snake', { results, isUpright: true });
  tap('Statistics', 'Bests');
  const bests = shell.menus.menu.table.map(({ detail }) => detail);
  tap('Back', 'Replays');
  const replays = shell.menus.menu.items.flatMap(({ detail }) => detail ?? []);
  expect([new Set(bests).size, new Set(replays).size]).toEqual([4, 4]);
  expect(bests).toContain('Speed: Fast, Quickens: On, Board: Small');
});

test.each([
  [(input) => isPressed(input, 'a'), ['A']],
  [(input) => isHeld(input, 'left') || isHeld(input, 'right'), ['Left', 'Right']],
  [(input) => isPressed(input, 'up', 'left'), ['arrows']],
  [(input) => isHeld(input, 'up', 'left', 'a', 'b'), ['diagonals', 'A', 'B']],
  [(input) => input.touch.held, []],
])('a simple game gets a control for each key that it asks about: %#', (ask, controls) => {
  const game = defineGame({
    title: 'Keys',
    start: () => ({}),
    update: (_, { input }) => void ask(input),
    draw() {},
  });
  const { shell, hands } = openConsole(completeGame(game));
  shell.start();
  expect(hands.wait(2) && shell.report().thumbs.map((thumb) => thumb.label ?? thumb)).toEqual(controls);
});
