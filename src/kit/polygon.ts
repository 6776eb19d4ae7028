import { at } from '../common/arithmetic.ts';
import type { Point } from '../graphics/box.ts';
import type { Color } from '../graphics/color.ts';
import type { Screen } from '../graphics/screen.ts';

/** Fills the shape that joins these corners in order. A pixel is inside if its middle is. */
export function fillPolygon(screen: Screen, corners: readonly Point[], color: Color): void {
  if (!corners.every(({ x, y }) => Number.isFinite(x + y))) return;
  const heights = corners.map(({ y }) => Math.round(y));
  const { y: top, height } = screen.visible;
  const end = Math.min(top + height, Math.max(...heights));
  for (let row = Math.max(top, Math.min(...heights)); row < end; row++) {
    const level = row + 0.5;
    const crossings = corners.flatMap((from, index) => {
      const to = at(corners, (index + 1) % corners.length);
      if (from.y < level === to.y < level) return [];
      return Math.round(from.x + ((level - from.y) * (to.x - from.x)) / (to.y - from.y));
    });
    crossings.sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2)
      screen.fillRectangle(
        at(crossings, index),
        row,
        at(crossings, index + 1) - at(crossings, index),
        1,
        color,
      );
  }
}
