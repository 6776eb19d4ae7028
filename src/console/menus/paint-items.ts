import { centerOf } from '../../graphics/box.ts';
import { type Color, PALETTE } from '../../graphics/color.ts';
import { fittingSize, TEXT_SIZES, type TextSize, textWidth, wrapText } from '../../graphics/font.ts';
import type { Screen } from '../../graphics/screen.ts';
import { drawButton } from '../../kit/buttons.ts';
import type { MenuItem } from '../report-schema.ts';
import { LINE_HEIGHT, linesIn, PADDING } from './layout.ts';
import { backArrowOf } from './menu.ts';

const SMALL = { size: 'small' } as const;

interface Look {
  size: TextSize;
  label: Color;
  value: Color;
  detail: Color;
}

export function paintLines(
  screen: Screen,
  lines: readonly string[],
  x: number,
  y: number,
  color: Color,
): void {
  for (const [index, line] of lines.entries())
    screen.drawText(line, x, y + index * LINE_HEIGHT, color, SMALL);
}

/** The top of capitals that stand in the middle of a button's face. */
function textTop({ box }: MenuItem, size: TextSize): number {
  return box.y + Math.floor((box.height - 2 - 7 * TEXT_SIZES[size].scale) / 2);
}

function labelRoom(item: MenuItem): number {
  const { box, value, valueWidth, detail } = item;
  if (valueWidth) return backArrowOf(item).x - box.x - 2;
  if (detail === undefined) return box.width - 4;
  return box.width - 2 * PADDING - (value ? textWidth(value) + PADDING : 0);
}

function paintOption(screen: Screen, item: MenuItem, look: Look): void {
  const { label, value = '', valueWidth = 0, box } = item;
  const arrow = backArrowOf(item);
  const size = fittingSize(value, valueWidth, 'normal');
  const lines = wrapText(label, labelRoom(item), look.size).slice(0, 2);
  const labelTop = textTop(item, look.size) - 5 * (lines.length - 1);
  screen.drawText(lines.join('\n'), box.x + PADDING, labelTop, look.label, { size: look.size });
  screen.drawText('<', arrow.x + 8, textTop(item, 'small'), look.detail, SMALL);
  screen.drawText(value, arrow.x + arrow.width + valueWidth / 2, textTop(item, size), look.value, {
    size,
    align: 'center',
  });
  screen.drawText('>', box.x + box.width - 13, textTop(item, 'small'), look.detail, SMALL);
}

function paintDetailed(screen: Screen, { label, detail, value = '', box }: MenuItem, look: Look): void {
  const x = box.x + PADDING;
  screen.drawText(label, x, box.y + (look.size === 'small' ? 9 : 5), look.label, { size: look.size });
  screen.drawText(value, box.x + box.width - PADDING, box.y + 5, look.value, { align: 'right' });
  paintLines(screen, linesIn(box, detail), x, box.y + 24, look.detail);
}

/** Buttons in one row have labels of one size, and so have all the entries of a list. */
function labelSize(item: MenuItem, items: readonly MenuItem[]): TextSize {
  const isEntry = ({ detail, value }: MenuItem): boolean => (detail ?? value) !== undefined;
  const alike = items.filter((other) => (isEntry(item) ? isEntry(other) : other.box.y === item.box.y));
  return alike.every((other) => textWidth(other.label) <= labelRoom(other)) ? 'normal' : 'small';
}

export function paintItems(screen: Screen, items: readonly MenuItem[], focus: number, accent: Color): void {
  for (const [index, item] of items.entries()) {
    const size = labelSize(item, items);
    const look: Look =
      index === focus
        ? { size, label: PALETTE.ink, value: PALETTE.ink, detail: PALETTE.ink }
        : { size, label: PALETTE.paper, value: accent, detail: PALETTE.fog };
    drawButton(screen, { ...item.box, label: '' }, { color: index === focus ? accent : PALETTE.slate });
    if (item.valueWidth) paintOption(screen, item, look);
    else if (item.detail !== undefined) paintDetailed(screen, item, look);
    else
      screen.drawText(item.label, centerOf(item.box).x, textTop(item, size), look.label, {
        size,
        align: 'center',
      });
  }
}
