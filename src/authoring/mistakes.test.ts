import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../../scripts/command.ts';
import { gameFrom, sourceOf } from '../hosts/cli/games.ts';

const { saved } = scratchFolder(afterAll);

/** What is said about a game with these lines in it: its top is line 2, start 5, update 7 and draw 10. */
async function complaint({
  top = '',
  start = '({ score: 0, list: [] })',
  update = '',
  draw = '',
  more = '',
}) {
  const file = saved(
    'game.ts',
    `import { defineGame, isHeld, sprite } from 'tickcade';
    ${top}
    export default defineGame({
      title: 'Test',
      start: () => ${start},
      update(state, { input, ticks, sound, random }) {
        ${update}
      },
      draw(screen, state) {
        ${draw}
      },
      ${more}
    });`,
  );
  return sourceOf(file)
    .then(gameFrom)
    .then(
      () => 'none',
      ({ message }) => message,
    );
}

test.each([
  [{ update: 'state.score = Math.random();' }, 7, 'Use the `random` that you are given'],
  [{ top: 'const gap = Math.random();' }, 2, 'Math.random() gives other numbers'],
  [{ start: '({ score: 0, since: Date.now() })' }, 5, 'Count ticks instead'],
  [{ update: 'state.score = new Date().getSeconds();' }, 7, 'Count ticks instead'],
  [{ update: 'setTimeout(() => {}, 5);' }, 7, 'Keep a timer()'],
  [{ update: 'state.score = Math.sin(ticks);' }, 7, "Import sin from 'tickcade'"],
  [{ start: '({ score: 0, seen: new Set() })' }, 5, 'state.seen is made with "new Set"'],
  [{ update: 'if (ticks > 9) state.list.push({ act() {} });' }, 7, 'state.list[0].act is a function'],
  [{ update: 'state.score += state.missing;' }, 7, 'state.score is NaN'],
  [{ update: 'state.list.push(state);' }, 6, 'the very thing that holds it'],
  [{ update: "state.look = sprite('x', { x: 1 });" }, 7, 'state.look is a sprite'],
  [{ draw: 'state.score++;' }, 10, 'draw() changes state.score'],
  [{ draw: 'state.list.push(1);' }, 10, 'draw() changes state.list[0]'],
  [{ top: 'let count = 0;', update: 'state.score = count++;' }, 5, 'A variable outside the state'],
  [{ top: 'const first = { score: 0 };', start: 'first' }, 5, 'the same object every time'],
  [{ start: '({ points: 0 })' }, 5, 'needs a score'],
  [{ start: '{ score: 0 }' }, 5, 'start() must return the state'],
  [{ more: "halp: 'x'," }, 12, 'no part called "halp"'],
  [{ more: "color: 'red'," }, 12, 'must be a colour'],
  [{ update: "sound('H9');" }, 7, '"H9" is not a note'],
  [{ update: "isHeld(input, 'space');" }, 7, 'There is no key "space"'],
  [{ draw: "screen.fillCircle(1, 2, 3, 'red');" }, 10, 'must be a colour such as COLORS.red'],
  [
    { draw: 'screen.drawText(1, state.x, 3, 0);' },
    10,
    'The x in drawText(text, x, y, color) must be a number',
  ],
  [{ update: 'random.pick([]);' }, 7, 'RangeError'],
  [{ draw: 'state.list[3].x;' }, 10, 'TypeError'],
  [{ update: 'if (ticks > ) {}' }, 7, 'Unexpected ")"'],
  [
    { top: "import ship from './ship.png';", draw: 'screen.drawSprite(ship, 0, 0);' },
    2,
    './ship.png cannot be used. There is no such file',
  ],
  [
    { top: "import ship from './ship.jpg';", draw: 'screen.drawSprite(ship, 0, 0);' },
    2,
    'must be a .png or a .pic',
  ],
])('%o is explained at line %i', async (parts, line, words) => {
  const message = await complaint(parts);
  expect(message).toContain(words);
  expect(message).toContain(`game.ts:${line}: `);
});

test('a broken picture is explained', async () => {
  saved('cut.png', readFileSync('docs/images/dino.png').subarray(0, 200));
  expect(
    await complaint({ top: "import cut from './cut.png';", draw: 'screen.drawSprite(cut, 0, 0);' }),
  ).toMatch(/game.ts:2: .*damaged or cut-off PNG/);
});

test('decoration may use the clock and Math, and the real ones come back', async () => {
  expect(await complaint({ draw: 'screen.drawPixel(Math.sin(Date.now()), Math.random(), 0);' })).toBe('none');
  expect(Math.sin(0)).toBe(0);
});
