import { at, wrap } from '../../common/arithmetic.ts';
import type { Button } from '../../engine/input.ts';
import { type Box, nearestInDirection } from '../../graphics/box.ts';
import { TOUCHSCREEN } from '../../graphics/devices.ts';
import type { Menu, MenuItem } from '../report-schema.ts';

/** A menu item that has no position on the screen yet. */
export interface Command extends Omit<MenuItem, 'box'> {
  /** Its width compared with the other items in its row; 1 unless given. */
  share?: number;
  run(): void;
  /** What Left and Right do to an option. */
  adjust?(step: 1 | -1): void;
}

export type ActiveItem = Command & MenuItem;

/** A menu with its behaviour. */
export interface ActiveMenu extends Menu {
  items: ActiveItem[];
  /** The label of the item that has the focus at first; the first item unless given. */
  start?: string;
  /** What Escape does. */
  back?(): void;
  /** A touch off the items also goes back. */
  leavesOnTouch?: boolean;
}

/** The menu without its behaviour, for the host. */
export function plainMenu({ items, start: _, back: __, leavesOnTouch: ___, ...menu }: ActiveMenu): Menu {
  return {
    ...menu,
    items: items.map(({ label, detail, value, valueWidth, box }) => ({
      label,
      detail,
      value,
      valueWidth,
      box,
    })),
  };
}

export const MARGIN = 8;
export const HEADER_HEIGHT = 30;
export const BODY: Box = {
  x: MARGIN,
  y: HEADER_HEIGHT + 4,
  width: TOUCHSCREEN.width - 2 * MARGIN,
  height: 168,
};
const GAP = 4;

/** Side by side, sharing the width of `box`. */
function across(commands: readonly Command[], box: Box): ActiveItem[] {
  const unit = (box.width + GAP) / commands.reduce((sum, { share = 1 }) => sum + share, 0);
  let left = box.x;
  return commands.map((command) => {
    const pitch = unit * (command.share ?? 1);
    left += pitch;
    return { ...command, box: { ...box, x: Math.round(left - pitch), width: Math.round(pitch - GAP) } };
  });
}

/** Rows of commands, the first in `box` and the others below it. */
export function stacked(rows: readonly (readonly Command[])[], box: Box): ActiveItem[] {
  return rows.flatMap((row, index) => across(row, { ...box, y: box.y + index * (box.height + GAP) }));
}

/** A sheet's list, with room for `slots` commands. */
export function listed(commands: readonly Command[], slots: number): ActiveItem[] {
  const height = Math.floor((BODY.height + GAP) / slots) - GAP;
  return stacked(
    commands.map((command) => [command]),
    { ...BODY, height },
  );
}

export function isInFooter({ box }: MenuItem): boolean {
  return box.y > BODY.y + BODY.height;
}

export function footer(commands: readonly Command[]): ActiveItem[] {
  return across(commands, { ...BODY, y: 206, height: 30 });
}

const ARROW_WIDTH = 22;

/** The part of an option's row that picks the previous value. The rest of the row picks the next. */
export function backArrowOf({ box, valueWidth = 0 }: MenuItem): Box {
  return { ...box, x: box.x + box.width - valueWidth - 2 * ARROW_WIDTH, width: ARROW_WIDTH };
}

/** The item that a direction leads to from the focused one. Past an edge it comes round again. */
export function neighborOf(items: readonly MenuItem[], focus: number, direction: Button): number {
  const step = direction === 'up' || direction === 'left' ? -1 : 1;
  const corners = items.map(({ box }) => box);
  const from = at(corners, focus);
  if ((direction !== 'up' && direction !== 'down') || corners.every(({ y }) => y === from.y))
    return wrap(focus + step, items.length);
  const beyondEdge = { x: from.x, y: step > 0 ? -1 : TOUCHSCREEN.height };
  return (
    nearestInDirection(corners, from, direction) ??
    nearestInDirection(corners, beyondEdge, direction) ??
    focus
  );
}
