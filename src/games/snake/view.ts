import {
  at,
  drawBanner,
  drawBursts,
  drawScoreBar,
  type KeyNames,
  PALETTE,
  type Screen,
  type View,
} from 'tickcade';
import { drawBoard, drawSurround } from './board.ts';
import type { SnakeUi } from './controller.ts';
import { drawSnake } from './creature.ts';
import type { SnakeOptions } from './options.ts';
import { DIRECTIONS, FOOD, type SnakeState } from './rules.ts';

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

function place({ columns }: SnakeState, cell: number): string {
  return `column ${(cell % columns) + 1}, row ${Math.floor(cell / columns) + 1}`;
}

export const view: View<SnakeState, SnakeOptions, SnakeUi> = {
  draw(screen, scene) {
    const { state, options, ui, best, calm } = scene;
    drawBoard(screen, state, options.cell, calm ? 0 : ui.ticks);
    if (ui.waiting && options.steering === 'regions') drawRegions(screen);
    drawSnake(screen, scene);
    drawSurround(screen, state, options.cell);
    if (!calm) drawBursts(screen, ui.bursts);
    drawScoreBar(screen, state.body.length, best);
    const isHeadLow = at(state.body, 0) > 0.6 * state.cells.length;
    if (ui.waiting) drawBanner(screen, prompt(options, scene.keys), isHeadLow ? 50 : 196);
  },

  describe(state) {
    const { body, cells, heading } = state;
    const snake = `The snake is ${body.length} long, at ${place(state, at(body, 0))}, heading ${DIRECTIONS[heading]}.`;
    if (state.outcome === 'won') return `${snake} It fills the board.`;
    if (state.outcome === 'lost') return `${snake} It has crashed.`;
    const apples = cells.flatMap((content, cell) => (content === FOOD ? [place(state, cell)] : []));
    return `${snake} Food is at ${apples.join('; ')}.`;
  },

  status: ({ state, options, ui, keys }) =>
    ui.waiting ? `${prompt(options, keys)} to go.` : `Length ${state.body.length}.`,
};
