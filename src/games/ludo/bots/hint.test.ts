import { PALETTE, Session, wrapText } from 'tickcade';
import { describe, expect, test } from 'vitest';
import { setTokens, underWay } from '../../../../test/support/ludo-table.ts';
import ludo from '../game.ts';
import { ORIGINAL_RULES } from '../options.ts';
import { choices, roll, startState } from '../rules.ts';
import { progressOf } from '../track.ts';
import { hintFor, REASONS, reasonFor } from './hint.ts';

const HOME = [46, 47, 48];

/** Red has rolled, in a game against Blue, who enters at 15. */
function rolled(red, blue, die, houseRules = {}) {
  const state = startState(['person', 'person', 'nobody', 'nobody'], { ...ORIGINAL_RULES, ...houseRules });
  setTokens(state, [red, blue]);
  roll(state, die);
  return state;
}

test.each([
  ['captures', [10, 30, 3, 4], [33, ...HOME], 3, 1],
  ['capturesFurthest', [20, 30, 3, 4], [23, 33, 47, 48], 3, 1],
  ['reachesLane', [10, 43, 3, 4], [20, ...HOME], 3, 1],
  ['escapes', [10, 30, 3, 4], [26, ...HOME], 3, 1],
  ['savesFurthest', [29, 30, 3, 4], [25, ...HOME], 3, 1],
  ['staysSafe', [10, 24, 3, 4], [26, ...HOME], 3, 0],
  ['exposesFewest', [25, 27, 3, 4], [26, ...HOME], 3, 1],
  ['takesAim', [8, 20, 3, 4], [28, ...HOME], 3, 1],
  ['movesUp', [8, 45, 3, 4], [28, ...HOME], 3, 1],
  ['leads', [8, 38, 3, 4], [28, ...HOME], 3, 1],
  ['trails', [8, 38, 47, 48], [28, ...HOME], 3, 0],
  ['bestChance', [8, 12, 38, 48], [28, ...HOME], 3, 1],
])('the reason %s', (reason, red, blue, die, token) => {
  const state = rolled(red, blue, die);
  const others = choices(state).filter((move) => move.token !== token);
  expect(reasonFor(state, token)).toBe(reason);
  expect(others.map((move) => reasonFor(state, move.token))).not.toContain(reason);
});

test('a rival is no threat if it turns into its lane first, or must clear its entry', () => {
  expect(reasonFor(rolled([16, 38, 47, 48], [12, ...HOME], 5), 0)).toBe('trails');
  expect(reasonFor(rolled([30, 38, 47, 48], [26, 15, 3, 4], 3), 0)).toBe('trails');
});

test('a reason that ranks the token is true of the whole board', () => {
  const checked = { leads: 0, trails: 0 };
  for (let seed = 100; seed < 130; seed++) {
    const session = new Session(ludo, { seed, options: { mode: 'table' }, bot: 'professor' });
    while (session.run(1).outcome === 'playing') {
      const { state } = session;
      for (const { token, to } of state.die ? choices(state) : []) {
        const reason = reasonFor(state, token);
        const own = state.tokens[state.player].map((position) => progressOf(state.player, position));
        const others = own.filter((_, other) => other !== token);
        if (reason === 'trails') expect(Math.min(...others)).toBeGreaterThan(progressOf(state.player, to));
        else if (reason === 'leads') expect(Math.max(...own.filter((place) => place < 45))).toBe(own[token]);
        else continue;
        checked[reason]++;
      }
    }
  }
  expect(Math.min(checked.leads, checked.trails)).toBeGreaterThan(20);
});

test('every reason fits the panel', () => {
  for (const { brief } of Object.values(REASONS)) expect(wrapText(brief, 71, 'small').length).toBeLessThan(4);
});

test("a hint is the Champion's own move, and leaves the game as it was", () => {
  const session = new Session(ludo, { seed: 5, options: { mode: 'table' }, bot: 'champion' });
  let hints = 0;
  while (session.run(1).outcome === 'playing') {
    if (session.state.die === 0 || session.state.player !== 0) continue;
    const before = session.snapshot();
    expect([hintFor(session.state).token, session.snapshot()]).toEqual([session.handed(), before]);
    hints++;
  }
  expect(hints).toBeGreaterThan(10);
});

describe.each([
  ['board', 'a', 'right', 'a'],
  ['matrix', 'green', 'green', 'red'],
])('on the %s', (view, rollButton, nextButton, moveButton) => {
  const ADVICE = 'Hint: move token 2, because it captures a rival.';
  const start = (options = {}) =>
    underWay(
      [
        [10, 30, 3, 4],
        [33, ...HOME],
      ],
      [3, 1, 1],
      { view, ...options },
    );
  const choosing = (options) => start(options).press(rollButton).wait(60);
  const besideBoard = (hands) => {
    const frame = hands.frame();
    const [left, top, height] = view === 'board' ? [240, 134, 50] : [16, 7, 7];
    return Array.from({ length: height * 8 }, (_, index) =>
      frame.getPixel(left + (index % 8), top + (index >> 3)),
    );
  };

  test('a hint offers the token, says why, and waits', () => {
    const hands = choosing();
    const before = besideBoard(hands);
    const { ui, status, announcement, session } = hands.press('hint').wait(200).target;
    expect([ui.offered, session.actionCount]).toEqual([1, 2]);
    expect([status, announcement]).toEqual([
      expect.stringContaining(ADVICE),
      expect.stringContaining(ADVICE),
    ]);
    expect(besideBoard(hands)).not.toEqual(before);
    expect(hands.press(moveButton).target.state.tokens[0]).toEqual([10, 33, 3, 4]);
    expect(hands.target.status).not.toContain('Hint');
  });

  test('a person may choose otherwise, and is not read the hint again', () => {
    const hands = choosing().press('hint').press(nextButton);
    expect(hands.target.announcement).not.toContain('Hint');
    expect(hands.press(moveButton).target.state.tokens[0]).toEqual([13, 30, 3, 4]);
  });

  test('asked while the die rolls, it waits for the die', () => {
    const hands = start().press(rollButton).press('hint');
    expect([hands.target.ui.phase, hands.target.status]).toEqual([
      'rollDie',
      expect.not.stringContaining('Hint'),
    ]);
    expect([hands.wait(60).target.ui.offered, hands.target.status]).toEqual([
      1,
      expect.stringContaining(ADVICE),
    ]);
  });

  test('before the roll it says to roll, and does not', () => {
    const hands = start().press('hint').wait(300);
    expect(hands.target.announcement).toMatch(/^Hint: roll first\./);
    expect(hands.target.session.actionCount).toBe(1);
    expect(hands.press(rollButton).target.status).not.toContain('Hint');
  });

  test("on a computer's turn it says that there is no choice, and hurries nothing", () => {
    const hands = choosing({ player2: 'student' }).wait(20).press(moveButton);
    hands.waitFor(() => hands.target.ui.automatic && hands.target.ui.phase === 'rollDie');
    expect(hands.press('hint').target.announcement).toBe('Hint: there is no move to choose now.');
    expect(hands.target.ui.phase).toBe('rollDie');
  });
});

test('on the matrix the reason scrolls past, clear of the board, and goes when another token is offered', () => {
  const hands = underWay(
    [
      [10, 30, 3, 4],
      [33, ...HOME],
    ],
    [3],
  )
    .press('green')
    .wait(60);
  const columns = () => {
    const frame = hands.frame();
    const lit = (x) => Array.from({ length: 16 }, (_, y) => frame.getPixel(x, y)).includes(PALETTE.teal);
    return Array.from({ length: 32 }, (_, x) => x).filter(lit);
  };
  hands.press('hint');
  const seen = new Set(Array.from({ length: 100 }, () => hands.wait() && columns()).flat());
  expect([Math.min(...seen), Math.max(...seen)]).toEqual([16, 31]);
  hands.press('green');
  expect(columns()).toEqual([]);
});
