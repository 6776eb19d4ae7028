import { arc, at, type Color, lerp, mix, PALETTE, type Point, type Scene, type Screen } from 'tickcade';
import { cellCenter, GRASS } from './board.ts';
import { type SnakeUi, stepTicks } from './controller.ts';
import type { SnakeOptions } from './options.ts';
import { FOOD, neighbor, type SnakeState, STEP_X, STEP_Y } from './rules.ts';
import { shownPoint } from './turning.ts';

export type SnakeScene = Scene<SnakeState, SnakeOptions, SnakeUi>;

const SHADOW = mix(GRASS, PALETTE.black, 0.5);
const SKIN_SHADES = [0, 0.25, 0.5, 0.75, 1, 0.75, 0.5, 0.25].map((amount) =>
  mix(PALETTE.green, PALETTE.teal, amount),
);
const CELLS_PER_BAND = 4;
const TAPERED_CELLS = 4;
const BUMP_TICKS = 10;

/** A stretch of body from one point to the next. */
interface Link {
  from: Point;
  to: Point;
  girth: number;
  color: Color;
}

function drawLink(screen: Screen, link: Link, color: Color, drop = 0): void {
  const { girth } = link;
  const from = shownPoint(screen, link.from);
  const to = shownPoint(screen, link.to);
  const left = Math.round(Math.min(from.x, to.x) - girth / 2);
  const top = Math.round(Math.min(from.y, to.y) - girth / 2);
  const right = Math.round(Math.max(from.x, to.x) + girth / 2);
  const bottom = Math.round(Math.max(from.y, to.y) + girth / 2);
  screen.fillRoundedRectangle(left, top + drop, right - left, bottom - top, girth, color);
}

/** The step from one cell to its neighbour: once, or as seen from each side where it wraps round an edge. */
function stepsBetween({ state, options }: SnakeScene, fromCell: number, toCell: number): [Point, Point][] {
  const size = options.cell;
  const from = cellCenter(state, size, fromCell);
  const to = cellCenter(state, size, toCell);
  if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) <= size) return [[from, to]];
  const dx = Math.sign(from.x - to.x) * size;
  const dy = Math.sign(from.y - to.y) * size;
  return [
    [from, { x: from.x + dx, y: from.y + dy }],
    [{ x: to.x - dx, y: to.y - dy }, to],
  ];
}

function between([from, to]: [Point, Point], amount: number): Point {
  return { x: lerp(from.x, to.x, amount), y: lerp(from.y, to.y, amount) };
}

/** An even width, so that it centres on a cell. */
function girthOf(size: number, share: number): number {
  return 2 * Math.round((size * share) / 2);
}

function bandOf(index: number): number {
  return Math.floor(index / CELLS_PER_BAND);
}

/** From tail to neck. The two end links are cut short, so that the snake glides between cells. */
function bodyLinks(scene: SnakeScene, glide: number): Link[] {
  const { state, options, ui } = scene;
  const path = [...state.body, ui.oldTail];
  const last = path.length - 2;
  const strideTo = (index: number): number => at(path, index) - at(path, index + 1);
  const shadeAt = (index: number): Color => at(SKIN_SHADES, bandOf(index) % SKIN_SHADES.length);
  const links: Link[] = [];
  for (let index = last; index >= 0; index--) {
    const fullness = Math.min(1, (last - index) / Math.min(last, TAPERED_CELLS));
    const girth = girthOf(options.cell, lerp(0.5, 0.8, fullness));
    const start = index;
    // A straight stretch of one shade is one link, which keeps a long snake quick to draw.
    while (
      fullness === 1 &&
      index > 1 &&
      bandOf(index - 1) === bandOf(start) &&
      strideTo(index - 1) === strideTo(start)
    )
      index--;
    for (const step of stepsBetween(scene, at(path, start + 1), at(path, start))) {
      const from = between(step, start === last ? glide : 0);
      const to = between(step, start === 0 ? glide : 1 + start - index);
      links.push({ from, to, girth, color: shadeAt(start) });
    }
  }
  for (const cell of ui.bulges) {
    const index = path.indexOf(cell);
    const center = cellCenter(state, options.cell, cell);
    if (index > 0 && index < last)
      links.push({ from: center, to: center, girth: options.cell, color: shadeAt(index) });
  }
  return links;
}

function drawHead(screen: Screen, { state, options, ui }: SnakeScene, center: Point): void {
  const size = options.cell;
  const aheadX = at(STEP_X, state.heading);
  const aheadY = at(STEP_Y, state.heading);
  const bump = state.outcome === 'lost' ? 0.3 * arc(ui.sinceEnd / BUMP_TICKS) : 0;
  /** A spot on the head, in cells forward and to the side. */
  const spot = (forward: number, side: number): Point => ({
    x: Math.round(center.x) + size * ((forward + bump) * aheadX - side * aheadY),
    y: Math.round(center.y) + size * ((forward + bump) * aheadY + side * aheadX),
  });
  const blob = (from: Point, to: Point, girth: number, color: Color): void =>
    drawLink(screen, { from, to, girth, color }, color);

  const alive = state.outcome !== 'lost';
  if (alive && ui.ticks % 110 < 16) blob(spot(0.4, 0), spot(0.85, 0), 2, PALETTE.pink);
  blob(spot(-0.1, 0), spot(0.1, 0), size, PALETTE.green);
  if (alive && state.cells[neighbor(state, at(state.body, 0), state.heading)] === FOOD) {
    blob(spot(0.4, -0.1), spot(0.4, 0.1), girthOf(size, 0.35), PALETTE.ink);
  }
  // The eyes turn before the snake does, which answers a press at once.
  const look = ui.turns[0] ?? state.heading;
  const eyeSize = girthOf(size, 0.5);
  for (const side of [-0.3, 0.3]) {
    const eye = spot(-0.1, side);
    blob(eye, eye, eyeSize, PALETTE.white);
    if (alive) {
      const shift = Math.ceil(eyeSize / 6);
      const pupil = { x: eye.x + shift * at(STEP_X, look), y: eye.y + shift * at(STEP_Y, look) };
      blob(pupil, pupil, girthOf(size, 0.25), PALETTE.ink);
    } else {
      const arm = eyeSize / 2 - 1;
      const { x, y } = shownPoint(screen, { x: Math.round(eye.x), y: Math.round(eye.y) });
      screen.drawLine(x - arm, y - arm, x + arm - 1, y + arm - 1, PALETTE.ink);
      screen.drawLine(x - arm, y + arm - 1, x + arm - 1, y - arm, PALETTE.ink);
    }
  }
}

export function drawSnake(screen: Screen, scene: SnakeScene): void {
  const { state, options, ui, blend } = scene;
  const glide = Math.min(1, (ui.sinceStep + blend) / stepTicks(state, options));
  const links = bodyLinks(scene, glide);
  for (const link of links) drawLink(screen, link, SHADOW, 2);
  for (const link of links) drawLink(screen, link, link.color);
  for (const step of stepsBetween(scene, at(state.body, 1), at(state.body, 0))) {
    drawHead(screen, scene, between(step, glide));
  }
}
