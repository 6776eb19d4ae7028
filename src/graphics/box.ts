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

export function boxContains(box: Box, point: Point): boolean {
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height;
}

/** The middle of a box. */
export function centerOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
