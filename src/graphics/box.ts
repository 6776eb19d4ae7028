/** Covers `x` to `x + width - 1`, and likewise downward. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxContains(box: Box, point: { x: number; y: number }): boolean {
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height;
}
