import { scatter } from '../common/arithmetic.ts';
import { type Color, PALETTE } from './color.ts';
import { measureText } from './font.ts';
import type { Screen } from './screen.ts';
import { circleReach } from './spans.ts';

export const SCORE_BAR_HEIGHT = 20;

/** The bar along the top: the score on the left, the best on the right, and a word between. */
export function drawScoreBar(screen: Screen, score: number, best: number, middle = ''): void {
  screen.fillRectangle(0, 0, screen.width, SCORE_BAR_HEIGHT, PALETTE.ink);
  screen.drawText(String(score), 6, 3, PALETTE.paper);
  screen.drawText(middle, screen.width / 2, 7, PALETTE.mist, { size: 'small', align: 'center' });
  const color = best > 0 && score > best ? PALETTE.yellow : PALETTE.fog;
  screen.drawText(`BEST ${Math.max(score, best)}`, screen.width - 6, 7, color, {
    size: 'small',
    align: 'right',
  });
}

/** A short prompt on a dark pill, centred across the screen with its top at `y`. A long one wraps. */
export function drawBanner(screen: Screen, text: string, y: number): void {
  if (!screen.showsText) return;
  const style = { size: 'small', align: 'center', width: screen.width - 24 } as const;
  const { width, height } = measureText(text, style);
  screen.fillRoundedRectangle((screen.width - width) / 2 - 10, y, width + 20, height + 8, 8, PALETTE.ink);
  screen.drawText(text, screen.width / 2, y + 5, PALETTE.paper, style);
}

/** Sparks flying from a point. Their positions are worked out from `age`, in ticks, so no spark is stored. */
export interface Burst {
  x: number;
  y: number;
  color: Color;
  age: number;
}

const BURST_TICKS = 28;
const SPARKS = 12;

/** The bursts one tick later, without those that have burnt out. */
export function ageBursts(bursts: readonly Burst[]): Burst[] {
  return bursts.filter(({ age }) => age < BURST_TICKS).map((burst) => ({ ...burst, age: burst.age + 1 }));
}

export function drawBursts(screen: Screen, bursts: readonly Burst[]): void {
  for (const { x, y, color, age } of bursts) {
    if (age < 0 || age > BURST_TICKS) continue;
    const life = age / BURST_TICKS;
    const reach = 30 * life * (2 - life);
    for (let spark = 0; spark < SPARKS; spark++) {
      const key = 3 * (spark + SPARKS * Math.floor(x + 7 * y));
      const size = Math.ceil(3 * (1 - life) - scatter(key + 2));
      const sparkX = x + (2 * scatter(key) - 1) * reach;
      const sparkY = y + (2 * scatter(key + 1) - 1.2) * reach + 14 * life * life;
      screen.fillRectangle(sparkX - size / 2, sparkY - size / 2, size, size, color);
    }
  }
}

/** A see-through circle round (x, y). `opacity` goes from 0 to 1. */
export function shadeCircle(
  screen: Screen,
  x: number,
  y: number,
  radius: number,
  color: Color,
  opacity: number,
): void {
  const [whole, middle] = [Math.floor(radius), Math.floor(y)];
  const { y: top, height } = screen.visible;
  for (let row = Math.max(top, middle - whole); row <= middle + whole && row < top + height; row++) {
    const reach = circleReach(whole, Math.abs(row - middle));
    screen.shade(x - reach, row, 2 * reach + 1, 1, color, opacity);
  }
}
