import { toggle } from 'tickcade';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { games, openConsole, resultsOf } from '../../test/support/console.ts';
import { fillOptions } from '../engine/options.ts';
import { Scores } from '../storage/scores.ts';
import { backArrowOf } from './menus/menu.ts';
import { ReportSchema } from './report-schema.ts';

function startSnake(setup) {
  const opened = openConsole('snake', setup);
  opened.tap('Play', 'Original', 'Start');
  opened.hands.press('left');
  return opened;
}

test('the intro ends by itself or at any input, and that input chooses nothing', () => {
  for (const skip of [
    (hands) => hands.wait(95),
    (hands) => hands.press('a'),
    (hands) => hands.tap(160, 110),
  ]) {
    const { shell, hands, labels } = openConsole('dino', { intro: true });
    expect(hands.wait(5) && shell.phase).toBe('intro');
    skip(hands);
    expect(labels()).toEqual(['Play', 'Watch', 'Rules', 'Statistics', 'Replays', 'Credits']);
  }
});

test.each(['Rules', 'Statistics', 'Credits'])('a touch leaves %s', (name) => {
  const { shell, hands, tap } = openConsole('simon');
  tap(name);
  expect(shell.menus.menu.title).toBe(name);
  hands.tap(160, 110);
  expect(shell.menus.menu.title).toBe('Simon');
});

test('Statistics lists the latest 14 as "Game N", with the bests on a second page and a chart on a third', () => {
  const { shell, tap } = openConsole('snake', {
    results: resultsOf('snake', [99, ...Array.from({ length: 14 }, (_, index) => index + 3)]),
  });
  tap('Statistics');
  expect(shell.menus.menu.table.map(({ label, value }) => `${label}: ${value}`)).toEqual(
    Array.from({ length: 14 }, (_, index) => `Game ${15 - index}: ${16 - index}`),
  );
  tap('Bests');
  expect(shell.menus.menu.table).toMatchObject([{ label: 'Original, game 1', value: '99' }]);
  tap('Chart');
  expect(shell.menus.menu.chart.bars.slice(0, 3)).toEqual([99, 3, 4]);
});

test("Ludo's Statistics shows who won", () => {
  const { shell, tap } = openConsole('ludo', {
    results: resultsOf('ludo', [80]),
    options: { view: 'board' },
  });
  tap('Statistics');
  expect(shell.menus.menu.table).toMatchObject([{ label: 'Game 1', detail: 'Yellow wins', value: '80' }]);
});

test('bests are apart for settings that change the difficulty, and shared for those that do not', () => {
  const { shell } = openConsole('snake', {
    results: [...resultsOf('snake', [40]), ...resultsOf('snake', [9], { step: 5 })],
  });
  const best = (options, speed = 100) =>
    shell.store.scores.bestFor({ options: fillOptions(games.snake, options), speed });
  expect([
    best({}),
    best({ steering: 'swipes' }),
    best({ step: 5 }),
    best({ mode: 'wrap' }),
    best({}, 70),
  ]).toEqual([40, 40, 9, 0, 0]);
});

test('game over shows the score and the best, and Play again starts another game', () => {
  const { shell, hands, tap } = startSnake({ results: resultsOf('snake', [40]) });
  hands.waitFor(() => shell.phase === 'over');
  expect(shell.report().status).toBe(`Game over. Score ${shell.store.scores.latest[0].score}. Best 40.`);
  const { seed } = shell.play.session;
  hands.wait(30);
  tap('Play again');
  expect([shell.phase, shell.play.fresh, shell.play.session.seed === seed]).toEqual(['playing', true, false]);
});

test.each([
  ['tapping', (hands) => hands.tap(160, 130)],
  ['pressing', (hands) => hands.press('a')],
])('a player still %s as the game ends keeps the score up and restarts nothing', (_, mash) => {
  const { shell, hands, labels } = openConsole('dino');
  shell.start();
  while (shell.phase !== 'over') mash(hands).wait(6);
  for (let press = 0; press < 15; press++) mash(hands).wait(6);
  expect([shell.phase, shell.menus.menu.subtitle, labels()]).toEqual([
    'over',
    `Score ${shell.play.session.score}`,
    [],
  ]);
  expect(hands.wait(30) && labels()).toContain('Play again');
});

test('resuming one cell from a wall, a tick before the step, waits for input', () => {
  const { shell, hands, tap } = startSnake();
  hands.waitFor(() => shell.play.state.body[0] % 32 === 0);
  hands.wait(7).press('pause').wait(600);
  tap('Resume');
  expect(
    hands.wait(600).press('up').wait(8) && [shell.play.session.outcome, shell.play.state.heading],
  ).toEqual(['playing', 0]);
});

test('Dino and Bricks count down, and what the player has got ready takes effect as that ends', () => {
  const [dino, bricks] = ['dino', 'bricks'].map((id) => {
    const { shell, hands, tap } = openConsole(id, { options: { mode: 'arcade' } });
    shell.start();
    hands.press('a').wait(60).press('pause');
    const before = shell.play.session.snapshot();
    tap('Resume');
    hands.wait(40).hold('up').move(40, 100).wait(45);
    expect([shell.report().status, shell.play.session.snapshot()]).toEqual(['Get ready.', before]);
    return hands.wait(15) && shell.play.state;
  });
  expect([dino.y > 0, bricks.paddleX]).toEqual([true, 40]);
});

test("a pause in Simon's playback shows the sequence again from its start", () => {
  const { shell, hands, tap } = openConsole('simon', { options: { level: 'hard' } });
  shell.start();
  hands.wait(120).press('pause');
  tap('Resume');
  const heard = hands.tones.length;
  hands.waitFor(() => shell.play.ui.phase === 'listen');
  expect(hands.tones.length - heard).toBe(6);
});

test('Restart asks before it gives up a game under way', () => {
  const { shell, hands, tap } = startSnake();
  const { play } = shell;
  hands.press('pause');
  tap('Restart', 'Keep it');
  expect([shell.play === play, shell.report().status]).toEqual([true, 'Paused.']);
  tap('Restart', 'Start again');
  expect(shell.play.fresh).toBe(true);
});

test("a link's options are played but not remembered, unless one is changed; an option's left arrow steps back", () => {
  const { shell, hands, tap } = openConsole('snake', { options: { mode: 'maze', maze: 'rooms' } });
  tap('Play', 'Maze');
  expect([shell.options.maze, shell.store.choices.mode, shell.store.choices.changes]).toEqual([
    'rooms',
    'maze',
    {},
  ]);
  const { x, y } = backArrowOf(shell.menus.menu.items[0]);
  hands.tap(x + 9, y + 9);
  expect(shell.store.choices.changes).toEqual({ maze: { maze: 'arena' } });
});

test("restarting during Simon's playback shows only the new sequence", () => {
  const { shell, hands, tap } = openConsole('simon', { options: { level: 'hard' } });
  shell.start();
  hands.wait(90).press('pause');
  tap('Restart');
  const heard = hands.tones.length;
  hands.waitFor(() => shell.play.ui.phase === 'listen');
  expect(hands.tones.slice(heard).map(({ hz }) => hz)).toEqual(
    shell.play.state.sequence.map((pad) => [310, 209, 415, 252][pad]),
  );
});

test('an action game is saved twice a second, and Continue takes it up paused, having played it through once', async () => {
  const first = startSnake();
  for (let tick = 0; tick < 90; tick++) {
    first.hands.wait();
    const saved = Number(first.shell.store.unfinished[0]?.replay.actions.slice(2) ?? 0);
    expect(8 * (first.shell.play.session.actionCount - saved)).toBeLessThanOrEqual(40);
  }
  first.hands.press('pause');
  const starts = vi.spyOn(games.snake.rules, 'start');
  const { shell, tap } = openConsole('snake', { profile: first.profile });
  shell.preferences.calm = true;
  await shell.ready;
  tap('Continue');
  await vi.waitUntil(() => shell.phase === 'paused');
  expect(starts).toHaveBeenCalledOnce();
  starts.mockRestore();
  expect(shell.play.session.snapshot()).toEqual(first.shell.play.session.snapshot());
});

test('all that a host is told is plain data', () => {
  const { shell, hands, tap } = openConsole('snake');
  for (const act of [
    () => tap('Play'),
    () => tap('Original'),
    () => shell.start(),
    () => hands.press('pause'),
  ]) {
    act();
    const told = [shell.report(), shell.takeRequests()];
    expect(structuredClone(told)).toEqual(told);
    expect(v.parse(ReportSchema, shell.report())).toEqual(shell.report());
  }
});

test('a best stays with its settings when labels and presets change', () => {
  const results = [
    ...resultsOf('snake', [40], { mode: 'wrap' }),
    ...resultsOf('snake', [9], { mode: 'wrap', step: 5 }),
  ];
  const { options, modes } = games.snake;
  const later = {
    ...games.snake,
    options: {
      ...options,
      step: { ...options.step, names: { 5: 'Same', 11: 'Same' } },
      ghosts: toggle('Ghosts'),
    },
    modes: { ...modes, wrap: { label: modes.original.label, preset: { step: 5 } } },
  };
  const keysIn = (game) => new Scores(game, results).categories.map(({ key, best }) => [key, best.score]);
  expect(keysIn(later)).toEqual(keysIn(games.snake));
  expect(
    new Scores(later, results).bestFor({ options: { ...results[1].options, step: 11 }, speed: 100 }),
  ).toBe(0);
});

test('Ludo is saved in the very tick of each roll and move', () => {
  const { shell, hands } = openConsole('ludo', { options: { mode: 'table' } });
  shell.start();
  for (let tick = 0; tick < 3000; tick++) {
    hands[tick % 2 ? 'release' : 'hold']('a').wait();
    expect(shell.store.unfinished[0]?.replay.actions).toBe(String(shell.play.log));
  }
});

test('a game that was slowed at any time is marked, but Ludo never is', async () => {
  const { shell, hands, tap } = startSnake();
  shell.preferences.speed = 70;
  expect(hands.wait(9) && shell.report().tickRate).toBe(0.7);
  shell.preferences.speed = 100;
  hands.waitFor(() => shell.phase === 'over');
  const [result] = shell.store.scores.latest;
  expect([
    result.speed,
    (await vi.waitUntil(() => shell.store.replay(result.id))).speed,
    shell.menus.menu.subtitle.at(-1),
  ]).toEqual([70, 70, '*']);
  hands.wait(30);
  tap('Menu', 'Statistics');
  expect(shell.menus.menu.table[0].value).toMatch(/^\d+\*$/);
  expect(Object.assign(openConsole('ludo').shell, { preferences: { speed: 50 } }).markedSpeed).toBe(100);
});

test('a speed at which nothing was played marks no score', () => {
  const { shell, hands, tap } = openConsole('snake');
  shell.preferences.speed = 50;
  shell.start();
  hands.wait(60);
  shell.preferences.speed = 100;
  hands.press('left').wait(20).press('pause');
  shell.preferences.speed = 50;
  tap('Resume');
  hands.wait(60);
  shell.preferences.speed = 100;
  hands.press('left').waitFor(() => shell.phase === 'over');
  expect(shell.store.scores.latest[0].speed).toBe(100);
});

test('no tap in the second after a crash dismisses the score', () => {
  for (let delay = 0; delay <= 60; delay += 3) {
    const { shell, hands } = openConsole('dino');
    shell.start();
    hands.press('a').waitFor(() => shell.play.session.outcome !== 'playing');
    const { play } = shell;
    hands.wait(delay).tap(160, 130).wait(60);
    expect([shell.phase, shell.play === play], `after ${delay} ticks`).toEqual(['over', true]);
  }
});

test('a person who wins Ludo as Blue gets the score of Blue', () => {
  const options = {
    mode: 'table',
    opposite: false,
    playOn: false,
    player1: 'student',
    player2: 'person',
    player3: 'nobody',
    player4: 'nobody',
    pace: 'instant',
  };
  const endings = [1, 2, 3, 4].map((seed) => {
    const { shell, hands } = openConsole('ludo', { options, seed });
    shell.start();
    while (shell.phase !== 'over') hands.press('a');
    return [shell.report().status, shell.store.scores.latest[0].score];
  });
  expect(endings).toContainEqual(['Blue wins. Score 170 for Blue. Best 170.', 170]);
  for (const [status, score] of endings) expect(score === 170).toBe(status.startsWith('Blue'));
});

test("Statistics tells Simon's levels apart, and the mode list owns up to a changed option", () => {
  const simon = openConsole('simon', {
    results: [...resultsOf('simon', [3]), ...resultsOf('simon', [4], { level: 'hard' })],
  });
  simon.tap('Statistics');
  expect(simon.shell.menus.menu.table.map(({ detail }) => detail).sort()).toEqual([
    'Original',
    'Original, Level: Hard',
  ]);
  const ludo = openConsole('ludo', { options: { mode: 'original' } });
  ludo.shell.choose({ ...ludo.shell.options, view: 'board' });
  ludo.tap('Play');
  expect(ludo.shell.menus.menu.items[0].detail).toBe('View: Board');
});

test('every unfinished game can be continued, and a new game replaces no imported one', async () => {
  const first = startSnake();
  first.hands.wait(20).press('pause');
  const { profile } = first;
  const [mine] = first.shell.store.unfinished;
  profile.records.set('saved/snake/theirs', {
    ...mine,
    id: 'theirs',
    imported: true,
    savedAt: mine.savedAt + 1,
    replay: { ...mine.replay, speed: 50 },
  });
  const { shell, hands, tap } = openConsole('snake', { profile });
  await shell.ready;
  tap('Play', 'Original', 'Start');
  hands.press('left').wait(20).press('pause');
  await vi.waitUntil(() => !profile.records.has(`saved/snake/${mine.id}`));
  // Each time, the second in the list is the one that was not played last.
  for (const speed of [50, 100]) {
    shell.quit();
    tap('Continue');
    shell.runCommand({ type: 'activate', index: 1 });
    await vi.waitUntil(() => shell.phase === 'paused');
    expect(shell.play.speed).toBe(speed);
  }
});

test("Ludo's view can be switched from the pause menu, and a game of no players cannot start", () => {
  const { shell, hands, tap, keyTo, labels } = openConsole('ludo', {
    options: { mode: 'table', player2: 'nobody', player3: 'nobody', player4: 'nobody' },
  });
  tap('Play', 'Table');
  keyTo('Player 1');
  expect(hands.press('left') && [labels().includes('Start'), shell.menus.menu.subtitle]).toEqual([
    false,
    'Ludo needs at least one player.',
  ]);
  tap('Player 1', 'Start');
  hands.press('a').press('pause');
  tap('Options', 'View');
  expect([
    shell.device.id,
    shell.play.session.actionCount,
    shell.store.unfinished[0].replay.options.view,
  ]).toEqual(['matrix', 1, 'matrix']);
});
