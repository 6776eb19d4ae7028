import { Session } from 'tickcade';
import { expect, test } from 'vitest';
import { games, openConsole } from '../../test/support/console.ts';
import { InputDriver } from '../authoring/input-driver.ts';
import { recorded, replayOf } from '../engine/replay.ts';

test.each(Object.keys(games))('Watch plays %s in every mode, and asks for nothing to be saved', (id) => {
  const { shell, hands, tap, profile } = openConsole(id, { options: { mode: 'original' } });
  const own = shell.options;
  tap('Watch');
  for (const mode of Object.keys(games[id].modes)) {
    expect(shell.play.options.mode).toBe(mode);
    hands.wait(300).press('pause');
    const before = shell.play.session.actionCount;
    tap('Resume');
    hands.wait(400).press('pause');
    expect(shell.play.session.actionCount).toBeGreaterThan(before);
    tap('Next mode');
  }
  hands.press('pause');
  tap('Menu');
  expect([profile.records.size, shell.options]).toEqual([0, own]);
});

test('a watched game can be sped up, and its end stays out of the statistics', () => {
  const { shell, hands, tap, labels } = openConsole('simon', { options: { mode: 'reverse' } });
  tap('Watch');
  hands.press('a');
  tap('Speed 1×', 'Speed 4×', 'Resume');
  expect(hands.waitFor(() => shell.phase === 'over')).toBeLessThan(200);
  expect([shell.menus.menu.subtitle, labels()]).toEqual(['Score 80', ['Watch again', 'Next mode', 'Menu']]);
  expect(shell.store.results.size).toBe(0);
});

test('Watch works although the chosen options seat nobody', () => {
  const { shell, tap } = openConsole('ludo', { options: { player1: 'nobody', player2: 'nobody' } });
  tap('Watch');
  expect(shell.phase).toBe('playing');
});

test('the shell plays a replay to its end, and offers it for download', () => {
  const hands = new InputDriver(recorded(new Session(games.dino, { seed: 4 }))).press('a').wait(600);
  const replay = replayOf(hands.target);
  const opened = openConsole('dino');
  opened.shell.watchReplay(replay);
  opened.hands.waitFor(() => opened.shell.phase === 'over');
  opened.tap('Download');
  expect(opened.shell.menus.menu.subtitle).toBe(`Score ${replay.score}`);
  expect(opened.requests).toEqual([{ type: 'download', replay }]);
});

test('a watched game of Ludo seats no person, and gives the own seats back afterwards', () => {
  const { shell, tap } = openConsole('ludo', { options: { mode: 'table' } });
  tap('Watch');
  expect(shell.play.state.seats).not.toContain('person');
  shell.quit();
  expect(shell.options.player1).toBe('person');
});
