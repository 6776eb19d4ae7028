// Shows levels as text art, dragging, bouncing with sweep, wrapped text and tunes.
import {
  at,
  atan2,
  type Box,
  type Circle,
  centerOf,
  clamp,
  cos,
  defineGame,
  distance,
  drawScoreBar,
  isHeld,
  isPressed,
  overlaps,
  PALETTE,
  type Point,
  sin,
  sweep,
  tilesOf,
  tune,
  wrap,
} from 'tickcade';

type Ball = Circle & { angle: number; speed: number };
type Hole = { tip: string; walls: Box[]; sand: Box[]; tee: Point; cup: Circle };

function holeFrom(tip: string, art: string): Hole {
  const all = (mark: string): Box[] => tilesOf(art, 24, 4, 24).filter((tile) => tile.mark === mark);
  const cup = { ...centerOf(at(all('O'), 0)), radius: 5 };
  return { tip, walls: all('#'), sand: all(':'), tee: centerOf(at(all('T'), 0)), cup };
}

// # is a wall, : is sand, T is the tee and O is the cup.
const HOLES = [
  holeFrom(
    'Drag back and let go to putt. Or set the aim and power with the arrows, and press Space.',
    `#############
     #...........#
     #.....#.....#
     #.T...#...O.#
     #...........#
     #......:::..#
     #############`,
  ),
  holeFrom(
    'Bounce off a wall to get round the corner. Sand slows the ball down, so keep clear of it.',
    `#############
     #.....::....#
     #...........#
     #...###.....#
     #...#:......#
     #.T.#:....O.#
     #############`,
  ),
  holeFrom(
    'The last hole! Go gently at the end: a ball that is too fast rolls straight over the cup.',
    `#############
     #...#.....:O#
     #...#...#...#
     #.......#...#
     #...#...#:..#
     #T..#::.....#
     #############`,
  ),
];
const MAX_PUTTS = 7;

const teeUp = (level: number): Ball => ({ ...at(HOLES, level).tee, radius: 3, angle: 0, speed: 0 });
const lengthOf = (pull: Point): number => distance(pull, { x: 0, y: 0 });
const clockOf = (angle: number): string => `${wrap(Math.round((angle * 6) / Math.PI) + 2, 12) + 1} o'clock`;

// Moves the ball on by one tick, and tells whether it bounced.
function roll(ball: Ball, { walls, sand, cup }: Hole): boolean {
  const dx = cos(ball.angle) * ball.speed;
  const dy = sin(ball.angle) * ball.speed;
  const hit = sweep(ball, dx, dy, walls);
  ball.x = hit ? hit.x : ball.x + dx;
  ball.y = hit ? hit.y : ball.y + dy;
  // A bounce mirrors the ball's heading about the line that points out of the wall.
  if (hit) ball.angle = 2 * atan2(hit.normalY, hit.normalX) - ball.angle + Math.PI;
  ball.speed = Math.max(0, ball.speed - (sand.some((tile) => overlaps(ball, tile)) ? 0.25 : 0.05));
  if (ball.speed < 2.5 && overlaps(ball, cup)) ball.speed = 0;
  return hit !== undefined;
}

function tryPull(ball: Ball, pull: Point, hole: Hole): Point & { miss: number } {
  const copy = { ...ball, angle: atan2(pull.y, pull.x), speed: lengthOf(pull) / 12 };
  while (copy.speed > 0) roll(copy, hole);
  return { ...pull, miss: distance(copy, hole.cup) };
}

export default defineGame({
  title: 'Mini Golf',
  help: `Sink the ball on three holes. The fewer putts, the more points. You get ${MAX_PUTTS} for each hole.`,
  keys: 'Left and Right aim, Up and Down set the power, Space putts',
  turnBased: true,

  start: () => ({ score: 0, level: 0, putts: 0, power: 4, grab: { x: 0, y: 0 }, ball: teeUp(0) }),

  update(state, { input, sound, win }) {
    const { ball } = state;
    const hole = at(HOLES, state.level);
    if (input.touch.pressed) state.grab = { x: input.touch.x, y: input.touch.y };
    if (ball.speed > 0) {
      if (roll(ball, hole)) sound({ hz: 220, ms: 30, wave: 'triangle' });
      const isSunk = overlaps(ball, hole.cup);
      if (ball.speed > 0 || (!isSunk && state.putts < MAX_PUTTS)) return;
      if (isSunk) state.score += 100 * (MAX_PUTTS + 1 - state.putts);
      sound(tune(isSunk ? 'C5 E5 G5 C6:3' : 'E4 D4 C4:3', 110, { wave: 'triangle' }));
      if (state.level === HOLES.length - 1) return win('Round complete!');
      state.level++;
      state.putts = 0;
      state.ball = teeUp(state.level);
      return;
    }
    if (isHeld(input, 'left', 'right')) ball.angle += isHeld(input, 'left') ? -0.025 : 0.025;
    if (isHeld(input, 'up', 'down')) state.power += isHeld(input, 'up') ? 0.05 : -0.05;
    // A drag may start anywhere, so there is room to pull even beside a wall. A mere tap does nothing.
    const pull = { x: state.grab.x - input.touch.x, y: state.grab.y - input.touch.y };
    const isPulling = (input.touch.held || input.touch.released) && lengthOf(pull) > 6;
    if (isPulling) ball.angle = atan2(pull.y, pull.x);
    state.power = clamp(isPulling ? lengthOf(pull) / 12 : state.power, 0.5, 7);
    if (isPressed(input, 'a') || (isPulling && input.touch.released)) {
      ball.speed = state.power;
      state.putts++;
      sound('G4');
    }
  },

  draw(screen, { score, level, putts, power, ball }, { best, calm, ticks }) {
    const { tip, walls, sand, cup } = at(HOLES, level);
    screen.fillRectangle(4, 24, 312, 168, PALETTE.forest);
    for (const { x, y } of sand) screen.fillRectangle(x, y, 24, 24, PALETTE.sand);
    for (const { x, y } of walls) screen.fillRectangle(x, y, 24, 24, PALETTE.brown);
    for (const { x, y } of walls) screen.shade(x, y + 20, 24, 4, PALETTE.black, 0.25);
    screen.fillCircle(cup.x, cup.y, cup.radius + 1, PALETTE.black);
    screen.drawLine(cup.x, cup.y, cup.x, cup.y - 22, PALETTE.white);
    screen.fillRectangle(cup.x + 1, cup.y - 22, calm ? 10 : 10 + 2 * sin(ticks / 20), 7, PALETTE.scarlet);
    for (let far = 8; ball.speed === 0 && far < 8 + power * 10; far += 6) {
      screen.fillCircle(ball.x + cos(ball.angle) * far, ball.y + sin(ball.angle) * far, 1, PALETTE.yellow);
    }
    screen.fillCircle(ball.x, ball.y, ball.radius + 1, PALETTE.ink);
    screen.fillCircle(ball.x, ball.y, ball.radius, PALETTE.white);
    screen.drawText(tip, 160, 203, PALETTE.mist, { size: 'small', align: 'center', width: 300 });
    drawScoreBar(screen, score, best, `PUTTS ${putts}/${MAX_PUTTS}`);
  },

  describe({ level, putts, ball }) {
    const { cup } = at(HOLES, level);
    const aim = `Cup at ${clockOf(atan2(cup.y - ball.y, cup.x - ball.x))}, aim at ${clockOf(ball.angle)}`;
    return `Hole ${level + 1}, putts: ${putts}. ${ball.speed > 0 ? 'Rolling' : aim}.`;
  },

  bots: {
    // It tries 40 pulls on a copy of the ball, then presses, drags the best one and lets go.
    auto: (random) => {
      let drag: (Point | undefined)[] = [];
      const randomPull = () => ({ x: random.between(-60, 60), y: random.between(-60, 60) });
      return ({ ball, level }) => {
        if (drag.length > 0 || ball.speed > 0) return drag.shift();
        const tries = Array.from({ length: 40 }, () => tryPull(ball, randomPull(), at(HOLES, level)));
        const { x, y } = tries.reduce((best, other) => (other.miss < best.miss ? other : best));
        drag = [...Array.from({ length: 45 }, () => ({ x: 160 - x, y: 120 - y })), undefined];
        return { x: 160, y: 120 };
      };
    },
  },
});
