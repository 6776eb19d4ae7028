export interface Point {
  x: number;
  y: number;
}

/** Covers `x` to `x + width - 1`, and likewise downward. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** From `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxContains(box: Box, point: Point): boolean {
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height;
}

/** The middle of a box. */
export function centerOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The index of the nearest point in a direction, where straying to the side counts double; undefined if there is none. */
export function nearestInDirection(
  points: readonly Point[],
  from: Point,
  direction: 'up' | 'down' | 'left' | 'right',
): number | undefined {
  const sign = direction === 'up' || direction === 'left' ? -1 : 1;
  const costs = points.map(({ x, y }) => {
    const [dx, dy] = [x - from.x, y - from.y];
    const [ahead, aside] = direction === 'left' || direction === 'right' ? [sign * dx, dy] : [sign * dy, dx];
    return ahead > 0 ? ahead + 2 * Math.abs(aside) : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? undefined : costs.indexOf(least);
}
