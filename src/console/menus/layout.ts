import type { Box } from '../../graphics/box.ts';
import { TOUCHSCREEN } from '../../graphics/devices.ts';
import { wrapText } from '../../graphics/font.ts';
import { BODY } from './menu.ts';

// Where a menu's text and buttons go. The code that builds menus and the code that paints them both need this.

export const LINE_HEIGHT = 11;
export const PARAGRAPH_GAP = 6;
export const PADDING = 8;
export const DIALOG = { x: 16, width: 288, head: 66, buttonHeight: 40, foot: 96 };

export function wrapParagraph(paragraph: string): string[] {
  return wrapText(paragraph, BODY.width - 2 * PADDING, 'small');
}

function cutToSheets(paragraph: string): string[] {
  const lines = wrapParagraph(paragraph);
  const most = Math.floor((BODY.height - PADDING) / LINE_HEIGHT);
  if (lines.length <= most) return [paragraph];
  return [lines.slice(0, most).join(' '), ...cutToSheets(lines.slice(most).join(' '))];
}

/** Splits paragraphs into sheets, each of which fits on the screen. */
export function sheetsOf(paragraphs: readonly string[]): string[][] {
  const sheets: string[][] = [];
  let room = 0;
  for (const paragraph of paragraphs.flatMap(cutToSheets)) {
    const height = wrapParagraph(paragraph).length * LINE_HEIGHT + PARAGRAPH_GAP;
    if (height > room) {
      sheets.push([]);
      room = BODY.height + PARAGRAPH_GAP - PADDING;
    }
    sheets.at(-1)?.push(paragraph);
    room -= height;
  }
  return sheets;
}

export function dialogBox(lines: number): Box {
  const height = DIALOG.head + lines * LINE_HEIGHT + DIALOG.foot;
  return { x: DIALOG.x, y: Math.floor((TOUCHSCREEN.height - height) / 2), width: DIALOG.width, height };
}

/** The first of a dialog's two rows of buttons, under this many lines of text. */
export function dialogButtons(lines: number): Box {
  const { x, y, width, height } = dialogBox(lines);
  return {
    x: x + PADDING,
    y: y + height - DIALOG.foot + 4,
    width: width - 2 * PADDING,
    height: DIALOG.buttonHeight,
  };
}
