import { at, wrap } from '../../common/arithmetic.ts';
import type { Button } from '../../engine/input.ts';
import type { Box } from '../../graphics/box.ts';
import { TOUCHSCREEN } from '../../graphics/devices.ts';

export interface MenuItem {
  label: string;
  /** A line of small print under the label. */
  detail?: string;
  /** Shown at the right: an option's value, or a score. */
  value?: string;
  /** For an option, the width of its widest value, which stands between two arrows. */
  valueWidth?: number;
  /** Where the touchscreen draws it. */
  box: Box;
}

export interface TableRow {
  label: string;
  detail: string;
  value: string;
}

export interface Chart {
  /** Oldest first. */
  bars: number[];
  top: number;
  firstLabel: string;
  lastLabel: string;
}

/** A menu as plain data. The touchscreen draws it, and the page mirrors it as real buttons and text. */
export interface Menu<Item extends MenuItem = MenuItem> {
  /** A title screen and a sheet cover the game; a dialog lies over it. */
  look: 'title' | 'sheet' | 'dialog';
  title: string;
  /** A remark beside the title, or a dialog's second line. */
  subtitle?: string;
  /** Paragraphs. */
  text?: string[];
  /** Lines whose columns align. */
  notes?: string[];
  table?: TableRow[];
  tableColumns?: 1 | 2;
  chart?: Chart;
  items: Item[];
}

/** An item before it has a place. */
export interface Command extends Omit<MenuItem, 'box'> {
  /** Its share of a row, where the others have 1. */
  share?: number;
  run(): void;
  /** What Left and Right do to an option. */
  adjust?(step: 1 | -1): void;
}

export type ActiveItem = Command & MenuItem;

/** A menu with its behaviour. */
export interface ActiveMenu extends Menu<ActiveItem> {
  /** The label of the item that has the focus at first; the first item unless given. */
  start?: string;
  /** What Escape does. */
  back?(): void;
  /** A touch off the items also goes back. */
  leavesOnTouch?: boolean;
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

/** The part of an option's row that steps back. The rest of the row steps on. */
export function backArrowOf({ box, valueWidth = 0 }: MenuItem): Box {
  return { ...box, x: box.x + box.width - valueWidth - 2 * ARROW_WIDTH, width: ARROW_WIDTH };
}

/** The item that a direction leads to from the focused one. Past an edge it comes round again. */
export function neighborOf(items: readonly MenuItem[], focus: number, direction: Button): number {
  const step = direction === 'up' || direction === 'left' ? -1 : 1;
  if (direction === 'left' || direction === 'right') return wrap(focus + step, items.length);
  const from = at(items, focus).box;
  const rows = [...new Set(items.map(({ box }) => box.y))];
  if (rows.length === 1) return wrap(focus + step, items.length);
  const y = at(rows, wrap(rows.indexOf(from.y) + step, rows.length));
  return items.findLastIndex(({ box }) => box.y === y && box.x <= from.x);
}
