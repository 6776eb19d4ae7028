import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  buttonGrid,
  COLORS,
  defineBot,
  defineGame,
  drawButton,
  fillPolygon,
  isHeld,
  isPressed,
  isReleased,
  measureText,
  Screen,
  sprite,
  spriteSheet,
  tilesOf,
} from 'tickcade';
import { playtest } from 'tickcade/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../scripts/command.ts';
import { openConsole } from '../../test/support/console.ts';
import { verifyReplay } from '../engine/replay.ts';
import { completeGame } from './simple-game.ts';

const GRID = buttonGrid(['1', '2', '3', '4'], 2, { x: 20, y: 40, width: 204, height: 104 });
const DONE = button('Done', 240, 40, 70, 50, 'b');

const adder = defineGame({
  title: 'Add It Up',
  start: () => ({ score: 0, changes: [] }),
  update(state, { input, sound, win }) {
    for (const [name, is] of Object.entries({ isPressed, isHeld, isReleased }))
      if (is(input, 'left', GRID[0])) state.changes.push(name);
    state.score += Number(GRID.find((key) => isPressed(input, key))?.label ?? 0);
    if (!isPressed(input, DONE)) return;
    sound('A4 - A5:2');
    win('Summed');
  },
  draw(screen, { score }) {
    screen.drawText(`Sum ${score}`, 4, 4, COLORS.scarlet);
    for (const key of [...GRID, DONE]) drawButton(screen, key);
  },
  buttons: () => [...GRID, DONE],
});

test('a key and a button are pressed once, held, and released once', () => {
  const expected = ['isPressed', 'isHeld', 'isHeld', 'isReleased'];
  expect(playtest(adder).hold('left').wait(2).release('left').wait(3).state.changes).toEqual(expected);
  expect(playtest(adder).touch(30, 50).wait(2).lift().wait(3).state.changes).toEqual(expected);
});

test('a grid fills its area, and its buttons are tapped by label and read as text', () => {
  expect(GRID[3]).toEqual({ label: '4', x: 124, y: 94, width: 100, height: 50 });
  expect(playtest(adder).tapButton('4').tapButton('2').text()).toEqual(['Sum 6', '1', '2', '3', '4', 'Done']);
  expect(() => playtest(adder).tapButton('5')).toThrow('The buttons are: 1, 2, 3, 4, Done.');
});

test('the arrows and Space work the buttons, which are announced', () => {
  const play = playtest(adder).press('down').press('down').press('right');
  expect(play.said).toBe('4 button, 4 of 5');
  expect(play.press('a').score).toBe(4);
});

test('a simple game gets menus, a score and a replay that verifies', async () => {
  const game = completeGame(adder);
  const { shell, hands } = openConsole(game);
  shell.start();
  hands.wait(2).tap(130, 100).tap(30, 100).press('b');
  expect(hands.tones).toMatchObject([
    { hz: 440, ms: 90, delay: 0 },
    { hz: 880, ms: 180, delay: 180 },
  ]);
  hands.waitFor(() => shell.phase === 'over');
  const [result] = shell.store.scores.latest;
  await vi.waitUntil(() => shell.store.replay(result.id));
  const replay = await shell.store.replay(result.id);
  expect([replay.game, result.score, result.verdict, verifyReplay(game, replay).score]).toEqual([
    'add-it-up',
    7,
    'Summed',
    7,
  ]);
  expect(game.view.describe(shell.play.state)).toBe('Sum 7, 1, 2, 3, 4, Done');
});

test('a bot may answer with a button, and is told if it answers with something else', () => {
  expect(playtest(adder, { bot: defineBot(adder, () => () => GRID[2]) }).wait(9).score).toBe(3);
  expect(() => playtest(adder, { bot: () => () => 'jump' }).wait()).toThrow('It answered "jump"');
});

test('expectFrame writes a missing picture, passes on the same one, and shows where another differs', () => {
  const { folder } = scratchFolder(onTestFinished);
  const file = join(folder, 'start.png');
  expect(() => playtest(adder).expectFrame(file)).toThrow('did not exist');
  expect(() => playtest(adder).tapButton('1').expectFrame(file)).toThrow(/differs .* first at \(5\d, 4\)/);
  expect(readdirSync(folder)).toEqual(['start.actual.png', 'start.png']);
  playtest(adder).expectFrame(file);
  expect(readdirSync(folder)).toEqual(['start.png']);
});

test('text takes the room that is measured, when wrapped, scaled and aligned', () => {
  const style = { size: 'small', scale: 2, width: 100, align: 'right' };
  const screen = new Screen(200, 100);
  screen.drawText('HHH HHH HHHHH\nH', 150, 0, 0xffffff, style);
  const lit = [...screen.pixels.keys()].filter((index) => screen.pixels[index] === -1);
  const columns = lit.map((index) => index % 200);
  expect(measureText('HHH HHH HHHHH\nH', style)).toEqual({ width: 82, height: 54 });
  expect([Math.min(...columns), Math.max(...columns), Math.floor(lit.at(-1) / 200)]).toEqual([68, 149, 49]);
});

test('a polygon covers the pixels whose middles are inside it, and a level keeps its spaces', () => {
  const screen = new Screen(4, 3);
  fillPolygon(
    screen,
    [
      { x: 0, y: -1 },
      { x: 4.4, y: 3 },
      { x: 0, y: 3 },
    ],
    0xffffff,
  );
  expect([...screen.pixels].map((pixel) => (pixel === -1 ? '#' : '.')).join('')).toBe('##..###.####');
  expect(tilesOf('a b\n  cde', 8, 1, 2)[5]).toEqual({ mark: 'e', x: 17, y: 10, width: 8, height: 8 });
});

test('a sheet is cut row by row, and only into whole frames', () => {
  const sheet = sprite('r.g. \n b..r', { r: 0xff0000, g: 0x00ff00, b: 0x0000ff });
  const screen = new Screen(2, 1);
  screen.drawSprite(spriteSheet(sheet, 2, 1)[2], 0, 0, { flipX: true });
  expect([screen.getPixel(0, 0), screen.getPixel(1, 0)]).toEqual([0, 0x0000ff]);
  expect(() => spriteSheet(sheet, 3, 1)).toThrow('cannot be cut');
});
