import { Random } from 'tickcade';
import { describe, expect, test, vi } from 'vitest';
import { luminance } from '../../../test/support/light.ts';
import { animationMinutes } from '../../../test/support/ludo-animation.ts';
import { underWay } from '../../../test/support/ludo-table.ts';
import { startPlaying } from '../../authoring/input-driver.ts';
import { FELT, TRACK_COLOR } from './board.ts';
import ludo from './game.ts';
import { spotOf } from './geometry.ts';
import { BRIGHT, DIM, TRACK_WHITE } from './matrix.ts';
import { BEHAVIORS } from './phases.ts';
import { TRANSITIONS } from './transitions.ts';

const YARD = [1, 2, 3, 4];
const [RED, BLUE, YELLOW] = BRIGHT;
const FOUR = { player3: 'person', player4: 'person' };

const reach = (hands, phase) => hands.waitFor(() => hands.target.ui.phase === phase, 2000);
const pressAll = (hands, letters) =>
  [...letters].reduce((_, letter) => hands.press(letter === 'g' ? 'green' : 'red'), hands);
const leds = (hands, points) => ((frame) => points.map(([x, y]) => frame.getPixel(x, y)))(hands.frame());
const row = (y, from, to) => Array.from({ length: to - from + 1 }, (_, index) => [from + index, y]);

/** One LED over some ticks, as runs of [colour, ticks]. */
function runsOf(hands, point, ticks) {
  const runs = [];
  for (let tick = 0; tick < ticks; tick++, hands.wait()) {
    const [color] = leds(hands, [point]);
    if (runs.at(-1)?.[0] === color) runs.at(-1)[1]++;
    else runs.push([color, 1]);
  }
  return runs;
}

describe('setup', () => {
  const cycle = (hands, presses) =>
    Array.from({ length: presses }, () => hands.press('green').target.status.match(/: (\w+)/)[1]).join(' ');

  test('green cycles people, computers and level, and red confirms', () => {
    const hands = startPlaying(ludo);
    expect(hands.target.status).toBe('People: 2. Green button: change. Red button: confirm.');
    expect(cycle(hands, 9)).toBe('3 4 0 1 2 3 4 0 1');
    expect(cycle(hands.press('red'), 7)).toBe('1 2 3 0 1 2 3');
    expect(cycle(hands.press('red'), 4)).toBe('Professor Champion Student Professor');
    expect(hands.press('red').target.state.seats).toEqual(['person', 'professor', 'professor', 'professor']);
  });

  test.each([
    ['four people skip the computers', 'ggr', ['person', 'person', 'person', 'person']],
    ['no computers skip the level', 'rr', ['person', 'person', 'nobody', 'nobody']],
    ['a solo game', 'ggggrr', ['person', 'nobody', 'nobody', 'nobody']],
    ['no people need a computer', 'gggrggggrr', ['student', 'nobody', 'nobody', 'nobody']],
  ])('%s', (_, letters, seats) => {
    const { state, status } = pressAll(startPlaying(ludo), letters).target;
    expect([state.seats, status]).toEqual([seats, expect.stringContaining("Red's turn")]);
  });

  test('its letters start at x = 15, 20 and 25, y = 4', () => {
    const picture = (hands) =>
      [4, 7, 10].map((y) =>
        leds(hands, row(y, 14, 30))
          .map((color) => (color ? '#' : '.'))
          .join(''),
      );
    const hands = startPlaying(ludo);
    expect(picture(hands)).toEqual(['.####.#####.###..', '.####.####.#####.', '.#...#######...#.']);
    expect(picture(hands.press('red'))[0]).toBe('..###..###.#...#.');
  });

  test('seats that the matrix cannot set up are played as given', () => {
    expect(startPlaying(ludo, { options: { player1: 'student' } }).wait(300).target.state.seats[0]).toBe(
      'student',
    );
  });
});

test('random presses take the machine through all 18 states and every transition in its table', () => {
  const spies = Object.entries(BEHAVIORS).map(([phase, behavior]) => [phase, vi.spyOn(behavior, 'leave')]);
  const random = Random.fromSeed(1);
  for (let seed = 0; seed < 25; seed++) {
    const hands = startPlaying(ludo, { seed, options: { pace: 'instant' } });
    while (!hands.target.finished) hands.press(random.pick(['green', 'red']));
  }
  const seen = spies.map(([phase, spy]) => [
    phase,
    [...new Set(spy.mock.results.map(({ value }) => value))].filter(Boolean).sort(),
  ]);
  vi.restoreAllMocks();
  expect(seen).toHaveLength(18);
  expect(Object.fromEntries(seen)).toEqual(
    Object.fromEntries(
      Object.entries(TRANSITIONS).map(([phase, signals]) => [phase, Object.keys(signals).sort()]),
    ),
  );
});

describe('turns', () => {
  test('the last token needs 2 and rolls 5: it says so, and passes', () => {
    const hands = underWay([[43, 46, 47, 48]], [5]).press('green');
    reach(hands, 'waitForRoll');
    expect(hands.target.status).toBe(
      "Red rolled 5: no move. Blue's turn, 3 tries for a 6. Green button: roll.",
    );
  });

  test('an only move plays itself; otherwise green cycles through the movable tokens and red plays one', () => {
    const forced = underWay([[10, 2, 3, 4]], [2]).press('green');
    reach(forced, 'nextPlayer');
    expect(forced.target.ui.tokens[0]).toEqual([12, 2, 3, 4]);

    const hands = underWay([[10, 47, 20, 30]], [2]).press('green');
    reach(hands, 'waitForChoice');
    expect([0, 1, 2, 3].map(() => hands.press('green').target.ui.offered)).toEqual([2, 3, 0, 2]);
    expect(hands.press('red').target.state.tokens[0]).toEqual([10, 47, 22, 30]);
  });

  test('a press hurries an animation and does nothing else; a held button acts once', () => {
    const hands = underWay([[10, 20, 3, 4]], [2])
      .press('green')
      .hold('red')
      .wait(30);
    expect(hands.target.ui).toMatchObject({ phase: 'waitForChoice', offered: 0 });
  });

  test('a computer passes through the same states, pausing 250 ms after the die has drawn itself', () => {
    const hands = underWay(
      [
        [10, 2, 3, 4],
        [20, 30, 3, 4],
      ],
      [1, 2],
      { player2: 'student' },
    ).press('green');
    reach(hands, 'nextPlayer');
    expect([reach(hands, 'rollDie'), reach(hands, 'moveToken'), reach(hands, 'nextPlayer')]).toEqual([
      45,
      48 + 15,
      2 * 6,
    ]);
  });
});

test.each(['original', 'table'])(
  'at the default pace, a game in %s mode against three computers has under 4 minutes of animation',
  (mode) => {
    const total = Array.from({ length: 100 }, (_, seed) => animationMinutes(seed + 1, { mode })).reduce(
      (sum, minutes) => sum + minutes,
    );
    expect(total / 100).toBeLessThan(4);
  },
);

describe('the matrix', () => {
  test('has the track, yards and lanes of the original', () => {
    const hands = underWay(
      [
        [1, 14, 45, 4],
        [15, 2, 3, 48],
        [24, 2, 46, 4],
      ],
      [],
      { player3: 'person' },
    );
    const marks = new Map([
      [0, '.'],
      [TRACK_WHITE, 'o'],
      ...BRIGHT.map((color, seat) => [color, 'RBYG'[seat]]),
      ...DIM.map((color, seat) => [color, 'rbyg'[seat]]),
    ]);
    expect(
      Array.from({ length: 13 }, (_, y) =>
        leds(hands, row(y + 2, 2, 20))
          .map((color) => marks.get(color))
          .join(''),
      ),
    ).toEqual([
      'Rr..oRB..bB.R.RRRRR',
      'rR..obo..Bb.R.R...R',
      '....obo.....R.R...R',
      '....obo.....R.R...R',
      'oooooBooooo.R.RRRRR',
      'oRrrr.yyYyY.R......',
      'ooooo.ooooo.R......',
      '....o.o.....R......',
      '....o.o.....R......',
      '....o.o..yy.R......',
      '....ooo..YY.R......',
      '...................',
      'RRRRRRRRR..........',
    ]);
  });

  test('the progress bar is 1 long at first, and full only on a win', () => {
    const length = (tokens) => leds(underWay([tokens], []), row(14, 0, 31)).filter(Boolean).length;
    expect([YARD, [44, 46, 47, 48], [45, 46, 47, 48]].map(length)).toEqual([1, 27, 28]);
  });

  test('the die draws itself in 800 ms, then shows white pips, and its top counts the tries left', () => {
    const hands = underWay([YARD], [3, 1]);
    expect(leds(hands, row(2, 17, 19))).toEqual([RED, RED, RED]);
    expect(
      leds(hands.press('green').wait(22), [
        [20, 5],
        [16, 5],
        [18, 4],
      ]),
    ).toEqual([RED, 0, 0]);
    expect(
      leds(hands.wait(25), [
        [16, 3],
        [19, 3],
        [18, 4],
        [17, 5],
        [17, 3],
      ]),
    ).toEqual([RED, 0xffffff, 0xffffff, 0xffffff, 0]);
    expect(leds(hands, row(2, 17, 19))).toEqual([RED, RED, 0]);
  });

  test('an offered token alternates with its target every 250 ms', () => {
    const hands = underWay([[6, 20, 3, 4]], [2]).press('green');
    reach(hands, 'waitForChoice');
    expect(
      leds(hands, [
        [3, 6],
        [5, 6],
      ]),
    ).toEqual([TRACK_WHITE, RED]);
    expect(runsOf(hands, [3, 6], 60)).toEqual([
      [TRACK_WHITE, 15],
      [RED, 15],
      [TRACK_WHITE, 15],
      [RED, 15],
    ]);
  });

  test("a token walks 100 ms a square, a capture alternates three times, and so does the next player's yard", () => {
    const hands = underWay(
      [
        [6, 2, 3, 4],
        [8, 2, 3, 4],
      ],
      [2],
    ).press('green');
    reach(hands, 'moveToken');
    expect(runsOf(hands, [4, 6], 12)).toEqual([
      [TRACK_WHITE, 6],
      [RED, 6],
    ]);
    const thrice = (on, off) =>
      [1, 2, 3].flatMap(() => [
        [on, 8],
        [off, 7],
      ]);
    expect(runsOf(hands, [5, 6], 45)).toEqual(thrice(RED, BLUE));
    expect(runsOf(hands, [11, 2], 45)).toEqual(thrice(BLUE, 0));
  });

  test('the winner blinks slowly beside a hopping smiley', () => {
    const hands = underWay([[44, 46, 47, 48]], [1]).press('green');
    reach(hands, 'gameFinished');
    expect(
      leds(hands, [
        [21, 3],
        [19, 5],
        [26, 8],
        [24, 10],
        [21, 2],
      ]),
    ).toEqual([RED, RED, RED, RED, 0]);
    expect(runsOf(hands, [21, 2], 30)).toEqual([
      [0, 15],
      [RED, 15],
    ]);
    expect(runsOf(hands, [6, 7], 30)).toEqual([
      [RED, 15],
      [DIM[0], 15],
    ]);
  });
});

describe('the board', () => {
  const tapOn = (hands, position) => hands.tap(spotOf(0, position).x + 6, spotOf(0, position).y - 5);
  function choosing(ticks = 20) {
    const hands = underWay([[10, 20, 30, 4]], [3], { view: 'board' }).tap(280, 200);
    reach(hands, 'waitForChoice');
    return hands.wait(ticks);
  }

  test('a tap anywhere rolls, and a tap near a token or its target moves it', () => {
    expect(tapOn(choosing(), 20).target.state.tokens[0]).toEqual([10, 23, 30, 4]);
    expect(tapOn(choosing(), 33).target.state.tokens[0]).toEqual([10, 20, 33, 4]);
    expect(tapOn(choosing(), 4).tap(280, 200).target.ui.phase).toBe('waitForChoice');
  });

  test('a tap that was already on its way when the choice appeared picks nothing', () => {
    expect(tapOn(choosing(3), 20).target.ui.phase).toBe('waitForChoice');
  });

  test('arrows, Space and digits choose too', () => {
    expect(choosing().press('left').press('a').target.state.tokens[0]).toEqual([10, 20, 33, 4]);
    expect(choosing().press('4').press('2').target.state.tokens[0]).toEqual([10, 23, 30, 4]);
  });

  test('the view can be switched in the middle of a choice', () => {
    const hands = choosing().press('right');
    hands.target.options = { ...hands.target.options, view: 'matrix' };
    expect(hands.frame().width).toBe(32);
    expect(hands.press('red').target.state.tokens[0]).toEqual([10, 23, 30, 4]);
  });
});

test("on Yellow's turn the die and tokens stand out at 3:1 or better, and words name the seat", () => {
  const contrast = (a, b) => Math.exp(Math.abs(Math.log((luminance(a) + 0.05) / (luminance(b) + 0.05))));
  const [matrix, board] = ['matrix', 'board'].map((view) =>
    underWay([YARD, YARD, [26, 30, 3, 4]], [1], { ...FOUR, view }, 2)
      .press(view === 'board' ? 'a' : 'green')
      .wait(70),
  );
  expect(matrix.target.status).toMatch(/^Yellow rolled 1/);
  const [outline, pip, face, token] = leds(matrix, [
    [16, 4],
    [18, 4],
    [17, 4],
    [8, 9],
  ]);
  expect([outline, token]).toEqual([YELLOW, YELLOW]);
  const spot = spotOf(2, 3);
  const [boardToken, boardPip, boardFace, corner] = leds(board, [
    [spot.x + 3, spot.y + 3],
    [173, 173],
    [180, 173],
    [200, 165],
  ]);
  const pairs = [
    [outline, face],
    [pip, face],
    [token, TRACK_WHITE],
    [token, DIM[2]],
    [boardToken, TRACK_COLOR],
    [boardToken, FELT],
    [boardToken, corner],
    [boardPip, boardFace],
    [boardFace, corner],
  ];
  for (const [index, [a, b]] of pairs.entries())
    expect(contrast(a, b), `pair ${index}`).toBeGreaterThanOrEqual(3);
});
