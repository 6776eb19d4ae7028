import { Random, Session } from 'tickcade';
import { describe, expect, test } from 'vitest';
import { InputDriver, startPlaying } from '../../authoring/input-driver.ts';
import { Play } from '../../engine/play.ts';
import { brickBox, CEILING, LAYOUTS, paddleBox, RADIUS, UNBREAKABLE } from './field.ts';
import bricks from './game.ts';
import { marksOf, TOUR } from './levels.ts';
import { aimAt, FIRE, LEFT, RIGHT, SERVE_LEFT, WAIT } from './rules.ts';

const DIAGONAL = Math.SQRT1_2;
const ARCADE = { mode: 'arcade', capsules: false };
const degreesOffVertical = ({ dx }) => (Math.asin(Math.abs(dx)) * 180) / Math.PI;

/** A game with one ball in flight. */
function flying(ball, changes = {}, options = {}) {
  const session = new Session(bricks, { seed: 1, options });
  Object.assign(session.state, { serving: false, balls: [{ held: null, idle: 0, ...ball }], ...changes });
  return session;
}

function wallOf(places, hits = 1) {
  const wall = Array(11 * 10).fill(0);
  for (const index of places) wall[index] = hits;
  return { bricks: wall, bricksLeft: 99 };
}

function tick(session, count = 1, action = WAIT) {
  const events = [];
  for (let done = 0; done < count && session.outcome === 'playing'; done++)
    session.act(action, (event) => events.push(event.type));
  return events;
}

/** What is wrong with where the balls are, if anything. */
function faultOf(state) {
  const paddle = paddleBox(state);
  if (paddle.x < 0 || paddle.x + paddle.width > 320) return 'paddle off the screen';
  for (const ball of state.balls) {
    const reach = RADIUS - 1e-6;
    const isInside = ({ x, y, width, height }) =>
      ball.x + reach > x && ball.x - reach < x + width && ball.y + reach > y && ball.y - reach < y + height;
    if (
      !(
        ball.x >= reach &&
        ball.x <= 320 - reach &&
        ball.y >= CEILING + reach &&
        ball.y <= LAYOUTS[state.paddle].floor - reach
      )
    )
      return 'out of the field';
    if (isInside(paddle)) return 'inside the paddle';
    if (ball.y < 140 && state.bricks.some((hits, index) => hits !== 0 && isInside(brickBox(index))))
      return 'inside a brick';
    const angle = degreesOffVertical(ball);
    if (angle < 10 || angle > 70 || Math.abs(Math.hypot(ball.dx, ball.dy) - 1) > 1e-9)
      return `heading ${angle}`;
  }
}

describe('original', () => {
  test('has 22 bricks of 29 by 10 in two rows, a 60 by 6 paddle, and a ball that waits', () => {
    const { state, session } = startPlaying(bricks).wait(200).target;
    expect(state.bricks).toEqual(Array(22).fill(1));
    expect([brickBox(0), brickBox(21)]).toEqual([
      { x: 0, y: 34, width: 29, height: 10 },
      { x: 290, y: 44, width: 29, height: 10 },
    ]);
    expect(paddleBox(state)).toMatchObject({ width: 60, height: 6 });
    expect(session.actionCount).toBe(0);
  });

  test.each([
    [159, -70],
    [160, 70],
  ])('a first touch at x = %i sends the ball %i px across and 70 up in a second', (x, across) => {
    const hands = startPlaying(bricks);
    const [ball] = hands.target.state.balls;
    const start = { ...ball };
    hands.tap(x, 100).wait(58);
    expect(ball.x - start.x).toBeCloseTo(across);
    expect(ball.y - start.y).toBeCloseTo(-70);
  });

  test('a box moves the paddle 20 px a tap and every 100 ms while held, as play goes on, up to the edge', () => {
    const hands = startPlaying(bricks).tap(10, 100);
    const { state } = hands.target;
    expect(hands.tap(250, 220).tap(250, 220).tap(50, 220).target.state.paddleX).toBe(180);
    const { y } = state.balls[0];
    expect(hands.touch(50, 220).wait(13).target.state.paddleX).toBe(120);
    expect(state.balls[0].y).toBeLessThan(y - 10);
    expect(paddleBox(hands.wait(60).target.state).x).toBe(0);
  });

  test('a lost ball ends the game, and a cleared wall wins it with 22', () => {
    const missed = flying({ x: 20, y: 180, dx: DIAGONAL, dy: DIAGONAL });
    tick(missed, 30);
    expect(missed.outcome).toBe('lost');
    for (let seed = 1; seed <= 20; seed++) {
      const session = new Session(bricks, { seed, bot: 'auto' }).run(100_000);
      expect([session.outcome, session.score]).toEqual(['won', 22]);
    }
  });
});

describe('collisions', () => {
  // Brick 38 covers x 145 to 174 and y 64 to 74.
  test.each([
    ['bottom', { x: 158, y: 78, dx: DIAGONAL, dy: -DIAGONAL }, [1, 1]],
    ['top', { x: 158, y: 60, dx: DIAGONAL, dy: DIAGONAL }, [1, -1]],
    ['left', { x: 141, y: 69, dx: DIAGONAL, dy: DIAGONAL }, [-1, 1]],
    ['right', { x: 178, y: 69, dx: -DIAGONAL, dy: DIAGONAL }, [1, 1]],
    ['exact corner', { x: 141, y: 78, dx: DIAGONAL, dy: -DIAGONAL }, [-1, 1]],
  ])('a brick bounces on its %s', (_, ball, signs) => {
    const session = flying(ball, wallOf([38]));
    expect(tick(session, 3)).toEqual(['brick']);
    expect(session.state.balls.map(({ dx, dy }) => [Math.sign(dx), Math.sign(dy)])).toEqual([signs]);
  });

  test("the field's exact corner flips both directions once", () => {
    const session = flying({ x: 4, y: CEILING + 4, dx: -DIAGONAL, dy: -DIAGONAL });
    tick(session, 2);
    expect(session.state.balls[0]).toMatchObject({ dx: DIAGONAL, dy: DIAGONAL });
    expect(faultOf(session.state)).toBeUndefined();
  });

  const FAST = { speed: 44 * 60 };
  test.each([
    ['a brick', 140, [16]],
    ['a seam', 125, [15]],
    ['a seam, touching a corner', 122, [15]],
  ])('44 px a tick at %s bounces at first contact, and nothing behind breaks', (_, x, broken) => {
    const session = flying({ x, y: 77, dx: DIAGONAL, dy: -DIAGONAL }, FAST);
    tick(session);
    const gone = session.state.bricks.flatMap((hits, index) => (hits ? [] : [index]));
    expect(gone).toEqual(broken);
    expect(session.state.balls[0].dx).toBe(DIAGONAL);
    expect(session.state.balls[0].y).toBeCloseTo(57 + 44 * DIAGONAL - 20);
  });

  test('44 px a tick at the paddle bounces', () => {
    const session = flying({ x: 150, y: 180, dx: DIAGONAL, dy: DIAGONAL }, FAST);
    expect(tick(session)).toEqual(['paddle']);
    expect(session.state.balls[0].y).toBeLessThan(180);
  });

  test('a paddle that slides into the ball pushes it out once, never inside and never through a wall', () => {
    for (let paddleX = 30; paddleX <= 90; paddleX += 10) {
      for (let x = RADIUS; x <= paddleX - 33; x++) {
        for (let y = 186; y <= 196; y++) {
          const session = flying({ x, y, dx: DIAGONAL, dy: DIAGONAL }, { paddleX, aim: paddleX });
          const events = [...tick(session, 1, LEFT)];
          const fault = faultOf(session.state);
          events.push(...tick(session, 4));
          if (fault || events.filter((type) => type === 'paddle').length > 1)
            expect.fail(`${fault} ${events} from ${[paddleX, x, y]}`);
        }
      }
    }
    const pushed = flying({ x: 112, y: 191, dx: DIAGONAL, dy: DIAGONAL });
    tick(pushed, 1, LEFT);
    expect(pushed.state.balls[0].dx).toBe(-DIAGONAL);
  });

  test('a million random ticks show no ball inside a solid, out of the field or stuck', () => {
    const random = Random.fromSeed(11);
    let ticks = 0;
    let longestIdle = 0;
    while (ticks < 1_000_000) {
      const options = Object.fromEntries(
        Object.entries(bricks.options).map(([name, { values }]) => [name, random.pick(values)]),
      );
      if (random.below(3) > 0) Object.assign(options, { paddle: 'follows', bounce: 'aimed', capsules: true });
      const session = new Session(bricks, { seed: ticks, options, bot: 'auto' });
      const { state } = session;
      for (let played = 0; played < 6000 && session.outcome === 'playing'; played++, ticks++) {
        const wild = random.pick([LEFT, RIGHT, FIRE, SERVE_LEFT, aimAt(random.below(321))]);
        const before = state.balls.map((ball) => [ball, ball.x, ball.y]);
        session.act(random.below(12) === 0 && session.allows(wild) ? wild : session.handed());
        const isStuck = before.some(
          ([ball, x, y]) => ball.held === null && state.balls.includes(ball) && ball.x === x && ball.y === y,
        );
        const fault = isStuck && session.outcome === 'playing' ? 'stuck' : faultOf(state);
        if (fault) expect.fail(`${fault}: ${JSON.stringify(session.snapshot())}`);
        if (options.bounce === 'aimed')
          for (const ball of state.balls) longestIdle = Math.max(longestIdle, ball.idle);
      }
    }
    expect(longestIdle).toBeLessThanOrEqual(600);
  });
});

describe('arcade', () => {
  test.each(TOUR)('the automatic paddle clears the level %s', (level) => {
    expect(marksOf(level)).toMatch(/^([.roygtbvpw23#]{11})+$/);
    for (const capsules of [false, true]) {
      const session = new Session(bricks, {
        seed: 1,
        options: { mode: 'arcade', level, capsules },
        bot: 'auto',
      });
      while (session.state.level === level && session.outcome === 'playing' && session.actionCount < 36_000)
        session.run(1);
      expect(session.state.level !== level || session.outcome === 'won').toBe(true);
    }
  });

  test('the whole tour can be won, at speeds from 135 to 230', () => {
    const session = new Session(bricks, { seed: 2, options: ARCADE, bot: 'auto' });
    const speeds = new Set([session.state.speed]);
    while (session.run(1).outcome === 'playing') speeds.add(session.state.speed);
    expect([session.outcome, Math.min(...speeds), Math.max(...speeds)]).toEqual(['won', 135, 230]);
  });

  test('the tour can be won with a mirror bounce too, which would otherwise loop', () => {
    for (const seed of [8, 9, 10]) {
      expect(
        new Session(bricks, { seed, options: { ...ARCADE, bounce: 'mirror' }, bot: 'auto' }).run(400_000)
          .outcome,
      ).toBe('won');
    }
  });

  test('there are three lives', () => {
    const session = new Session(bricks, { seed: 1, options: ARCADE });
    const lives = [];
    while (session.outcome === 'playing') {
      session.act(FIRE);
      Object.assign(session.state.balls[0], { x: 10, y: 236, dy: 0.9 });
      session.act(WAIT);
      lives.push(session.state.lives);
    }
    expect(lives).toEqual([2, 1, 0]);
  });

  test('where the ball meets the paddle sets its angle', () => {
    const sideways = [-24, -8, 8, 24].map((offset) => {
      const session = flying({ x: 160 + offset, y: 212.9, dx: 0.2, dy: Math.sqrt(0.96) }, {}, ARCADE);
      tick(session);
      return Math.round(10 * session.state.balls[0].dx);
    });
    expect(sideways).toEqual([-9, -4, 4, 9]);
  });

  test.each([
    ['exactly vertical', { x: 160, y: 200, dx: 0, dy: 1 }],
    ['vertical at the ceiling', { x: 9, y: 28, dx: 0, dy: -1 }],
    ['nearly level', { x: 310, y: 150, dx: Math.sqrt(0.9999), dy: 0.01 }],
  ])('a ball that is %s leaves within the angle limits at the same speed', (_, ball) => {
    const session = flying(ball, { speed: 230 }, ARCADE);
    expect(tick(session, 5)).toHaveLength(1);
    expect([faultOf(session.state), session.state.speed]).toEqual([undefined, 230]);
  });

  test('tough bricks take their hits, and unbreakable ones never break', () => {
    for (const [hits, after] of [
      [3, 2],
      [UNBREAKABLE, UNBREAKABLE],
    ]) {
      const session = flying({ x: 158, y: 78, dx: DIAGONAL, dy: -DIAGONAL }, wallOf([38], hits), ARCADE);
      tick(session, 3);
      expect(session.state.bricks[38]).toBe(after);
    }
  });

  test('a ball that loops between unbreakable bricks is freed within 10 s', () => {
    // A steel box with a gap in its floor, and a closed path inside it that misses the gap.
    const steel = [37, 38, 92, ...[4, 5, 6, 7, 8].flatMap((row) => [row * 11 + 3, row * 11 + 6])];
    const escapes = (bounce, x) => {
      const ball = { x, y: 111, dx: 52 / Math.hypot(52, 34), dy: -34 / Math.hypot(52, 34) };
      const session = flying(ball, wallOf(steel, UNBREAKABLE), { ...ARCADE, bounce, level: 'wall' });
      return Array.from({ length: 600 }, () => tick(session) && session.state.balls[0].y).some(
        (y) => y > 130,
      );
    };
    for (let x = 122; x < 140; x++)
      expect([escapes('mirror', x), escapes('aimed', x)]).toEqual([false, true]);
  });

  test('the paddle follows a finger or a hovering mouse, and lifting serves', () => {
    const hands = startPlaying(bricks, { options: ARCADE });
    const { state } = hands.target;
    expect(hands.move(250, 100).wait(8).target.state.paddleX).toBe(250);
    expect(hands.touch(70, 230).wait(12).target.state).toMatchObject({ paddleX: 70, serving: true });
    expect(hands.lift().wait().target.state.serving).toBe(false);
    hands.hold('right').wait(20).release('right').wait(5);
    expect(state.paddleX).toBeGreaterThan(150);
  });
});

describe('capsules', () => {
  function caught(kind, ball = { x: 160, y: 150, dx: 0.6, dy: -0.8 }) {
    const session = flying(ball, { speed: 200, capsules: [{ kind, x: 160, y: 210 }] }, ARCADE);
    tick(session);
    return session;
  }

  test('wide, slow, three balls and extra life', () => {
    expect(paddleBox(caught('wide').state).width).toBe(76);
    expect(caught('slow').state.speed).toBe(140);
    expect(new Set(caught('triple').state.balls.map(({ dx }) => dx)).size).toBe(3);
    expect(caught('life').state.lives).toBe(4);
  });

  test('catch holds the ball until it is let go, or the power runs out', () => {
    const session = caught('catch', { x: 160, y: 205, dx: 0.6, dy: 0.8 });
    tick(session, 10);
    tick(session, 50, aimAt(100));
    expect(session.state.balls[0]).toMatchObject({ y: 213, x: 100 + session.state.balls[0].held });
    expect(tick(session, 841)).toEqual(['served']);
  });

  test('the laser breaks the first brick in its way', () => {
    const session = caught('laser', { x: 20, y: 200, dx: 0.2, dy: -Math.sqrt(0.96) });
    const { bricksLeft } = session.state;
    tick(session, 1, FIRE);
    expect(session.allows(FIRE)).toBe(false);
    tick(session, 26);
    expect(session.state).toMatchObject({ bricksLeft: bricksLeft - 2, bolts: [] });
  });

  test('a held finger both steers and fires', () => {
    const hands = new InputDriver(new Play(caught('laser'))).touch(60, 230).wait(10);
    expect([hands.target.state.paddleX, hands.target.state.bolts.length]).toEqual([60, 2]);
  });
});

test('the status says how to let a caught ball go, and has no ball in play once the game is lost', () => {
  const caught = flying({ x: 160, y: 180, dx: 0.6, dy: -0.8, held: 0 }, { power: 'catch' });
  expect(new Play(caught).status).toContain('Tap or press Space to let the ball go.');
  const lost = flying({ x: 10, y: 230, dx: 0.1, dy: 0.99 });
  tick(lost, 100);
  expect([lost.outcome, new Play(lost).status]).toEqual(['lost', expect.not.stringContaining('in play')]);
});

test('a drag below the screen pushes the paddle from where it is, and turns back at once from a wall', () => {
  const hands = startPlaying(bricks, { options: ARCADE });
  const paddleAfter = (x) => hands.move(x, 400).wait(30).target.state.paddleX;
  hands.touch(30, 400).wait();
  expect([30, 50, 300, 290].map(paddleAfter)).toEqual([160, 200, 296, 276]);
});
