import type { Color } from './color.ts';
import type { Screen } from './screen.ts';

/** Shapes that let a player tell four things apart without seeing their colours. */
export const SYMBOLS = ['circle', 'square', 'triangle', 'diamond'] as const;

export type SymbolName = (typeof SYMBOLS)[number];

export function fillSymbol(
  screen: Screen,
  symbol: SymbolName,
  x: number,
  y: number,
  radius: number,
  color: Color,
): void {
  if (symbol === 'circle') {
    screen.fillCircle(x, y, radius, color);
  } else if (symbol === 'square') {
    // A square looks larger than a circle of the same width.
    const half = Math.round(radius * 0.86);
    screen.fillRoundedRectangle(x - half, y - half, 2 * half + 1, 2 * half + 1, radius / 5, color);
  } else if (symbol === 'triangle') {
    const base = Math.round(radius * 0.8);
    for (let row = -radius - 1; row <= base; row++) {
      const reach = Math.round(((row + radius + 1) * (radius + 1)) / (radius + 1 + base));
      screen.fillRectangle(x - reach, y + row, 2 * reach + 1, 1, color);
    }
  } else {
    const tip = Math.round(radius * 1.15);
    for (let row = -tip; row <= tip; row++) {
      const reach = tip - Math.abs(row);
      screen.fillRectangle(x - reach, y + row, 2 * reach + 1, 1, color);
    }
  }
}
