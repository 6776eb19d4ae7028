import { readFileSync } from 'node:fs';
import { defineGame } from 'tickcade';
import { playtest } from 'tickcade/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { run, scratchFolder } from '../../scripts/command.ts';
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
      update(state, { input, ticks, sound, random, progress }) {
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

const LARGE = '({ score: 0, list: Array(76_800).fill(0) })';

test.each([
  [{ update: 'state.score = Math.random();' }, 7, 'Use the `random` that you are given'],
  [{ top: 'const gap = Math.random();' }, 2, 'Math.random() gives other numbers'],
  [{ start: '({ score: 0, since: Date.now() })' }, 5, 'Count ticks instead'],
  [{ update: 'state.score = new Date().getSeconds();' }, 7, 'Count ticks instead'],
  [{ update: 'setTimeout(() => {}, 5);' }, 7, 'Keep a timer()'],
  [{ update: 'state.score = Math.sin(ticks);' }, 7, "Import sin from 'tickcade'"],
  [{ start: '({ score: 0, seen: new WeakSet() })' }, 5, 'state.seen is made with "new WeakSet"'],
  [{ update: 'if (ticks > 9) state.list.push({ act() {} });' }, 7, 'state.list[0].act is a function'],
  [{ update: 'state.score += state.missing;' }, 7, 'state.score is NaN'],
  [
    { top: 'class A { #x = 1; get x() { return this.#x; } }', update: 'state.a = new A();' },
    7,
    'Write "private',
  ],
  [
    { start: '({ score: 0, list: new Float32Array(9) })', update: 'state.list[4] /= 0;' },
    6,
    'state.list[4] is NaN',
  ],
  [
    { start: '({ score: 0, list: new Map() })', update: "state.list.set('a', 0 / 0);" },
    6,
    'state.list.a is NaN',
  ],
  [{ start: LARGE, update: 'if (ticks === 77) state.list[9] = 0 / 0;' }, 7, 'state.list[9] is NaN'],
  [{ start: LARGE, draw: 'state.list[9]++;' }, 10, 'draw() changes state.list[9]'],
  [{ update: 'progress.seen = new Set();', more: 'progress: {},' }, 12, 'The progress cannot be stored'],
  [{ update: 'sound(440);' }, 7, '440 is not a sound'],
  [{ update: "sound({ hz: 440, ms: 9, wave: 'saw' });" }, 7, "A tone's wave must be one of square"],
  [{ update: 'sound({ hz: 440, ms: 9, length: 5 });' }, 7, 'A tone has no "length"'],
  [{ update: "sound(['C4', 'E4']);" }, 7, '"C4" is not a sound'],
  [{ update: "sound('C4', { loops: true });" }, 7, 'style has no "loops"'],
  [{ update: 'sound(Array(200_000).fill({ hz: 440, ms: 9 }));' }, 7, 'has 200000 tones, and the limit'],
  [{ draw: "screen.drawText('a', 0, 0, 0, { aling: 'left' });" }, 10, 'has no "aling"'],
  [{ draw: "screen.drawText('a', 0, 0, 0, { align: 'centre' });" }, 10, 'one of left, center, right'],
  [{ draw: "screen.drawSprite(sprite('x', { x: 1 }), 0, 0, { rotate: 1 });" }, 10, 'has no "rotate"'],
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
    './ship.jpg cannot be used. There is no such file',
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

test.each([
  [
    'sets, sprites and objects that refer to each other',
    "state.list = [state, new Set([1]), sprite('x', { x: 1 })];",
  ],
  [
    'a chain of 100,000 objects',
    'if (ticks === 0) for (let i = 0; i < 1e5; i++) state.list = { next: state.list };',
  ],
  ['a list of tunes', 'sound([[{ hz: 440, ms: 9 }], [{ hz: 220, ms: 9 }]]);'],
])('%s is no mistake', async (_name, update) => {
  expect(await complaint({ update })).toBe('none');
});

test('a character that the font lacks is reported once, and the game still exports', () => {
  const draw = "screen.drawText('Zażółć ♥️ 漢漢', 0, 0, 0)";
  const file = saved(
    'boxes.ts',
    `export default { title: 'Boxes', start: () => ({ score: 0 }), update() {}, draw: (screen) => ${draw} };`,
  );
  expect(run('export', file, '-o', `${file}.html`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: The font has no "漢" \(U\+6F22\).*\n$/),
  });
});

describe('playtest', () => {
  const countingOutside = () => {
    let count = 0;
    return defineGame({
      title: 'Outside',
      start: () => ({ score: 0, x: 0 }),
      update(state) {
        if (++count > 20) state.score++;
      },
      draw() {},
    });
  };

  test('finds a variable outside the state, also after the test has set a scene', () => {
    expect(() => playtest(countingOutside()).wait(30)).toThrow('A variable outside the state');
    const play = playtest(countingOutside());
    play.state.x = 5;
    expect(() => play.wait(15)).toThrow('A variable outside the state');
  });

  test('lets a test change the state at any time, also by a reference that it has kept', () => {
    const KINDS = [{ points: 1 }];
    const play = playtest(
      defineGame({
        title: 'Scene',
        start: () => ({ score: 0, kind: KINDS[0] }),
        update(state) {
          if (state.kind === KINDS[0]) state.score++;
        },
        draw() {},
      }),
    );
    const { state } = play;
    play.wait(3);
    state.score = 100;
    expect(play.wait(40).score).toBe(140);
  });
});
