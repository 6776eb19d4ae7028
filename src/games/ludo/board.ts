import {
  arc,
  at,
  drawBursts,
  fillSymbol,
  lerp,
  mix,
  PALETTE,
  type Point,
  type Screen,
  SYMBOLS,
  scatter,
} from 'tickcade';
import { BOARD, dieSpotOf, spotOf, toPixels, turnClockwise } from './geometry.ts';
import { PACES } from './pace.ts';
import { drawPanel } from './panel.ts';
import { drawDie, drawToken, SEAT_COLORS } from './pieces.ts';
import { choices } from './rules.ts';
import {
  entryOf,
  LANE_END,
  LANE_START,
  pathOf,
  SEATS,
  TOKENS,
  TRACK_LENGTH,
  TRACK_START,
  yardOf,
} from './track.ts';
import { dieProgress, type LudoScene, type Walk, waitsForRoll, walkOf } from './ui.ts';

export const FELT = PALETTE.night;
export const TRACK_COLOR = mix(PALETTE.slate, PALETTE.steel, 0.55);
const CORNER_SIDE = 79;
const BOB_TICKS = 36;

function seatTint(seat: number, amount: number): number {
  return mix(FELT, at(SEAT_COLORS, seat), amount);
}

function bob(age: number, calm: boolean): number {
  return calm ? 0 : Math.round(2 * arc((age % BOB_TICKS) / BOB_TICKS));
}

function drawPath(screen: Screen, from: Point, to: Point, color: number): void {
  const width = Math.abs(to.x - from.x) + 5;
  const height = Math.abs(to.y - from.y) + 5;
  screen.fillRectangle(Math.min(from.x, to.x) - 2, Math.min(from.y, to.y) - 2, width, height, color);
}

function drawSeat(screen: Screen, { state, ui }: LudoScene, seat: number): void {
  const strength = state.seats[seat] === 'nobody' ? 0.3 : 1;
  const middle = toPixels(turnClockwise({ x: 1.4, y: 1.4 }, seat));
  const left = middle.x - (CORNER_SIDE - 1) / 2;
  const top = middle.y - (CORNER_SIDE - 1) / 2;
  const isMover = seat === ui.seat;
  if (isMover)
    screen.fillRoundedRectangle(left - 2, top - 2, CORNER_SIDE + 4, CORNER_SIDE + 4, 11, seatTint(seat, 1));
  screen.fillRoundedRectangle(
    left,
    top,
    CORNER_SIDE,
    CORNER_SIDE,
    9,
    seatTint(seat, (isMover ? 0.2 : 0.12) * strength),
  );

  const lastOnTrack = TRACK_START + ((entryOf(seat) - TRACK_START + TRACK_LENGTH - 1) % TRACK_LENGTH);
  drawPath(screen, spotOf(seat, lastOnTrack), spotOf(seat, LANE_END), seatTint(seat, 0.2 * strength));
  for (const index of TOKENS) {
    const yard = spotOf(seat, yardOf(index));
    const lane = spotOf(seat, LANE_START + index);
    screen.fillCircle(yard.x, yard.y, 7, seatTint(seat, 0.04));
    screen.fillCircle(lane.x, lane.y, 9, seatTint(seat, 0.32 * strength));
    fillSymbol(screen, at(SYMBOLS, seat), lane.x, lane.y, 2, seatTint(seat, 0.6 * strength));
  }
}

function drawTrack(screen: Screen): void {
  const spots = Array.from({ length: TRACK_LENGTH }, (_, index) => spotOf(0, TRACK_START + index));
  for (const [index, spot] of spots.entries())
    drawPath(screen, spot, at(spots, (index + 1) % TRACK_LENGTH), PALETTE.slate);
  for (const { x, y } of spots) screen.fillCircle(x, y, 9, TRACK_COLOR);
  for (const seat of SEATS) {
    const { x, y } = spotOf(seat, entryOf(seat));
    const next = spotOf(seat, entryOf(seat) + 1);
    const aheadX = Math.sign(next.x - x);
    const aheadY = Math.sign(next.y - y);
    screen.fillCircle(x, y, 9, seatTint(seat, 0.32));
    for (let back = 0; back < 5; back++) {
      const rowX = x + aheadX * (3 - back);
      const rowY = y + aheadY * (3 - back);
      screen.drawLine(
        rowX - aheadY * back,
        rowY - aheadX * back,
        rowX + aheadY * back,
        rowY + aheadX * back,
        seatTint(seat, 0.8),
      );
    }
  }
}

/** Draws a ring round the target of every possible move, and dots along the path of the selected one. */
function drawOffers(screen: Screen, { state, ui, calm }: LudoScene): void {
  const color = at(SEAT_COLORS, ui.seat);
  const moves = choices(state);
  for (const { token, to, captures } of moves) {
    const isOffered = token === ui.offered;
    const target = spotOf(ui.seat, to);
    screen.fillCircle(target.x, target.y, 11, isOffered ? PALETTE.white : color);
    screen.fillCircle(target.x, target.y, 9, seatTint(ui.seat, 0.3));
    if (captures) drawToken(screen, captures[0], target);
    for (const position of isOffered
      ? pathOf(ui.seat, at(at(ui.tokens, ui.seat), token), to).slice(1, -1)
      : []) {
      const { x, y } = spotOf(ui.seat, position);
      screen.fillCircle(x, y, 2, PALETTE.white);
    }
  }
  for (const { token } of moves) {
    const spot = spotOf(ui.seat, at(at(ui.tokens, ui.seat), token));
    const lift = 1 + bob(ui.age, calm);
    fillSymbol(
      screen,
      at(SYMBOLS, ui.seat),
      spot.x,
      spot.y - lift,
      11,
      token === ui.offered ? PALETTE.white : color,
    );
    drawToken(screen, ui.seat, spot, lift);
    screen.fillCircle(spot.x, spot.y - lift, 4, color);
    screen.drawText(String(token + 1), spot.x - 2, spot.y - lift - 3, PALETTE.ink, { size: 'small' });
  }
}

function hop(screen: Screen, seat: number, from: Point, to: Point, part: number, height: number): void {
  const spot = { x: Math.round(lerp(from.x, to.x, part)), y: Math.round(lerp(from.y, to.y, part)) };
  drawToken(screen, seat, spot, Math.round(height * arc(part)));
}

function drawWalk(
  screen: Screen,
  { ui, calm }: LudoScene,
  { move, from, to, part, sinceArrival }: Walk,
): void {
  if (move.captures) {
    const [seat, token] = move.captures;
    const spot = spotOf(seat, move.to);
    const flight = Math.min(1, Math.max(0, sinceArrival) / (PACES[ui.pace].capture || 1));
    hop(screen, seat, spot, spotOf(seat, yardOf(token)), flight, calm ? 0 : 26);
    if (!calm) drawBursts(screen, [{ ...spot, color: at(SEAT_COLORS, seat), age: sinceArrival }]);
  }
  hop(screen, ui.seat, spotOf(ui.seat, from), spotOf(ui.seat, to), part, calm ? 0 : 6);
}

function drawTokens(screen: Screen, scene: LudoScene): void {
  const { ui, blend } = scene;
  const walk = walkOf(ui, blend);
  const [victimSeat, victimToken] = walk?.move.captures ?? [];
  ui.tokens.forEach((own, seat) => {
    own.forEach((position, token) => {
      const isMoving =
        (seat === ui.seat && token === walk?.move.token) || (seat === victimSeat && token === victimToken);
      const cheers = ui.phase === 'gameFinished' && seat === ui.seat && !scene.calm;
      const lift = cheers ? Math.round(6 * arc(((ui.age + token * 6) % BOB_TICKS) / 20)) : 0;
      if (!isMoving) drawToken(screen, seat, spotOf(seat, position), lift);
    });
  });
  if (walk) drawWalk(screen, scene, walk);
}

function drawMoversDie(screen: Screen, { ui, calm }: LudoScene): void {
  const spot = dieSpotOf(ui.seat);
  const progress = dieProgress(ui);
  if (progress < 1)
    drawDie(
      screen,
      ui.seat,
      spot,
      1 + Math.floor(6 * scatter(Math.floor(ui.sinceTurn / 4))),
      calm ? 0 : 8 * arc(progress),
    );
  else if (waitsForRoll(ui)) drawDie(screen, ui.seat, spot, 0, bob(ui.age, calm));
  else if (ui.die > 0) drawDie(screen, ui.seat, spot, ui.die, 0);
  for (let left = 0; left < (ui.triesLeft ?? 0); left++) {
    const { x, y } = toPixels(turnClockwise({ x: 0.2 + 0.4 * left, y: 2.9 }, ui.seat));
    screen.fillCircle(x, y, 2, PALETTE.paper);
  }
}

function drawFireworks(screen: Screen, { ui }: LudoScene): void {
  const latest = Math.floor(ui.age / 9);
  const bursts = [0, 1, 2].map((back) => ({
    x: BOARD.x + 30 + scatter(2 * (latest - back)) * (BOARD.width - 60),
    y: BOARD.y + 30 + scatter(2 * (latest - back) + 1) * (BOARD.height - 60),
    color: at(SEAT_COLORS, ui.seat),
    age: (ui.age % 9) + 9 * back,
  }));
  drawBursts(screen, bursts);
}

export function drawBoard(screen: Screen, scene: LudoScene): void {
  screen.clear(FELT);
  drawPanel(screen, scene);
  for (const seat of SEATS) drawSeat(screen, scene, seat);
  drawTrack(screen);
  if (scene.ui.phase !== 'gameFinished') drawMoversDie(screen, scene);
  else if (!scene.calm) drawFireworks(screen, scene);
  drawTokens(screen, scene);
  if (scene.ui.phase === 'waitForChoice') drawOffers(screen, scene);
}
