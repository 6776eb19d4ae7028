import { type Box, boxContains, type Point } from '../graphics/box.ts';

/** `x` and `y` are its middle. */
export interface Circle extends Point {
  radius: number;
}

/** Anything with a `radius` is a circle, anything else with a `width` is a box, and the rest are points. */
export type Shape = Point | Circle | Box;

/** Where a moving shape first touches another. */
export interface Hit extends Point {
  /** How much of the move comes before the touch, from 0 to 1. `x` and `y` are the mover's then. */
  time: number;
  /** The direction, of length 1, that points out of the obstacle at the touch. */
  normalX: number;
  normalY: number;
}

const TOLERANCE = 1e-9;

function isBox(shape: Shape): shape is Box {
  return 'width' in shape && !('radius' in shape);
}

function radiusOf(shape: Shape): number {
  return 'radius' in shape ? shape.radius : 0;
}

/** We treat every shape as a box with a radius added around it. For a circle or a point, that box has no size. */
function coreOf(shape: Shape): Box {
  return isBox(shape) ? shape : { x: shape.x, y: shape.y, width: 0, height: 0 };
}

/** Whether two boxes, circles or points overlap. Shapes that only touch do not. */
export function overlaps(first: Shape, second: Shape): boolean {
  const radius = radiusOf(first) + radiusOf(second);
  const a = coreOf(first);
  const b = coreOf(second);
  const gapX = Math.max(a.x - (b.x + b.width), b.x - (a.x + a.width));
  const gapY = Math.max(a.y - (b.y + b.height), b.y - (a.y + a.height));
  if (radius > 0) return squared(Math.max(0, gapX), Math.max(0, gapY)) < radius * radius;
  if (isBox(first)) return isBox(second) ? gapX < 0 && gapY < 0 : boxContains(first, second);
  return isBox(second) ? boxContains(second, first) : gapX === 0 && gapY === 0;
}

function squared(x: number, y: number): number {
  return x * x + y * y;
}

/** How far apart two points are, the same on every engine. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt(squared(a.x - b.x, a.y - b.y));
}

/** One axis of a sweep, in which the mover has shrunk to a point and the obstacle has grown to match. */
interface Axis {
  /** From the obstacle's middle. */
  start: number;
  move: number;
  half: number;
}

type Contact = [time: number, normalX: number, normalY: number];

/** When the point meets the flat side that it is heading for along `axis`; Infinity if it passes by. */
function sideTime(axis: Axis, other: Axis, radius: number): number {
  const time = (-Math.sign(axis.move) * (axis.half + radius) - axis.start) / axis.move;
  const across = other.start + other.move * time;
  // Sliding along a floor must not catch on the seams between its tiles.
  const margin = across * other.move < 0 ? TOLERANCE : -TOLERANCE;
  return time >= -TOLERANCE && Math.abs(across) < other.half + margin ? time : Infinity;
}

function cornerContact(x: Axis, y: Axis, radius: number, sideX: number, sideY: number): Contact {
  const fromX = x.start - sideX * x.half;
  const fromY = y.start - sideY * y.half;
  const speed = squared(x.move, y.move);
  const approach = -(fromX * x.move + fromY * y.move);
  const slack = approach * approach - speed * (squared(fromX, fromY) - radius * radius);
  if (!(radius > 0 && approach > 0 && slack > 0)) return [Infinity, 0, 0];
  const time = (approach - Math.sqrt(slack)) / speed;
  return [time, (fromX + x.move * time) / radius, (fromY + y.move * time) / radius];
}

/** The shortest way out for a point that starts inside; undefined if it starts outside. */
function wayOut(x: Axis, y: Axis, radius: number): Contact | undefined {
  const gapX = Math.abs(x.start) - x.half;
  const gapY = Math.abs(y.start) - y.half;
  const signX = Math.sign(x.start || -x.move);
  const signY = Math.sign(y.start || -y.move);
  if (gapX > 0 && gapY > 0) {
    const distance = Math.sqrt(squared(gapX, gapY));
    return distance < radius ? [0, (signX * gapX) / distance, (signY * gapY) / distance] : undefined;
  }
  if (Math.max(gapX, gapY) >= radius - TOLERANCE) return undefined;
  return gapX > gapY ? [0, signX, 0] : [0, 0, signY];
}

function contactsOnTheWay(x: Axis, y: Axis, radius: number): Contact[] {
  return [
    [sideTime(x, y, radius), -Math.sign(x.move), 0],
    [sideTime(y, x, radius), 0, -Math.sign(y.move)],
    ...[-1, 1].flatMap((sideX) => [-1, 1].map((sideY) => cornerContact(x, y, radius, sideX, sideY))),
  ];
}

function sweepOne(mover: Shape, dx: number, dy: number, obstacle: Shape): Hit | undefined {
  const radius = radiusOf(mover) + radiusOf(obstacle);
  const a = coreOf(mover);
  const b = coreOf(obstacle);
  const x = { start: a.x - b.x + (a.width - b.width) / 2, move: dx, half: (a.width + b.width) / 2 };
  const y = { start: a.y - b.y + (a.height - b.height) / 2, move: dy, half: (a.height + b.height) / 2 };
  const isFar = ({ start, move, half }: Axis): boolean =>
    Math.abs(start) > half + radius + Math.abs(move) + 1;
  if (isFar(x) || isFar(y)) return undefined;
  const [when, normalX, normalY] =
    wayOut(x, y, radius) ??
    contactsOnTheWay(x, y, radius).reduce((first, next) => (next[0] < first[0] ? next : first));
  if (!(when <= 1 && normalX * dx + normalY * dy < 0)) return undefined;
  const time = Math.max(0, when);
  return { time, x: mover.x + dx * time, y: mover.y + dy * time, normalX, normalY };
}

/**
 * Where `mover` first touches an obstacle, or any of a list, as it moves by (dx, dy), however fast; undefined if
 * it does not. A mover that already overlaps hits at once, unless it is on its way out.
 */
export function sweep(
  mover: Shape,
  dx: number,
  dy: number,
  obstacles: Shape | readonly Shape[],
): Hit | undefined {
  let first: Hit | undefined;
  for (const obstacle of 'x' in obstacles ? [obstacles] : obstacles) {
    const hit = sweepOne(mover, dx, dy, obstacle);
    if (hit && (!first || hit.time < first.time)) first = hit;
  }
  return first;
}
