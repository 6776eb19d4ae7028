// Shows the LED matrix: 32 by 16 lights, a green button and a red one.
import { at, clamp, defineGame, isHeld, mix, PALETTE, type Random, sin, sprite } from 'tickcade';

// One column of the cave. It is open from `top` to `bottom`, and may hold a gem at some height.
type Column = { top: number; bottom: number; gem: number | null };
type State = { score: number; y: number; distance: number; scroll: number; slope: number; columns: Column[] };

const SHIP = sprite('obw', { o: PALETTE.orange, b: PALETTE.blue, w: PALETTE.white });
const NOSE_X = 5;
const CLIMB = 0.25;

function nextColumn(state: State, random: Random): Column {
  // Keeping a slope for a few columns makes hills, where a new one each time would make only noise.
  if (random.below(4) === 0) state.slope = random.between(-1, 1);
  const gap = Math.max(4, 10 - Math.floor(state.distance / 120));
  const last = at(state.columns, state.columns.length - 1);
  const top = clamp(last.top + state.slope, 1, 15 - gap);
  // Turning back at the edge of the screen keeps the cave from running flat along it.
  if (top === last.top) state.slope = -state.slope;
  const bottom = top + gap - 1;
  return { top, bottom, gem: state.distance % 16 === 0 ? random.between(top + 1, bottom - 1) : null };
}

export default defineGame({
  title: 'Cave Flyer',
  device: 'matrix',
  help: 'Green climbs and red dives. A gem is worth 25 points.\nThe cave gets narrower and faster.',
  keys: 'Hold G (green) to climb, R (red) to dive',
  color: PALETTE.violet,

  start(): State {
    const columns = Array.from({ length: 32 }, () => ({ top: 3, bottom: 12, gem: null }));
    return { score: 0, y: 8, distance: 0, scroll: 0, slope: 0, columns };
  },

  update(state, { input, random, sound, lose }) {
    // The height keeps its fraction, so the ship can move more slowly than one light a tick.
    if (isHeld(input, 'green')) state.y -= CLIMB;
    if (isHeld(input, 'red')) state.y += CLIMB;

    // The ship stays put and the cave moves: one column leaves on the left, and one joins on the right.
    state.scroll += 0.12 + state.distance / 6000;
    if (state.scroll >= 1) {
      state.scroll--;
      state.distance++;
      state.score++;
      state.columns.shift();
      state.columns.push(nextColumn(state, random));
    }

    const row = Math.round(state.y);
    const here = at(state.columns, NOSE_X);
    // A near miss counts, as one light is a small thing to hit.
    if (here.gem !== null && Math.abs(here.gem - row) <= 1) {
      here.gem = null;
      state.score += 25;
      sound('E6 B6');
    }
    if (row < here.top || row > here.bottom) {
      sound({ hz: 300, toHz: 40, ms: 500, wave: 'sawtooth' });
      lose('Crashed!');
    }
  },

  draw(screen, state, { calm, ticks }) {
    for (const [x, { top, bottom, gem }] of state.columns.entries()) {
      // The rock slowly changes colour, to show how far you have come.
      const edge = mix(PALETTE.violet, PALETTE.scarlet, Math.min(1, (state.distance + x) / 800));
      const rock = mix(PALETTE.black, edge, 0.3);
      screen.drawLine(x, 0, x, top - 1, rock);
      screen.drawLine(x, bottom + 1, x, 15, rock);
      screen.drawPixel(x, top - 1, edge);
      screen.drawPixel(x, bottom + 1, edge);
      if (gem !== null) screen.drawPixel(x, gem, PALETTE.yellow);
    }
    const row = Math.round(state.y);
    screen.drawSprite(SHIP, NOSE_X - 2, row);
    // The exhaust is only decoration, so it goes when the player asks for calm.
    if (!calm)
      screen.drawPixel(NOSE_X - 3, row, mix(PALETTE.black, PALETTE.orange, 0.4 + 0.15 * sin(ticks / 15)));
  },

  describe({ score, y, columns }) {
    const { top, bottom } = at(columns, NOSE_X);
    const row = Math.round(y);
    return `${score} points. Room above: ${row - top}, below: ${bottom - row}.`;
  },

  bots: {
    // It heads for the middle of the cave just ahead, or for a gem if one is near.
    auto: () => (state) => {
      const { top, bottom } = at(state.columns, NOSE_X + 1);
      const gem = state.columns.slice(NOSE_X, NOSE_X + 5).find((column) => column.gem !== null)?.gem;
      const target = clamp(gem ?? (top + bottom) / 2, top + 1, bottom - 1);
      if (target < state.y - CLIMB) return 'green';
      if (target > state.y + CLIMB) return 'red';
      return undefined;
    },
  },
});
