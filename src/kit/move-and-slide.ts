import type { Box } from '../graphics/box.ts';
import type { TileMap } from './tile-map.ts';

/** A box that stops a body. If it `isPlatform`, it stops only a body that comes down on it. */
export interface Obstacle extends Box {
  isPlatform?: boolean;
  /** How far it has moved in this tick. It carries a body that stands on it. */
  dx?: number;
  dy?: number;
}

/** What stopped the body on each of its sides, if anything did. A map's tile has its `mark`. */
export type Contacts = Partial<Record<'left' | 'right' | 'above' | 'below', Obstacle & { mark?: string }>>;

type Obstacles = TileMap | readonly Obstacle[];

/** Sums of fractions are not exact, so boxes that overlap by less than this only touch. */
const TOLERANCE = 1e-6;
const ACROSS = { place: 'x', size: 'width', other: 'y', breadth: 'height' } as const;
const DOWN = { place: 'y', size: 'height', other: 'x', breadth: 'width' } as const;

function obstaclesIn(area: Box, obstacles: Obstacles): readonly Obstacle[] {
  if (!('touching' in obstacles)) return obstacles;
  const { solid, platforms } = obstacles;
  return obstacles
    .touching(area, solid + platforms)
    .map((tile) => ({ ...tile, isPlatform: platforms.includes(tile.mark) }));
}

/** Moves the body along one axis as far as it can go, and returns what stops it. */
function slide(
  body: Box,
  axis: typeof ACROSS | typeof DOWN,
  distance: number,
  obstacles: readonly Obstacle[],
): Obstacle | undefined {
  const { place, size, other, breadth } = axis;
  const sign = Math.sign(distance);
  let end = body[place] + distance;
  let stop: Obstacle | undefined;
  for (const box of sign === 0 ? [] : obstacles) {
    const shared = Math.min(
      body[other] + body[breadth] - box[other],
      box[other] + box[breadth] - body[other],
    );
    if (shared < TOLERANCE || (box.isPlatform && !(axis === DOWN && sign > 0))) continue;
    const touch = sign > 0 ? box[place] - body[size] : box[place] + box[size];
    // A body that is already inside a box may leave it, unless the box has only just risen into it.
    const risen = axis === DOWN && sign > 0 ? Math.max(0, -(box.dy ?? 0)) : 0;
    if (sign * (touch - body[place]) > -TOLERANCE - risen && sign * (end - touch) >= 0)
      [end, stop] = [touch, box];
  }
  body[place] = end;
  return stop;
}

/** The moving obstacle that the body stood on before that moved. */
function liftUnder({ x, y, width, height }: Box, obstacles: readonly Obstacles[]): Obstacle | undefined {
  const boxes = obstacles.flatMap((each) => ('touching' in each ? [] : each));
  return boxes.find(
    ({ dx = 0, dy = 0, ...box }) =>
      Math.abs(y + height - (box.y - dy)) < TOLERANCE && x + width > box.x - dx && x < box.x - dx + box.width,
  );
}

/**
 * Moves a box by (moveX, moveY): first across, and then up or down. It stops at solid tiles and at other boxes, however
 * fast it goes, and slides along them.
 */
export function moveAndSlide(
  body: Box,
  moveX: number,
  moveY: number,
  ...obstacles: readonly Obstacles[]
): Contacts {
  const lift = moveY >= 0 ? liftUnder(body, obstacles) : undefined;
  const [dx, dy] = [moveX + (lift?.dx ?? 0), moveY + Math.max(0, lift?.dy ?? 0)];
  const [reachX, reachY] = [Math.abs(dx) + 1, Math.abs(dy) + 1];
  const area = {
    x: body.x - reachX,
    y: body.y - reachY,
    width: body.width + 2 * reachX,
    height: body.height + 2 * reachY,
  };
  const near = obstacles.flatMap((each) => obstaclesIn(area, each));
  const beside = slide(body, ACROSS, dx, near);
  const level = slide(body, DOWN, dy, near);
  return {
    ...(beside && { [dx > 0 ? 'right' : 'left']: beside }),
    ...(level && { [dy > 0 ? 'below' : 'above']: level }),
  };
}
