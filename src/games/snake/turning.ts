// The board lies wide, and all its sums are done that way. An upright screen shows it turned a quarter clockwise.

import {
  type Action,
  type Box,
  type Device,
  isUpright,
  type Point,
  SCORE_BAR_HEIGHT,
  UPRIGHT,
} from 'tickcade';

export type Size = Pick<Device, 'width' | 'height'>;

/** The wide screen's top edge lands here, so that the field under its score bar is centred. */
const TOP_EDGE_X = UPRIGHT.width + SCORE_BAR_HEIGHT / 2;

export function shownPoint(screen: Size, point: Point): Point {
  return isUpright(screen) ? { x: TOP_EDGE_X - point.y, y: point.x } : point;
}

export function shownBox(screen: Size, box: Box): Box {
  const { x, y, width, height } = box;
  return isUpright(screen)
    ? { ...shownPoint(screen, { x, y: y + height }), width: height, height: width }
    : box;
}

export function shownDirection(screen: Size, direction: Action): Action {
  return isUpright(screen) ? (direction + 1) % 4 : direction;
}

/** The direction on the board that looks like `shown`. */
export function boardDirection(screen: Size, shown: Action): Action {
  return isUpright(screen) ? (shown + 3) % 4 : shown;
}
