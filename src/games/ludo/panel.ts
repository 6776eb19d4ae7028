import { at, capitalized, fillSymbol, mix, PALETTE, type Screen, SYMBOLS, wrapText } from 'tickcade';
import { REASONS } from './bots/hint.ts';
import { SEAT_COLORS } from './pieces.ts';
import { SEAT_NAMES, SEATS, SQUARES_TO_WIN, squaresAdvanced } from './track.ts';
import { dieProgress, LOG_LENGTH, type LudoScene, type LudoUi, waitsForRoll } from './ui.ts';
import { briefly, PLACE_NAMES } from './words.ts';

const LEFT = 240;
const TEXT_X = LEFT + 15;
const LOG_TOP = 138;
const LOG_PITCH = 12.5;
/** A hint takes the place of this many rows of the log. */
const HINT_ROWS = 4;
const HINT_WIDTH = 71;
const SMALL = { size: 'small' } as const;

function drawMark(screen: Screen, seat: number, y: number): void {
  fillSymbol(screen, at(SYMBOLS, seat), LEFT + 8, y + 3, 3, at(SEAT_COLORS, seat));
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

function drawStandings(screen: Screen, { state, ui }: LudoScene): void {
  SEATS.filter((seat) => state.seats[seat] !== 'nobody').forEach((seat, row) => {
    const y = 50 + row * 20;
    const share = squaresAdvanced(seat, at(ui.tokens, seat)) / SQUARES_TO_WIN;
    const place =
      share === 1 || ui.phase === 'gameFinished' ? PLACE_NAMES[state.places.indexOf(seat)] : undefined;
    const color = place ? PALETTE.yellow : seat === ui.seat ? PALETTE.paper : PALETTE.fog;
    drawMark(screen, seat, y);
    screen.drawText(place ? `${place} place` : capitalized(at(state.seats, seat)), TEXT_X, y, color, SMALL);
    screen.fillRectangle(TEXT_X, y + 10, 60, 3, PALETTE.slate);
    screen.fillRectangle(TEXT_X, y + 10, 60 * share, 3, at(SEAT_COLORS, seat));
  });
}

function drawHint(screen: Screen, ui: Readonly<LudoUi>): void {
  const noChoice = waitsForRoll(ui) ? 'Roll first' : 'No move to choose now';
  const lines = wrapText(ui.hint ? REASONS[ui.hint.reason].brief : noChoice, HINT_WIDTH, 'small');
  const title = ui.hint ? `Move token ${ui.hint.token + 1}` : 'Hint';
  screen.fillRoundedRectangle(
    LEFT + 2,
    LOG_TOP - 4,
    screen.width - LEFT - 4,
    HINT_ROWS * LOG_PITCH - 1,
    3,
    PALETTE.slate,
  );
  [title, ...lines].forEach((line, row) => {
    const color = row === 0 ? PALETTE.teal : PALETTE.paper;
    screen.drawText(line, LEFT + 5, LOG_TOP + row * 11, color, SMALL);
  });
}

/** Beside the board: whose turn it is, how far each seat has come, any hint, and the last rolls. */
export function drawPanel(screen: Screen, scene: LudoScene): void {
  const { ui } = scene;
  const middle = (LEFT + screen.width) / 2;
  screen.fillRectangle(LEFT, 0, screen.width - LEFT, screen.height, PALETTE.ink);
  screen.drawText(at(SEAT_NAMES, ui.seat), middle, 8, at(SEAT_COLORS, ui.seat), { align: 'center' });
  screen.drawText(prompt(scene), middle, 29, PALETTE.paper, { ...SMALL, align: 'center' });
  for (const y of [43, 131]) screen.fillRectangle(LEFT + 4, y, screen.width - LEFT - 8, 1, PALETTE.slate);
  drawStandings(screen, scene);
  const firstRow = (ui.hint && ui.phase === 'waitForChoice') || ui.noHintTicks > 0 ? HINT_ROWS : 0;
  if (firstRow > 0) drawHint(screen, ui);
  ui.log.slice(0, LOG_LENGTH - firstRow).forEach((entry, row) => {
    const y = LOG_TOP + (firstRow + row) * LOG_PITCH;
    drawMark(screen, entry.seat, y);
    screen.drawText(briefly(entry), TEXT_X, y, mix(PALETTE.paper, PALETTE.fog, Math.min(1, row)), SMALL);
  });
}
