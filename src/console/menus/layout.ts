// Where a menu's text and buttons go. The code that builds menus and the code that paints them both need this.

import type { Box } from '../../graphics/box.ts';
import { type Device, isUpright, TOUCHSCREEN, UPRIGHT } from '../../graphics/devices.ts';
import { fittingSize, TEXT_SIZES, type TextSize, wrapText } from '../../graphics/font.ts';
import type { Menu } from '../report-schema.ts';

export const LINE_HEIGHT = 11;
export const PARAGRAPH_GAP = 6;
export const PADDING = 8;
/** Between two buttons. A finger may land on it too. */
export const GAP = 4;
/** With the gap, this is 44 px on the smallest phones. */
export const BUTTON_HEIGHT = 32;
const MAX_DIALOG_LINES = 10;

export interface Layout {
  device: Device;
  /** The part of a sheet between its title and its footer. */
  body: Box;
  footer: Box;
  optionHeight: number;
}

const WIDE: Layout = {
  device: TOUCHSCREEN,
  body: { x: 8, y: 34, width: 304, height: 168 },
  footer: { x: 8, y: 206, width: 304, height: 30 },
  optionHeight: 24,
};

const TALL: Layout = {
  device: UPRIGHT,
  body: { x: 4, y: 40, width: 232, height: 240 },
  footer: { x: 4, y: 284, width: 232, height: BUTTON_HEIGHT },
  optionHeight: 30,
};

/** The matrix's menus are built as for the wide touchscreen, and the page shows them. */
export function layoutFor(device: Pick<Device, 'width' | 'height'>): Layout {
  return isUpright(device) ? TALL : WIDE;
}

/** The lines of small text in a box of this width. */
export function linesIn({ width }: Pick<Box, 'width'>, text = ''): string[] {
  return wrapText(text, width - 2 * PADDING, 'small');
}

/** Splits entries into sheets. Those on one sheet, with `gap` between them, are at most `room` high. */
export function fillSheets<Entry>(
  entries: readonly Entry[],
  heightOf: (entry: Entry) => number,
  room: number,
  gap: number,
): Entry[][] {
  const sheets: Entry[][] = [];
  let left = -1;
  for (const entry of entries) {
    const height = heightOf(entry);
    if (height > left) {
      sheets.push([]);
      left = room;
    }
    sheets.at(-1)?.push(entry);
    left -= height + gap;
  }
  return sheets;
}

/** Splits paragraphs into sheets. A paragraph that is too long for one is cut. */
export function sheetsOf({ body }: Layout, paragraphs: readonly string[]): string[][] {
  const room = body.height - PADDING;
  const most = Math.floor(room / LINE_HEIGHT);
  const cut = (paragraph: string): string[] => {
    const lines = linesIn(body, paragraph);
    return lines.length <= most
      ? [paragraph]
      : [lines.slice(0, most).join(' '), ...cut(lines.slice(most).join(' '))];
  };
  const heightOf = (paragraph: string): number => linesIn(body, paragraph).length * LINE_HEIGHT;
  return fillSheets(paragraphs.flatMap(cut), heightOf, room, PARAGRAPH_GAP);
}

export interface DialogLine {
  text: string;
  part: 'title' | 'subtitle' | 'text' | 'notes';
  size: TextSize;
  height: number;
}

/** A dialog's words, line by line, each as large as fits the width. */
export function dialogLines(menu: Pick<Menu, DialogLine['part']>, width: number): DialogLine[] {
  const { title, subtitle = '', text = [], notes = [] } = menu;
  const line = (part: DialogLine['part'], size: TextSize, words: string): DialogLine => ({
    text: words,
    part,
    size,
    height: TEXT_SIZES[size].height + (size === 'large' ? 0 : 2),
  });
  const wrapped = (part: DialogLine['part'], size: TextSize, words: string): DialogLine[] =>
    wrapText(words, width, size).map((each) => line(part, size, each));
  return [
    ...wrapped('title', fittingSize(title, width, 'large'), title),
    ...wrapped('subtitle', fittingSize(subtitle, width, 'normal'), subtitle),
    ...text.flatMap((words) => wrapped('text', 'small', words)),
    ...notes.map((words) => line('notes', 'small', words)),
  ].slice(0, MAX_DIALOG_LINES);
}
