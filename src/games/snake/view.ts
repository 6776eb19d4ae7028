import {
  at,
  type Device,
  drawBanner,
  drawBursts,
  drawScoreBar,
  isUpright,
  type KeyNames,
  PALETTE,
  type Point,
  type Screen,
  TOUCHSCREEN,
  type View,
} from 'tickcade';
import { cellCenter, drawApples, drawLawn, drawSurround } from './board.ts';
import type { SnakeUi } from './controller.ts';
import { drawSnake } from './creature.ts';
import type { SnakeOptions } from './options.ts';
import { DIRECTIONS, FOOD, type SnakeState } from './rules.ts';
import { type Size, shownDirection, shownPoint } from './turning.ts';

function prompt({ steering }: SnakeOptions, keys: KeyNames): string {
  return `${steering === 'regions' ? 'Touch a side' : 'Swipe'} or use ${keys.arrows}`;
}

/** Shows the four regions that the diagonals make. */
function drawRegions(screen: Screen): void {
  const { width, height } = screen;
  for (let dot = 1; dot < 40; dot++) {
    if (Math.abs(dot - 20) < 5) continue;
    screen.fillRectangle((width * dot) / 40, (height * dot) / 40, 1, 1, PALETTE.mist);
    screen.fillRectangle((width * dot) / 40, height - (height * dot) / 40, 1, 1, PALETTE.mist);
  }
}

/** Upright, the board leaves no room for a score bar. */
function drawScoreOnLawn(screen: Screen, score: number, best: number): void {
  const shadow = PALETTE.ink;
  screen.drawText(score, 22, 12, PALETTE.paper, { shadow });
  const color = best > 0 && score > best ? PALETTE.yellow : PALETTE.mist;
  screen.drawText(`BEST ${Math.max(score, best)}`, screen.width - 22, 15, color, {
    size: 'small',
    align: 'right',
    shadow,
  });
}

function headPoint(state: Readonly<SnakeState>, { cell }: SnakeOptions, screen: Size): Point {
  return shownPoint(screen, cellCenter(state, cell, at(state.body, 0)));
}

function place({ columns, rows }: SnakeState, cell: number, device: Device): string {
  const [x, y] = [(cell % columns) + 1, Math.floor(cell / columns) + 1];
  return isUpright(device) ? `column ${rows + 1 - y}, row ${x}` : `column ${x}, row ${y}`;
}

export const view: View<SnakeState, SnakeOptions, SnakeUi> = {
  draw(screen, scene) {
    const { state, options, ui, best, calm } = scene;
    drawLawn(screen, state, options.cell);
    if (isUpright(screen)) drawScoreOnLawn(screen, state.body.length, best);
    drawApples(screen, state, options.cell, calm ? 0 : ui.ticks);
    if (ui.waiting && options.steering === 'regions') drawRegions(screen);
    drawSnake(screen, scene);
    drawSurround(screen, state, options.cell);
    if (!calm)
      drawBursts(
        screen,
        ui.bursts.map((burst) => ({ ...burst, ...shownPoint(screen, burst) })),
      );
    if (!isUpright(screen)) drawScoreBar(screen, state.body.length, best);
    const isHeadLow = headPoint(state, options, screen).y > 0.63 * screen.height;
    if (ui.waiting) drawBanner(screen, prompt(options, scene.keys), isHeadLow ? 50 : screen.height - 44);
  },

  crashPoint: headPoint,

  describe(state, device = TOUCHSCREEN) {
    const { body, cells } = state;
    const heading = DIRECTIONS[shownDirection(device, state.heading)];
    const snake = `The snake is ${body.length} long, at ${place(state, at(body, 0), device)}, heading ${heading}.`;
    if (state.outcome === 'won') return `${snake} It fills the board.`;
    if (state.outcome === 'lost') return `${snake} It has crashed.`;
    const apples = cells.flatMap((content, cell) => (content === FOOD ? [place(state, cell, device)] : []));
    return `${snake} Food is at ${apples.join('; ')}.`;
  },

  status: ({ state, options, ui, keys }) =>
    ui.waiting ? `${prompt(options, keys)} to go.` : `Length ${state.body.length}.`,
};
