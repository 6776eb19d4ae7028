import { at, wrap } from '../../common/arithmetic.ts';
import type { Button } from '../../engine/input.ts';
import { type Box, nearestInDirection } from '../../graphics/box.ts';
import { UPRIGHT } from '../../graphics/devices.ts';
import type { Menu, MenuItem } from '../report-schema.ts';
import { GAP, type Layout } from './layout.ts';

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
    items: items.map(({ share: _, run: __, adjust: ___, ...item }) => item),
  };
}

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

/** The entries one under another, from the top of the sheet's body. */
export function column<Entry>(
  { body }: Layout,
  entries: readonly Entry[],
  heightOf: (entry: Entry) => number,
  gap = GAP,
): (Entry & { box: Box })[] {
  let y = body.y;
  return entries.map((entry) => {
    const box = { ...body, y, height: Math.min(body.height, heightOf(entry)) };
    y += box.height + gap;
    return { ...entry, box };
  });
}

export function footer(layout: Layout, commands: readonly Command[]): ActiveItem[] {
  return across(commands, layout.footer).map((item) => ({ ...item, isInFooter: true }));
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
  const beyondEdge = { x: from.x, y: step > 0 ? -1 : UPRIGHT.height };
  return (
    nearestInDirection(corners, from, direction) ??
    nearestInDirection(corners, beyondEdge, direction) ??
    focus
  );
}
