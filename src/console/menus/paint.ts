import type { Box } from '../../graphics/box.ts';
import { type Color, mix, PALETTE } from '../../graphics/color.ts';
import { isUpright } from '../../graphics/devices.ts';
import { fittingSize, TEXT_SIZES, textWidth } from '../../graphics/font.ts';
import type { Screen } from '../../graphics/screen.ts';
import { tween } from '../../kit/timers.ts';
import type { Chart, Menu, TableRow } from '../report-schema.ts';
import { dialogLines, LINE_HEIGHT, layoutFor, linesIn, PADDING, PARAGRAPH_GAP } from './layout.ts';
import { paintItems, paintLines } from './paint-items.ts';

export const TITLE_BAND_HEIGHT = 74;

const SMALL = { size: 'small' } as const;

function paintTable(screen: Screen, rows: readonly TableRow[], accent: Color): void {
  const { body } = layoutFor(screen);
  const fits = ({ label, value, box }: TableRow): boolean =>
    textWidth(value) + textWidth(label, 'small') + 4 <= box.width - 2 * PADDING;
  const size = rows.every(fits) ? 'normal' : 'small';
  for (const { label, detail, value, box } of rows) {
    const lines = linesIn(box, detail).slice(0, Math.floor((box.height - 13) / LINE_HEIGHT));
    const x = box.x + PADDING;
    const y = box.y + Math.floor((box.height - 13 - lines.length * LINE_HEIGHT) / 2);
    const width = box.width - 2 * PADDING;
    if (box.y > body.y) screen.fillRectangle(x, box.y - 1, width, 1, PALETTE.slate);
    screen.drawText(label, x, y + 4, PALETTE.paper, SMALL);
    screen.drawText(value, x + width, y + (size === 'small' ? 4 : 0), accent, { size, align: 'right' });
    paintLines(screen, lines, x, y + 15, PALETTE.fog);
  }
}

function paintChart(
  screen: Screen,
  { bars, best, top, topLabel, firstLabel, lastLabel }: Chart,
  room: Box,
  accent: Color,
): void {
  const labelWidth = textWidth(topLabel, 'small') + 5;
  const left = room.x + PADDING + labelWidth;
  const width = room.width - 2 * PADDING - labelWidth;
  const height = room.height - 24;
  const base = room.y + 6 + height;
  for (const [value, y] of [
    [topLabel, base - height],
    ['0', base],
  ] as const) {
    screen.fillRectangle(left, y, width, 1, PALETTE.steel);
    screen.drawText(value, left - 5, y - 3, PALETTE.fog, { ...SMALL, align: 'right' });
  }
  const pitch = width / bars.length;
  const barWidth = Math.max(2, Math.min(24, Math.floor(pitch * 0.8)));
  bars.forEach((value, index) => {
    const tall = Math.max(1, Math.round((height * value) / (top || 1)));
    const color = value === best ? PALETTE.paper : accent;
    screen.fillRectangle(left + (index + 0.5) * pitch - barWidth / 2, base - tall, barWidth, tall, color);
  });
  screen.drawText(firstLabel, left, base + 5, PALETTE.fog, SMALL);
  screen.drawText(lastLabel, left + width, base + 5, PALETTE.fog, { ...SMALL, align: 'right' });
}

/** The remark stands beside the title if there is room, and else under it. */
function paintHeader(screen: Screen, { title, subtitle = '' }: Menu, accent: Color): void {
  const { body } = layoutFor(screen);
  const size = fittingSize(title, body.width, 'normal');
  const isBeside = textWidth(title, size) + textWidth(subtitle, 'small') + PADDING < body.width;
  const y = isBeside ? body.y / 2 - 9 : body.y - 34;
  screen.drawText(title, body.x + 2, y, accent, { size });
  if (isBeside)
    screen.drawText(subtitle, body.x + body.width - 2, y + 5, PALETTE.fog, { ...SMALL, align: 'right' });
  else screen.drawText(subtitle, body.x + 2, y + 18, PALETTE.fog, { ...SMALL, width: body.width });
  if (isBeside) screen.fillRectangle(body.x, body.y - 5, body.width, 1, PALETTE.slate);
}

function paintSheet(screen: Screen, menu: Menu, accent: Color): void {
  const { text = [], table, chart } = menu;
  const { body } = layoutFor(screen);
  paintHeader(screen, menu, accent);
  if (text.length > 0 || table)
    screen.fillRoundedRectangle(body.x, body.y, body.width, body.height, 6, PALETTE.night);
  let y = body.y + PADDING - 1;
  for (const lines of text.map((paragraph) => linesIn(body, paragraph))) {
    paintLines(screen, lines, body.x + PADDING, y, PALETTE.mist);
    y += lines.length * LINE_HEIGHT + PARAGRAPH_GAP;
  }
  if (table) paintTable(screen, table, accent);
  if (chart) paintChart(screen, chart, { ...body, y, height: body.y + body.height - y }, accent);
}

/** The band hides the score bar of the game that plays behind. In the intro it fills the screen. */
function paintTitle(screen: Screen, { title, subtitle = '', items }: Menu, accent: Color, age: number): void {
  const isIntro = items.length === 0;
  const band = isIntro ? screen.height : TITLE_BAND_HEIGHT;
  screen.shade(0, band, screen.width, screen.height, PALETTE.ink, isUpright(screen) ? 0.45 : 0.6);
  screen.fillRectangle(0, 0, screen.width, band, PALETTE.ink);
  screen.fillRectangle(0, band, screen.width, 2, accent);
  const top = isIntro ? screen.height / 2 - 32 : 10;
  const capitals = title.toUpperCase();
  const size = fittingSize(capitals, screen.width - PADDING, 'huge');
  const left = (screen.width - textWidth(capitals, size)) / 2;
  const rest = top + 4 * (TEXT_SIZES.huge.scale - TEXT_SIZES[size].scale);
  [...capitals].forEach((letter, index) => {
    // In the intro the letters drop in one after another.
    const y = isIntro ? tween(-42, rest, (age - (25 * index) / capitals.length) / 18, 'out') : rest;
    const style = { size, shadow: mix(accent, PALETTE.ink, 0.6) };
    screen.drawText(letter, left + index * TEXT_SIZES[size].width, y, accent, style);
  });
  const color = mix(PALETTE.ink, PALETTE.fog, isIntro ? Math.min(1, age / 50) : 1);
  screen.drawText(subtitle, screen.width / 2, top + 46, color, {
    ...SMALL,
    align: 'center',
    width: screen.width - PADDING,
  });
}

function paintDialog(screen: Screen, menu: Menu, accent: Color, age: number): void {
  if (!menu.panel) return;
  const { box, words } = menu.panel;
  // The game dims slowly, since a sudden change of the whole screen is a flash.
  if (menu.look === 'dialog')
    screen.shade(0, 0, screen.width, screen.height, PALETTE.ink, Math.min(0.6, age / 30));
  screen.fillRoundedRectangle(box.x - 1, box.y - 1, box.width + 2, box.height + 2, 10, PALETTE.steel);
  screen.fillRoundedRectangle(box.x, box.y, box.width, box.height, 9, PALETTE.night);
  const colors = { title: accent, subtitle: PALETTE.paper, text: PALETTE.yellow, notes: PALETTE.fog };
  let { y } = words;
  for (const { text, part, size, height } of dialogLines(menu, words.width)) {
    screen.drawText(text, words.x + words.width / 2, y, colors[part], { size, align: 'center' });
    y += height;
  }
}

const PAINTERS = { title: paintTitle, sheet: paintSheet, dialog: paintDialog, result: paintDialog };

/** Draws a menu that has been open for `age` ticks, over whatever is on the screen. */
export function paintMenu(screen: Screen, menu: Menu, focus: number, accent: Color, age: number): void {
  PAINTERS[menu.look](screen, menu, accent, age);
  paintItems(screen, menu.items, focus, accent);
}
