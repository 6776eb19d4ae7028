import { clamp } from '../common/arithmetic.ts';
import { type Box, centerOf, type Point } from '../graphics/box.ts';
import type { Screen } from '../graphics/screen.ts';

type Size = Pick<Box, 'width' | 'height'>;

/** The camera's place along one axis. A world that is smaller than the screen stands in its middle. */
function placeOn(target: number, screenSize: number, worldSize: number | undefined): number {
  const wanted = Math.floor(target) - screenSize / 2;
  if (worldSize === undefined) return wanted;
  return worldSize < screenSize ? (worldSize - screenSize) / 2 : clamp(wanted, 0, worldSize - screenSize);
}

/**
 * Sets the camera so that a point or box is in the middle of the screen. With a `world`, such as a tile map, it stops
 * at that world's edges. Returns the camera's place.
 */
export function follow(screen: Screen, target: Point | Box, world?: Size): Point {
  // Rounded as the target is when it is drawn, or else it would shake by a pixel.
  const middle = centerOf({
    width: 0,
    height: 0,
    ...target,
    x: Math.floor(target.x),
    y: Math.floor(target.y),
  });
  const x = Math.floor(placeOn(middle.x, screen.width, world?.width));
  const y = Math.floor(placeOn(middle.y, screen.height, world?.height));
  screen.setCamera(x, y);
  return { x, y };
}
