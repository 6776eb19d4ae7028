// Shows angles, circles, polygons, lists in the state, bursts, thumb controls, options and modes.
import {
  ageBursts,
  amount,
  atan2,
  type Burst,
  type Circle,
  cos,
  defineGame,
  distance,
  drawBursts,
  drawScoreBar,
  fillPolygon,
  isHeld,
  overlaps,
  PALETTE,
  type Point,
  SCORE_BAR_HEIGHT,
  scatter,
  sin,
  toggle,
  wrap,
} from 'tickcade';

type Body = Circle & { dx: number; dy: number };
type Ship = Body & { angle: number; lives: number; shield: number; reload: number };
type State = { score: number; wave: number; ship: Ship; rocks: Body[]; shots: Body[]; bursts: Burst[] };

const TURN = 2 * Math.PI;
// Space starts below the score bar, so that nothing can hide behind it.
const TOP = SCORE_BAR_HEIGHT;

function launch({ x, y }: Point, radius: number, angle: number, speed: number): Body {
  return { x, y, radius, dx: cos(angle) * speed, dy: sin(angle) * speed };
}

function newShip(lives: number): Ship {
  return { x: 160, y: 130, radius: 5, dx: 0, dy: 0, angle: -TURN / 4, lives, shield: 120, reload: 0 };
}

export default defineGame({
  title: 'Rocks',
  help: 'Shoot the rocks before they hit you. Big ones split in two. A ring means that your shield is up.',
  keys: 'Left and Right turn, Up thrusts, Space fires',
  thumbs: ['arrows', { label: 'Fire', button: 'a' }],
  options: { lives: amount('Lives', [3, 5, 1]), fast: toggle('Fast rocks') },
  modes: {
    original: { label: 'Normal', about: 'Three lives, slow rocks.' },
    storm: { label: 'Storm', about: 'One life, fast rocks.', preset: { lives: 1, fast: true } },
  },

  start(_random, { lives }): State {
    return { score: 0, wave: 0, ship: newShip(lives), rocks: [], shots: [], bursts: [] };
  },

  update(state, { input, random, options, sound, lose }) {
    const { ship } = state;
    if (isHeld(input, 'left')) ship.angle -= 0.07;
    if (isHeld(input, 'right')) ship.angle += 0.07;
    const thrust = isHeld(input, 'up') ? 0.07 : 0;
    ship.dx = ship.dx * 0.98 + cos(ship.angle) * thrust;
    ship.dy = ship.dy * 0.98 + sin(ship.angle) * thrust;
    if (ship.shield > 0) ship.shield--;
    if (ship.reload > 0) ship.reload--;
    if (isHeld(input, 'a') && ship.reload === 0) {
      state.shots.push(launch(ship, 2, ship.angle, 5));
      ship.reload = 16;
      sound({ hz: 900, toHz: 300, ms: 80, volume: 0.4 });
    }

    // Shots are dropped before they would wrap round the screen, as all else does.
    state.shots = state.shots.filter(({ x, y }) => x > 5 && x < 315 && y > TOP + 5 && y < 235);
    for (const body of [ship, ...state.rocks, ...state.shots]) {
      body.x = wrap(body.x + body.dx, 320);
      body.y = TOP + wrap(body.y + body.dy - TOP, 240 - TOP);
    }
    state.bursts = ageBursts(state.bursts);

    const speed = (options.fast ? 1 : 0.4) + state.wave / 10;
    const newRock = (place: Point, radius: number) => launch(place, radius, random.fraction() * TURN, speed);
    // Each rock is replaced by a list: itself, its two halves, or nothing.
    state.rocks = state.rocks.flatMap((rock) => {
      const hit = state.shots.find((shot) => overlaps(shot, rock));
      if (!hit) return [rock];
      state.shots = state.shots.filter((shot) => shot !== hit);
      state.score += 10;
      state.bursts.push({ x: rock.x, y: rock.y, color: PALETTE.sand, age: 0 });
      sound({ hz: 1800 / rock.radius, toHz: 50, ms: 150, wave: 'sawtooth' });
      return rock.radius > 6 ? [newRock(rock, rock.radius - 6), newRock(rock, rock.radius - 6)] : [];
    });
    if (state.rocks.length === 0) {
      state.wave++;
      ship.shield = 120;
      for (let i = 0; i <= state.wave; i++) state.rocks.push(newRock({ x: random.below(320), y: TOP }, 18));
      sound('C5 E5 G5');
    }
    if (ship.shield === 0 && state.rocks.some((rock) => overlaps(rock, ship))) {
      state.bursts.push({ x: ship.x, y: ship.y, color: PALETTE.orange, age: 0 });
      state.ship = newShip(ship.lives - 1);
      sound('G3 E3 C3:3');
      if (state.ship.lives === 0) lose();
    }
  },

  draw(screen, { score, ship, rocks, shots, bursts }, { input, best, calm }) {
    for (let i = 0; i < 60; i++) screen.drawPixel(scatter(i) * 320, scatter(i + 60) * 240, PALETTE.fog);
    for (const { x, y, radius } of rocks) {
      screen.fillCircle(x, y, radius, PALETTE.brown);
      screen.fillCircle(x - 1, y - 1, radius - 2, PALETTE.sand);
      screen.fillCircle(x - radius / 3, y - radius / 4, radius / 4, PALETTE.brown);
    }
    for (const shot of shots) screen.fillCircle(shot.x, shot.y, shot.radius, PALETTE.yellow);
    // Each corner is so far from the ship's middle, at so much of a turn from its nose.
    const corner = (turn: number, far: number): Point => ({
      x: ship.x + cos(ship.angle + turn * TURN) * far,
      y: ship.y + sin(ship.angle + turn * TURN) * far,
    });
    if (isHeld(input, 'up'))
      fillPolygon(screen, [corner(0.35, 4), corner(0.5, 14), corner(0.65, 4)], PALETTE.orange);
    fillPolygon(screen, [corner(0, 11), corner(0.38, 9), corner(0.5, 3), corner(0.62, 9)], PALETTE.teal);
    if (ship.shield > 0) screen.drawCircle(ship.x, ship.y, 14, PALETTE.blue);
    if (!calm) drawBursts(screen, bursts);
    drawScoreBar(screen, score, best, `LIVES ${ship.lives}`);
  },

  describe: ({ score, wave, ship, rocks }) =>
    `${score} points. Wave ${wave}, rocks: ${rocks.length}, lives: ${ship.lives}.`,

  bots: {
    auto:
      () =>
      ({ ship, rocks }) => {
        const [rock] = [...rocks].sort((a, b) => distance(a, ship) - distance(b, ship));
        if (!rock) return undefined;
        // Aim at where the nearest rock will be when the shot gets there, and turn the shorter way.
        const flight = distance(rock, ship) / 5;
        const aim = atan2(rock.y + rock.dy * flight - ship.y, rock.x + rock.dx * flight - ship.x);
        const error = wrap(aim - ship.angle + TURN / 2, TURN) - TURN / 2;
        if (Math.abs(error) < 0.07) return 'a';
        return error < 0 ? 'left' : 'right';
      },
  },
});
