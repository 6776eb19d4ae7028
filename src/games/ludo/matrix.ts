import { at, type Color, mix, PALETTE, type Point, type Screen, SYMBOLS, sprite, textWidth } from 'tickcade';
import { REASONS } from './bots/hint.ts';
import { pipsOf, squareOf } from './geometry.ts';
import { type Occupant, seatsOf } from './options.ts';
import { blink, THREE_BLINKS } from './pace.ts';
import { optionsFor } from './setup.ts';
import { LANE_START, SEATS, SQUARES_TO_WIN, squaresAdvanced, TOKENS, TRACK_START, yardOf } from './track.ts';
import { dieProgress, isSettingUp, type LudoScene, offeredMove, walkOf } from './ui.ts';

// These colours are purer than the palette's, like the light of a real LED.
export const BRIGHT: readonly Color[] = [0xff3226, 0x2f7dff, 0xffdc14, 0x1ee85a];
export const DIM: readonly Color[] = BRIGHT.map((color) => mix(PALETTE.black, color, 0.24));
/** White, turned down so that a yellow token stands out from it. */
export const TRACK_WHITE = 0x6e6e6e;

/** The same shapes as the board's tokens. */
export const LED_SHAPES = new Map(BRIGHT.map((color, seat) => [color, at(SYMBOLS, seat)]));

const BOARD_CORNER = 2;
const TURN_BAR = { x: 14, y: 2, length: 11 };
const PROGRESS_BAR = { x: 2, y: 14, length: 28 };
const DIE = { x: 16, y: 2, side: 5 };
const LETTERS = { x: 15, y: 4, pitch: 5 };
/** The line of scrolling text below the die. It waits `rest` ticks before it starts to move. */
const TICKER = { x: 16, y: 8, height: 7, ticksPerLed: 3, rest: 20 };
const SMILEY_AT = { x: 19, y: 3 };

const SMILEY = sprite(
  `
  ..####..
  .#....#.
  #.#..#.#
  #......#
  #.#..#.#
  #..##..#
  .#....#.
  ..####..`,
  { '#': PALETTE.white },
);

/** Clockwise from the top left. */
const DIE_OUTLINE: readonly Point[] = [0, 1, 2, 3].flatMap((edge) =>
  [0, 1, 2, 3].map((step) => ({ x: at([step, 4, 4 - step, 0], edge), y: at([0, step, 4, 4 - step], edge) })),
);

function light(screen: Screen, seat: number, position: number, color: Color): void {
  const { x, y } = squareOf(seat, position);
  screen.drawPixel(BOARD_CORNER + x, BOARD_CORNER + y, color);
}

function drawEmptyBoard(screen: Screen, seats: readonly Occupant[]): void {
  for (let position = TRACK_START; position < LANE_START; position++) light(screen, 0, position, TRACK_WHITE);
  for (const seat of SEATS.filter((used) => seats[used] !== 'nobody')) {
    for (const index of TOKENS) {
      light(screen, seat, yardOf(index), at(DIM, seat));
      light(screen, seat, LANE_START + index, at(DIM, seat));
    }
  }
}

function drawSetup(screen: Screen, { options, ui }: LudoScene): void {
  const { phase, lineup, age } = ui;
  const computers = phase === 'setupPeople' ? 0 : lineup.computers;
  const seats = seatsOf({ ...options, ...optionsFor({ ...lineup, computers }) });
  drawEmptyBoard(screen, seats);
  seats.forEach((occupant, seat) => {
    if (occupant === 'nobody' || (occupant !== 'person' && !blink('slow', age))) return;
    for (const token of TOKENS) light(screen, seat, yardOf(token), at(BRIGHT, seat));
  });
  const word =
    phase === 'setupPeople' ? 'REA' : phase === 'setupComputers' ? 'COM' : lineup.level.slice(0, 3);
  // The letters touch, so their colours keep them apart.
  [...word.toUpperCase()].forEach((letter, index) => {
    const color = index === 1 ? PALETTE.teal : PALETTE.white;
    screen.drawText(letter, LETTERS.x + index * LETTERS.pitch, LETTERS.y, color, { size: 'small' });
  });
}

/** The mover's tokens as they show in this frame. A token that is blinked off is left out. */
function moverTokens(scene: LudoScene): number[] {
  const { state, ui } = scene;
  const own = at(ui.tokens, ui.seat);
  const walk = walkOf(ui);
  const offer = offeredMove(state, ui);
  if (walk) {
    const { move, sinceArrival } = walk;
    if (move.captures && sinceArrival >= 0 && !blink('fast', sinceArrival))
      return own.toSpliced(move.token, 1);
    return own.with(move.token, walk.part === 1 ? walk.to : walk.from);
  }
  if (offer && blink('slow', ui.age)) return own.with(offer.token, offer.to);
  return ui.phase === 'gameFinished' && !blink('slow', ui.age) ? [] : own;
}

function drawTokens(screen: Screen, scene: LudoScene): void {
  const { ui } = scene;
  ui.tokens.forEach((own, seat) => {
    if (seat !== ui.seat) for (const position of own) light(screen, seat, position, at(BRIGHT, seat));
  });
  for (const position of moverTokens(scene)) light(screen, ui.seat, position, at(BRIGHT, ui.seat));
  if (ui.die === 0 && ui.sinceTurn < THREE_BLINKS && !blink('fast', ui.sinceTurn)) {
    for (const token of TOKENS) light(screen, ui.seat, yardOf(token), PALETTE.black);
  }
}

function drawDie(screen: Screen, { ui }: LudoScene): void {
  const { die, seat, triesLeft } = ui;
  const progress = dieProgress(ui);
  // At a quick pace we show the whole outline at once. Drawing it bit by bit for every roll would flicker.
  const drawn = ui.pace === 'original' && !ui.hurried ? progress : 1;
  DIE_OUTLINE.slice(0, Math.ceil(drawn * DIE_OUTLINE.length)).forEach(({ x, y }) => {
    const isSpentTry = y === 0 && x > (triesLeft ?? 3) && x < DIE.side - 1;
    if (!isSpentTry) screen.drawPixel(DIE.x + x, DIE.y + y, at(BRIGHT, seat));
  });
  if (die === 0 || progress < 1) return;
  for (const { x, y } of pipsOf(die)) screen.drawPixel(DIE.x + 2 + x, DIE.y + 2 + y, PALETTE.white);
}

/** Scrolls the hint's reason while its token is offered. Draw this before the board, because it clears part of it. */
function drawHint(screen: Screen, { ui }: LudoScene): void {
  if (ui.hint?.token !== ui.offered) return;
  const text = `${REASONS[ui.hint.reason].brief.toUpperCase()}   `;
  const shown = Math.min(ui.sinceHint, ui.age);
  const scrolled = Math.floor(Math.max(0, shown - TICKER.rest) / TICKER.ticksPerLed);
  const x = TICKER.x - (scrolled % textWidth(text, 'small'));
  screen.drawText(text + text, x, TICKER.y, PALETTE.teal, { size: 'small' });
  screen.fillRectangle(0, TICKER.y, TICKER.x, TICKER.height, PALETTE.black);
}

export function drawMatrix(screen: Screen, scene: LudoScene): void {
  const { state, ui } = scene;
  screen.clear(PALETTE.black);
  if (isSettingUp(ui)) {
    drawSetup(screen, scene);
    return;
  }
  const color = at(BRIGHT, ui.seat);
  const share = squaresAdvanced(ui.seat, at(ui.tokens, ui.seat)) / SQUARES_TO_WIN;
  drawHint(screen, scene);
  drawEmptyBoard(screen, state.seats);
  drawTokens(screen, scene);
  screen.fillRectangle(TURN_BAR.x, TURN_BAR.y, 1, TURN_BAR.length, color);
  screen.fillRectangle(PROGRESS_BAR.x, PROGRESS_BAR.y, 1 + share * (PROGRESS_BAR.length - 1), 1, color);
  if (ui.phase !== 'gameFinished') drawDie(screen, scene);
  else screen.drawSprite(SMILEY, SMILEY_AT.x, SMILEY_AT.y - (blink('slow', ui.age) ? 0 : 1), { color });
}
