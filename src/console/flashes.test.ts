import { MATRIX, Random, Screen, Session } from 'tickcade';
import { describe, expect, test } from 'vitest';
import { games, openConsole } from '../../test/support/console.ts';
import { FlashMeter } from '../../test/support/flash-meter.ts';
import { InputDriver, startPlaying } from '../authoring/input-driver.ts';
import { Play } from '../engine/play.ts';

const LIMIT = 0.25;
const bothWays = (cases) => cases.flatMap((each) => ['wide', 'upright'].map((way) => [way, ...each]));
const modes = Object.values(games).flatMap(({ id, modes }) => Object.keys(modes).map((mode) => [id, mode]));

/** The worst general and red shares over some ticks. `act` runs before each. A menu may turn the screen. */
function measure(hands, ticks, act = () => {}) {
  const worst = [0, 0];
  let screen = new Screen(1, 1);
  let meters = [];
  for (let tick = 0; tick < ticks; tick++) {
    act(tick);
    const { device } = hands.wait().target;
    if (device.width !== screen.width) {
      screen = new Screen(device.width, device.height);
      meters = ['general', 'red'].map((kind) => new FlashMeter(device, kind));
    }
    hands.target.draw(screen);
    for (const [index, meter] of meters.entries()) {
      meter.add(screen);
      worst[index] = Math.max(worst[index], meter.worst);
    }
  }
  return worst;
}

function driving(session, way) {
  return new InputDriver(Object.assign(new Play(session), { isUpright: way === 'upright' }));
}

const expectSafe = (shares) => expect(Math.max(...shares)).toBeLessThan(LIMIT);

describe('the meter', () => {
  /** A real game with a strobe planted on it. */
  function planted(side, [on, off], phaseTicks, id = 'snake') {
    const { target: play } = startPlaying(games[id]);
    let ticks = 0;
    const draw = (screen) => {
      play.draw(screen);
      screen.fillRectangle(4, 4, side, side, Math.floor(ticks++ / phaseTicks) % 2 ? on : off);
    };
    return measure(
      new InputDriver({ device: play.device, tick: (input) => play.tick(input), draw }),
      120,
    ).map((share) => share > LIMIT);
  }

  test('fails a strobe that is large, bright and fast, and passes one that is not all three', () => {
    expect(planted(48, [0xffffff, 0], 8)).toEqual([true, false]);
    expect(planted(44, [0xffffff, 0], 8)).toEqual([false, false]);
    expect(planted(99, [0xffffff, 0], 10)).toEqual([false, false]);
    expect(planted(99, [0x505050, 0], 8)).toEqual([false, false]);
    expect(planted(5, [0xffffff, 0], 8, 'ludo')).toEqual([true, false]);
  });

  test('fails a red strobe of even brightness', () => {
    expect(planted(99, [0xff0000, 0x7f7f7f], 8)).toEqual([false, true]);
  });
});

describe.each(bothWays(modes))('%s: %s, %s', (way, id, mode) => {
  test('is under the thresholds when played well', () => {
    const session = new Session(games[id], { seed: 3, options: { mode }, bot: 'auto' });
    // Far enough in for Simon's quickest steps, a long snake, and Dino's top speed and nightfall.
    session.run({ simon: mode === 'reverse' ? 21 : 91, snake: 500, bricks: 1500, dino: 8300, ludo: 150 }[id]);
    expectSafe(measure(driving(session, way), 480));
  });

  test('is under them from the intro on, for a player who mashes', () => {
    const { shell, hands } = openConsole(id, {
      options: { mode },
      intro: true,
      isUpright: way === 'upright',
    });
    const random = Random.fromSeed(2);
    const buttons = shell.device === MATRIX ? ['green', 'red'] : ['a', 'up', 'down', 'left', 'right'];
    const shares = measure(hands, 520, (tick) => {
      if (tick === 110) shell.start();
      const button = random.pick(buttons);
      if (tick > 110 && tick % 4 === 0 && (shell.phase === 'playing' || shell.isGuarded))
        hands.hold(button).release(button);
    });
    expectSafe(shares);
  });
});

test.each(bothWays([['simon'], ['snake'], ['bricks'], ['dino']]))(
  '%s: %s is under them as the game ends and its menu appears',
  (way, id) => {
    const { shell, hands } = openConsole(id, { options: { mode: 'original' }, isUpright: way === 'upright' });
    shell.start();
    hands.press('a');
    while (shell.play.session.outcome === 'playing') hands.press('left').wait(2);
    expectSafe(measure(hands, 180, (tick) => tick % 4 === 0 && hands.touch(160, 30).lift()));
    expect(shell.phase).toBe('over');
  },
);

test.each(
  bothWays([
    [[0], 4],
    [[0], 14],
    [[0, 1], 4],
    [[0, 3], 7],
    [[0, 1, 2, 3], 3],
  ]),
)('%s: Simon is under them when pads %j are mashed every %i ticks, and all are right', (way, pads, ticks) => {
  const session = new Session(games.simon, { seed: 1 });
  session.state.sequence = Array.from({ length: 90 }, (_, step) => pads[step % pads.length]);
  const hands = driving(session, way);
  hands.waitFor(() => hands.target.ui.phase === 'listen');
  const press = (button) => hands.hold(button).release(button);
  expectSafe(
    measure(
      hands,
      240,
      (tick) => tick % ticks === 0 && press(String(pads[(tick / ticks) % pads.length] + 1)),
    ),
  );
  expect(session.state.entered).toBeGreaterThan(15);
});

test.each(
  ['matrix', 'board', 'upright board'].flatMap((view) =>
    ['original', 'brisk', 'instant'].map((pace) => [view, pace]),
  ),
)('Ludo on the %s at the %s pace is under them when four people mash', (view, pace) => {
  const hands = startPlaying(games.ludo, {
    options: { view: view.split(' ').at(-1), pace, player3: 'person', player4: 'person', tries: 'never' },
  });
  hands.target.isUpright = view === 'upright board';
  const buttons = view === 'matrix' ? ['red', 'green'] : ['a', 'a'];
  hands.press(buttons[0]);
  expectSafe(
    measure(
      hands,
      view === 'matrix' ? 6000 : 400,
      (tick) => tick % 2 === 0 && hands.hold(buttons[(tick / 2) % 2]).release(buttons[(tick / 2) % 2]),
    ),
  );
  expect(hands.target.session.actionCount).toBeGreaterThan(15);
});
