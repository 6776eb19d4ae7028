import { MATRIX, Random, Screen, TEXT_SIZES, textWidth } from 'tickcade';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { games, openConsole, resultsOf } from '../../test/support/console.ts';

/** Collects a box for each line of text that is drawn. A comma's tail is one row lower, and may touch the next line. */
function watchText() {
  const lines = [];
  const { drawLetters } = Screen.prototype;
  const spy = vi.spyOn(Screen.prototype, 'drawLetters').mockImplementation(function noted(...args) {
    const [text, x, top, , { size = 'normal', align, shadow }] = args;
    const width = textWidth(text, size);
    const left = x - width * ({ center: 0.5, right: 1 }[align] ?? 0);
    const box = { text, left, right: left + width, top, bottom: top + 7 * TEXT_SIZES[size].scale };
    if (text && shadow === undefined) lines.push(box);
    drawLetters.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
  return lines;
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const isInside = (line, { x = 0, y = 0, width, height }) =>
  line.left >= x && line.right <= x + width && line.top >= y && line.bottom <= y + height;
const edgesOf = ({ x, y, width, height }) => ({ left: x, right: x + width, top: y, bottom: y + height });

function faultsOf(shell, lines) {
  const { items = [], table = [] } = shell.menus.menu ?? {};
  const isCovered = shell.countdown !== undefined;
  const misplaced = lines.filter(
    (line) =>
      !isInside(line, shell.device) ||
      items.some(({ box }) => overlap(line, edgesOf(box)) && !isInside(line, box)) ||
      (!isCovered && lines.some((other) => other !== line && overlap(line, other))),
  );
  const drawn = lines.map(({ text }) => text).join(' ');
  const cutShort = [...items, ...table]
    .flatMap(({ label, detail = '', value = '' }) => [label, detail, value])
    .filter((words) => !drawn.includes(words));
  return [...misplaced, ...cutShort];
}

describe.each(Object.values(games))('$id', (game) => {
  test.each(['wide', 'upright'])(
    'on any %s screen that random presses reach, no text is cut or overlaps',
    (way) => {
      const lines = watchText();
      const random = Random.fromSeed(5);
      const titles = new Set();
      const lastValues = Object.fromEntries(
        Object.entries(game.options).map(([name, { values }]) => [name, values.at(-1)]),
      );
      for (const mode of Object.keys(game.modes)) {
        const results = [
          ...resultsOf(game.id, Array(1200).fill(144_000), { mode }),
          ...resultsOf(game.id, [7], { ...lastValues, mode }),
        ];
        const isUpright = way === 'upright';
        const { shell, hands, tap, labels } = openConsole(game.id, { options: { mode }, results, isUpright });
        const look = () => {
          lines.length = 0;
          if (shell.device !== MATRIX) hands.frame();
          titles.add(shell.menus.menu?.title);
          if (shell.device !== MATRIX) expect(faultsOf(shell, lines), shell.report().status).toEqual([]);
        };
        for (const name of ['Statistics', 'Bests', 'Chart', 'Back', 'Replays', 'Back', 'Credits', 'Back']) {
          tap(name);
          look();
        }
        for (let step = 0; step < 250; step++) {
          if (labels().length > 0) tap(random.pick(labels()));
          else hands.press(random.pick(['a', 'a', 'red', 'up', 'hint', 'pause'])).wait(random.below(200));
          look();
        }
      }
      expect([...titles]).toEqual(expect.arrayContaining(['Paused', 'Rules', 'Mode', undefined]));
    },
  );
});

test.each(['wide', 'upright'])("Ludo's %s board has room for every hint of a game", (way) => {
  const lines = watchText();
  const options = {
    mode: 'table',
    pace: 'instant',
    player2: 'student',
    player3: 'student',
    player4: 'student',
  };
  const { shell, hands } = openConsole('ludo', { options, isUpright: way === 'upright' });
  shell.start();
  const hints = new Set();
  while (shell.phase === 'playing') {
    lines.length = 0;
    hands.press('hint').frame();
    expect(faultsOf(shell, lines)).toEqual([]);
    hints.add(shell.report().status.match(/Hint.*/)?.[0]);
    hands.press('a');
  }
  expect(hints.size).toBeGreaterThan(5);
});
