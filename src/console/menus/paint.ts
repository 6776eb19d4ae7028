import { type Color, mix, PALETTE } from '../../graphics/color.ts';
import { fittingSize, TEXT_SIZES, textWidth } from '../../graphics/font.ts';
import type { Screen } from '../../graphics/screen.ts';
import { drawButton } from '../../kit/buttons.ts';
import { tween } from '../../kit/timers.ts';
import type { Chart, Menu, MenuItem, TableRow } from '../report-schema.ts';
import { DIALOG, dialogBox, LINE_HEIGHT, PADDING, PARAGRAPH_GAP, wrapParagraph } from './layout.ts';
import { BODY, backArrowOf, HEADER_HEIGHT, MARGIN } from './menu.ts';

const SMALL = { size: 'small' } as const;

/** Cuts text that would not fit. The HTML copy of the menu still has all of it. */
function fitted(text: string, width: number): string {
  const columns = Math.floor((width + 1) / TEXT_SIZES.small.width);
  return text.length <= columns ? text : `${text.slice(0, columns - 3)}...`;
}

function paintItem(screen: Screen, item: MenuItem, focused: boolean, accent: Color): void {
  const { label, detail, value, valueWidth, box } = item;
  const { x, y, width, height } = box;
  const face = focused ? accent : PALETTE.slate;
  const ink = focused ? PALETTE.ink : PALETTE.paper;
  const isPlain = detail === undefined && value === undefined;
  drawButton(screen, { ...box, label: isPlain ? label : '' }, { color: face, textColor: ink });
  if (isPlain) return;
  const top = y + Math.floor((height - 2 - (detail ? 26 : 14)) / 2);
  const size = fittingSize(
    label,
    (valueWidth ? backArrowOf(item).x + PADDING : x + width) - x - PADDING,
    'normal',
  );
  screen.drawText(label, x + PADDING, size === 'small' ? top + 4 : top, ink, { size });
  if (value && valueWidth) {
    const arrow = backArrowOf(item);
    const dim = focused ? ink : PALETTE.fog;
    screen.drawText('<', arrow.x + 8, top + 4, dim, SMALL);
    screen.drawText(value, arrow.x + arrow.width + valueWidth / 2, top, focused ? ink : accent, {
      align: 'center',
    });
    screen.drawText('>', x + width - 13, top + 4, dim, SMALL);
  } else if (value) {
    screen.drawText(value, x + width - PADDING, top, focused ? ink : accent, { align: 'right' });
  }
  if (detail)
    screen.drawText(
      fitted(detail, width - 2 * PADDING),
      x + PADDING,
      top + 18,
      focused ? ink : PALETTE.fog,
      SMALL,
    );
}

function paintTable(screen: Screen, rows: readonly TableRow[], columns: number, accent: Color): void {
  const perColumn = 7;
  const width = BODY.width / columns - 2 * PADDING;
  rows.forEach(({ label, detail, value }, index) => {
    const x = BODY.x + PADDING + (Math.floor(index / perColumn) * BODY.width) / columns;
    const y = BODY.y + 3 + (index % perColumn) * 24;
    const room = width - textWidth(value) - 4;
    screen.drawText(fitted(label, room), x, y, PALETTE.paper, SMALL);
    screen.drawText(fitted(detail, room), x, y + 10, PALETTE.fog, SMALL);
    screen.drawText(value, x + width, y + 2, accent, { align: 'right' });
    if (index % perColumn > 0) screen.fillRectangle(x, y - 3, width, 1, PALETTE.slate);
  });
}

function paintChart(screen: Screen, { bars, top, firstLabel, lastLabel }: Chart, accent: Color): void {
  const labelWidth = textWidth(String(top), 'small') + 5;
  const left = BODY.x + PADDING + labelWidth;
  const width = BODY.width - 2 * PADDING - labelWidth;
  const base = BODY.y + BODY.height - 18;
  const height = 92;
  for (const [value, y] of [
    [top, base - height],
    [0, base],
  ] as const) {
    screen.fillRectangle(left, y, width, 1, PALETTE.steel);
    screen.drawText(String(value), left - 5, y - 3, PALETTE.fog, { ...SMALL, align: 'right' });
  }
  const pitch = width / bars.length;
  const barWidth = Math.max(2, Math.min(24, Math.floor(pitch * 0.8)));
  bars.forEach((value, index) => {
    const tall = Math.max(1, Math.round((height * value) / (top || 1)));
    const color = value === top ? PALETTE.paper : accent;
    screen.fillRectangle(left + (index + 0.5) * pitch - barWidth / 2, base - tall, barWidth, tall, color);
  });
  screen.drawText(firstLabel, left, base + 5, PALETTE.fog, SMALL);
  screen.drawText(lastLabel, left + width, base + 5, PALETTE.fog, { ...SMALL, align: 'right' });
}

function paintSheet(
  screen: Screen,
  { title, subtitle = '', text = [], table, tableColumns = 1, chart }: Menu,
  accent: Color,
): void {
  screen.clear(PALETTE.ink);
  screen.drawText(title, MARGIN + 2, 9, accent);
  const room = screen.width - 3 * MARGIN - textWidth(title);
  screen.drawText(fitted(subtitle, room), screen.width - MARGIN - 2, 14, PALETTE.fog, {
    ...SMALL,
    align: 'right',
  });
  screen.fillRectangle(MARGIN, HEADER_HEIGHT - 1, BODY.width, 1, PALETTE.slate);
  if (text.length > 0 || table)
    screen.fillRoundedRectangle(BODY.x, BODY.y, BODY.width, BODY.height, 6, PALETTE.night);
  let y = BODY.y + PADDING - 1;
  for (const paragraph of text) {
    for (const line of wrapParagraph(paragraph)) {
      screen.drawText(line, BODY.x + PADDING, y, PALETTE.mist, SMALL);
      y += LINE_HEIGHT;
    }
    y += PARAGRAPH_GAP;
  }
  if (table) paintTable(screen, table, tableColumns, accent);
  if (chart) paintChart(screen, chart, accent);
}

/** The band hides the score bar of the game that plays behind. In the intro it fills the screen. */
function paintTitle(screen: Screen, { title, subtitle = '', items }: Menu, accent: Color, age: number): void {
  const isIntro = items.length === 0;
  const band = isIntro ? screen.height : 74;
  screen.shade(0, band, screen.width, screen.height, PALETTE.ink, 0.6);
  screen.fillRectangle(0, 0, screen.width, band, PALETTE.ink);
  screen.fillRectangle(0, band, screen.width, 2, accent);
  const top = isIntro ? 88 : 12;
  const capitals = title.toUpperCase();
  const size = fittingSize(capitals, screen.width - MARGIN, 'huge');
  const left = (screen.width - textWidth(capitals, size)) / 2;
  const rest = top + 4 * (TEXT_SIZES.huge.scale - TEXT_SIZES[size].scale);
  [...capitals].forEach((letter, index) => {
    // In the intro the letters drop in one after another.
    const y = isIntro ? tween(rest - 130, rest, (age - (25 * index) / capitals.length) / 18, 'out') : rest;
    const style = { size, shadow: mix(accent, PALETTE.ink, 0.6) };
    screen.drawText(letter, left + index * TEXT_SIZES[size].width, y, accent, style);
  });
  const color = mix(PALETTE.ink, PALETTE.fog, isIntro ? Math.min(1, age / 50) : 1);
  screen.drawText(subtitle, screen.width / 2, top + 47, color, { ...SMALL, align: 'center' });
}

function paintDialog(
  screen: Screen,
  { title, subtitle = '', text = [], notes = [] }: Menu,
  accent: Color,
  age: number,
): void {
  const lines = [...text, ...notes];
  const { x, y, width, height } = dialogBox(lines.length);
  const middle = x + width / 2;
  // The game dims slowly, since a sudden change of the whole screen is a flash.
  screen.shade(0, 0, screen.width, screen.height, PALETTE.ink, Math.min(0.6, age / 30));
  screen.fillRoundedRectangle(x - 1, y - 1, width + 2, height + 2, 10, PALETTE.steel);
  screen.fillRoundedRectangle(x, y, width, height, 9, PALETTE.night);
  screen.drawText(title, middle, y + 11, accent, {
    size: fittingSize(title, width - PADDING, 'large'),
    align: 'center',
  });
  screen.drawText(subtitle, middle, y + 43, PALETTE.paper, { align: 'center' });
  lines.forEach((line, index) => {
    const color = index < text.length ? PALETTE.yellow : PALETTE.fog;
    screen.drawText(line, middle, y + DIALOG.head + index * LINE_HEIGHT, color, {
      ...SMALL,
      align: 'center',
    });
  });
}

const PAINTERS = { title: paintTitle, sheet: paintSheet, dialog: paintDialog };

/** Draws a menu that has been open for `age` ticks, over whatever is on the screen. */
export function paintMenu(screen: Screen, menu: Menu, focus: number, accent: Color, age: number): void {
  PAINTERS[menu.look](screen, menu, accent, age);
  for (const [index, item] of menu.items.entries()) paintItem(screen, item, index === focus, accent);
}

export function paintCountdown(screen: Screen, count: number, accent: Color): void {
  screen.fillRoundedRectangle(screen.width / 2 - 24, 26, 48, 51, 10, PALETTE.ink);
  screen.drawText(String(count), screen.width / 2, 34, accent, { size: 'huge', align: 'center' });
}
