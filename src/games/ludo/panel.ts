import {
  at,
  type Box,
  capitalized,
  fillSymbol,
  isUpright,
  PALETTE,
  type Point,
  type Screen,
  SYMBOLS,
} from 'tickcade';
import { REASONS } from './bots/hint.ts';
import { SEAT_COLORS } from './pieces.ts';
import { SEAT_NAMES, SEATS, SQUARES_TO_WIN, squaresAdvanced } from './track.ts';
import { dieProgress, LOG_LENGTH, type LudoScene, type LudoUi, waitsForRoll } from './ui.ts';
import { briefly, PLACE_NAMES } from './words.ts';

/** A hint takes the place of this many rows of the log. */
const HINT_ROWS = 4;
const SMALL = { size: 'small' } as const;

/** The top left corner of a list, and the distance from each row to the next. */
type List = Point & { pitch: number };

interface PanelLayout {
  box: Box;
  name: Point & { align: 'left' | 'center' };
  prompt: Point & { align: 'center' | 'right' };
  lines: readonly Box[];
  standings: List;
  /** Measured from the corner of its row. */
  bar: Box;
  log: List & { rows: number };
}

const BESIDE_BOARD: PanelLayout = {
  box: { x: 240, y: 0, width: 80, height: 240 },
  name: { x: 280, y: 8, align: 'center' },
  prompt: { x: 280, y: 29, align: 'center' },
  lines: [43, 131].map((y) => ({ x: 244, y, width: 72, height: 1 })),
  standings: { x: 240, y: 50, pitch: 20 },
  bar: { x: 15, y: 10, width: 60, height: 3 },
  log: { x: 240, y: 138, pitch: 12.5, rows: LOG_LENGTH },
};

const UNDER_BOARD: PanelLayout = {
  box: { x: 0, y: 240, width: 240, height: 80 },
  name: { x: 6, y: 245, align: 'left' },
  prompt: { x: 234, y: 249, align: 'right' },
  lines: [{ x: 4, y: 263, width: 232, height: 1 }],
  standings: { x: 0, y: 269, pitch: 12.5 },
  bar: { x: 74, y: 2, width: 44, height: 3 },
  log: { x: 124, y: 269, pitch: 12.5, rows: HINT_ROWS },
};

/** A seat's symbol, and words beside it. */
function drawRow(screen: Screen, seat: number, words: string, { x, y }: Point, color: number): void {
  fillSymbol(screen, at(SYMBOLS, seat), x + 8, y + 3, 3, at(SEAT_COLORS, seat));
  screen.drawText(words, x + 15, y, color, SMALL);
}

function prompt({ state, ui }: LudoScene): string {
  if (ui.phase === 'gameFinished') return 'wins!';
  if (ui.phase === 'waitForChoice') return 'Tap a token';
  if (waitsForRoll(ui) && ui.opening) return 'Roll to begin';
  if (waitsForRoll(ui)) return ui.die === 0 ? 'Tap to roll' : 'Roll again';
  if (ui.opening) return 'Who begins?';
  const isStuck = ui.phase === 'rollDie' && dieProgress(ui) === 1 && !ui.move && state.die === 0;
  return isStuck ? 'No move' : '';
}

function drawStandings(screen: Screen, { state, ui }: LudoScene, { standings, bar }: PanelLayout): void {
  SEATS.filter((seat) => state.seats[seat] !== 'nobody').forEach((seat, row) => {
    const { x } = standings;
    const y = standings.y + row * standings.pitch;
    const share = squaresAdvanced(seat, at(ui.tokens, seat)) / SQUARES_TO_WIN;
    const place =
      share === 1 || ui.phase === 'gameFinished' ? PLACE_NAMES[state.places.indexOf(seat)] : undefined;
    const color = place ? PALETTE.yellow : seat === ui.seat ? PALETTE.paper : PALETTE.fog;
    drawRow(screen, seat, place ? `${place} place` : capitalized(at(state.seats, seat)), { x, y }, color);
    screen.fillRectangle(x + bar.x, y + bar.y, bar.width, bar.height, PALETTE.slate);
    screen.fillRectangle(x + bar.x, y + bar.y, bar.width * share, bar.height, at(SEAT_COLORS, seat));
  });
}

function drawHint(screen: Screen, ui: Readonly<LudoUi>, { x, y, pitch }: List): void {
  const width = screen.width - x - 4;
  const noChoice = waitsForRoll(ui) ? 'Roll first' : 'No move to choose now';
  const reason = ui.hint ? REASONS[ui.hint.reason].brief : noChoice;
  screen.fillRoundedRectangle(x + 2, y - 4, width, HINT_ROWS * pitch - 1, 3, PALETTE.slate);
  screen.drawText(ui.hint ? `Move token ${ui.hint.token + 1}` : 'Hint', x + 5, y, PALETTE.teal, SMALL);
  screen.drawText(reason, x + 5, y + 12, PALETTE.paper, { ...SMALL, width: width - 5 });
}

/** Beside or under the board: whose turn it is, how far each seat has come, any hint, and the last rolls. */
export function drawPanel(screen: Screen, scene: LudoScene): void {
  const { ui } = scene;
  const layout = isUpright(screen) ? UNDER_BOARD : BESIDE_BOARD;
  const { box, name, log } = layout;
  screen.fillRectangle(box.x, box.y, box.width, box.height, PALETTE.ink);
  screen.drawText(at(SEAT_NAMES, ui.seat), name.x, name.y, at(SEAT_COLORS, ui.seat), { align: name.align });
  screen.drawText(prompt(scene), layout.prompt.x, layout.prompt.y, PALETTE.paper, {
    ...SMALL,
    align: layout.prompt.align,
  });
  for (const { x, y, width, height } of layout.lines)
    screen.fillRectangle(x, y, width, height, PALETTE.slate);
  drawStandings(screen, scene, layout);
  const firstRow = (ui.hint && ui.phase === 'waitForChoice') || ui.noHintTicks > 0 ? HINT_ROWS : 0;
  if (firstRow > 0) drawHint(screen, ui, log);
  ui.log.slice(0, log.rows - firstRow).forEach((entry, row) => {
    const corner = { x: log.x, y: log.y + (firstRow + row) * log.pitch };
    drawRow(screen, entry.seat, briefly(entry), corner, row === 0 ? PALETTE.paper : PALETTE.fog);
  });
}
