import { at, type Color, fillSymbol, mix, PALETTE, type Point, type Screen, SYMBOLS } from 'tickcade';
import { DIE_SIDE, pipsOf } from './geometry.ts';

export const SEAT_COLORS: readonly Color[] = [PALETTE.scarlet, PALETTE.blue, PALETTE.yellow, PALETTE.green];

/** A token in its seat's shape, `lift` pixels above its spot. */
export function drawToken(screen: Screen, seat: number, { x, y }: Point, lift = 0): void {
  const symbol = at(SYMBOLS, seat);
  const color = at(SEAT_COLORS, seat);
  if (lift > 0) screen.fillCircle(x, y + 1, 5, PALETTE.ink);
  fillSymbol(screen, symbol, x, y - lift, 9, PALETTE.ink);
  fillSymbol(screen, symbol, x, y + 1 - lift, 7, mix(color, PALETTE.ink, 0.45));
  fillSymbol(screen, symbol, x, y - 1 - lift, 7, color);
  fillSymbol(screen, symbol, x, y - 1 - lift, 2, mix(color, PALETTE.white, 0.6));
}

/** If `face` is 0, the die shows the word ROLL. */
export function drawDie(screen: Screen, seat: number, center: Point, face: number, lift: number): void {
  const x = center.x - (DIE_SIDE - 1) / 2;
  const y = Math.round(center.y - (DIE_SIDE - 1) / 2 - lift);
  const color = at(SEAT_COLORS, seat);
  screen.fillRoundedRectangle(x, y + 3, DIE_SIDE, DIE_SIDE, 7, mix(color, PALETTE.ink, 0.45));
  screen.fillRoundedRectangle(x, y, DIE_SIDE, DIE_SIDE, 7, color);
  if (face === 0) {
    screen.drawText('ROLL', center.x + 1, y + 12, PALETTE.ink, { size: 'small', align: 'center' });
    return;
  }
  screen.fillRoundedRectangle(x + 2, y + 2, DIE_SIDE - 4, DIE_SIDE - 4, 5, PALETTE.paper);
  for (const pip of pipsOf(face)) screen.fillCircle(center.x + pip.x * 7, y + 15 + pip.y * 7, 2, PALETTE.ink);
}
