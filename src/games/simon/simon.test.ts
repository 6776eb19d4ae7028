import { Session, TOUCHSCREEN } from 'tickcade';
import { expect, test } from 'vitest';
import { InputDriver, startPlaying } from '../../authoring/input-driver.ts';
import { Play } from '../../engine/play.ts';
import simon from './game.ts';
import { padBoxes } from './pads.ts';
import { expectedPad } from './rules.ts';

const PADS = padBoxes(TOUCHSCREEN);
const listening = (hands) => hands.waitFor(() => hands.target.ui.phase === 'listen');
const tapPad = (hands, pad) => hands.tap(PADS[pad].x + 70, PADS[pad].y + 50);

/** What the pads look like in each tick of one playback, as runs of [lit pad or -1, ticks]. */
function watch(hands) {
  const runs = [];
  while (hands.target.ui.phase !== 'listen') {
    const frame = hands.wait().frame();
    const lit = PADS.flatMap(({ x, y }, pad) => {
      const color = frame.getPixel(x + 76, y + 12);
      return Math.max(color >> 16, (color >> 8) & 255, color & 255) > 190 ? [pad] : [];
    });
    expect(lit.length).toBeLessThanOrEqual(1);
    if (runs.at(-1)?.[0] === (lit[0] ?? -1)) runs.at(-1)[1]++;
    else runs.push([lit[0] ?? -1, 1]);
  }
  return runs;
}

function withSequence(sequence, options = {}, entered = 0) {
  const session = new Session(simon, { seed: 1, options });
  Object.assign(session.state, { sequence, entered });
  return new InputDriver(new Play(session));
}

test.each([
  ['easy', 3],
  ['hard', 6],
])('%s shows %i fresh steps a round, and each round scores 10', (level, length) => {
  const hands = startPlaying(simon, { options: { level } });
  const shown = new Set();
  for (let round = 1; round <= 4; round++) {
    hands.wait(20);
    const pads = watch(hands)
      .map(([pad]) => pad)
      .filter((pad) => pad >= 0);
    expect(pads).toHaveLength(length);
    shown.add(String(pads));
    for (const pad of pads) tapPad(hands, pad);
    expect(hands.target.session.score).toBe(10 * round);
  }
  expect(shown.size).toBeGreaterThan(2);
});

test('a step lasts 420 ms with a 50 ms gap, after 800 ms, and a repeated pad is plainly two flashes', () => {
  expect(watch(withSequence([2, 0, 0]))).toEqual([
    [-1, 47],
    [2, 25],
    [-1, 3],
    [0, 21],
    [-1, 7],
    [0, 25],
    [-1, 1],
  ]);
});

test.each([
  [5, 25],
  [6, 19],
  [13, 19],
  [14, 18],
])('a growing sequence of %i lights each step for %i ticks', (length, ticks) => {
  const sequence = Array.from({ length }, (_, step) => step % 4);
  expect(watch(withSequence(sequence, { mode: 'classic' }))[1]).toEqual([0, ticks]);
});

test('the pads have the pitches of the toy', () => {
  const hands = withSequence([0, 1, 2, 3]);
  listening(hands);
  expect(hands.tones.map(({ hz }) => hz)).toEqual([310, 209, 415, 252]);
});

test('a pad pressed during playback is not lit and not counted', () => {
  const hands = withSequence([1, 2, 1]).wait(50);
  hands.hold('1').touch(20, 20);
  expect(watch(hands).map(([pad]) => pad)).not.toContain(0);
  expect(hands.wait(10).target.session.actionCount).toBe(0);
});

test('a touch in a gap or on the hub does nothing, and the original has no time limit', () => {
  const hands = startPlaying(simon);
  listening(hands);
  hands.tap(160, 30).tap(30, 120).tap(140, 100).tap(1, 1).wait(3600);
  expect(hands.target.session.actionCount).toBe(0);
});

test('the first wrong pad ends the game, buzzes, and shows the right one', () => {
  const hands = withSequence([3, 3, 3]);
  listening(hands);
  hands.press('down').press('1');
  expect([hands.target.session.outcome, hands.tones.at(-1).hz]).toEqual(['lost', 42]);
  expect(hands.wait(40).target.ui.light).toMatchObject({ pad: 3, glows: true });
});

test('each press has 3 seconds, unless that is switched off', () => {
  const [timed, untimed] = [true, false].map((on) => withSequence([0, 1], { mode: 'classic', timed: on }));
  for (const hands of [timed, untimed]) {
    listening(hands);
    expect(hands.wait(170).press('1').wait(170).target.session.outcome).toBe('playing');
  }
  expect([timed, untimed].map((hands) => hands.wait(10).target.session.outcome)).toEqual(['lost', 'playing']);
});

test.each([8, 14, 20, 31])('classic grows one sequence to a goal of %i', (goal) => {
  const session = new Session(simon, { seed: goal, options: { mode: 'classic', goal } });
  for (let round = 1; round <= goal; round++) {
    const sequence = [...session.state.sequence];
    expect(sequence).toHaveLength(round);
    for (const pad of sequence) session.act(pad);
    expect(session.state.sequence.slice(0, round)).toEqual(sequence);
  }
  expect([session.outcome, session.score]).toEqual(['won', goal * 10]);
});

test('endless goes on past 31, and reverse wants the last pad first', () => {
  expect(
    new Session(simon, { seed: 1, options: { mode: 'classic', goal: 'endless' }, bot: 'auto' }).run(1000)
      .outcome,
  ).toBe('playing');
  expect(expectedPad(withSequence([0, 1, 2], { mode: 'reverse' }).target.state)).toBe(2);
});

test.each([
  ['classic', [2, 3]],
  ['reverse', [0, 1]],
])('%s, taken up in mid-round, shows what is still to be pressed', (mode, pads) => {
  expect(
    watch(withSequence([0, 1, 2, 3], { mode }, 2))
      .map(([pad]) => pad)
      .filter((pad) => pad >= 0),
  ).toEqual(pads);
});

test.each([1, 2, 4, 6])('a right answer begun %i ticks before the last flash ends counts', (early) => {
  const length = listening(withSequence([2, 0]));
  const hands = withSequence([2, 0]).wait(length - early);
  tapPad(hands, 2).wait(20);
  tapPad(hands, 0).wait(20);
  expect([hands.target.session.outcome, hands.target.state.rounds]).toEqual(['playing', 1]);
});

test('a wrong pad during the last flash is ignored', () => {
  const hands = withSequence([2, 0]).wait(listening(withSequence([2, 0])) - 4);
  expect(tapPad(hands, 1).wait(20).target.session.actionCount).toBe(0);
});
