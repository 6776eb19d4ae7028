import {
  arc,
  type Box,
  type Color,
  lerp,
  mix,
  PALETTE,
  type Scene,
  type Screen,
  sprite,
  TICKS_PER_SECOND,
} from 'tickcade';
import type { BricksUi } from './controller.ts';
import { type BricksState, brickBox, COLUMNS, paddleBox, RADIUS, UNBREAKABLE } from './field.ts';
import { marksOf } from './levels.ts';
import { brickColor, CAPSULE_LOOKS } from './looks.ts';
import type { BricksOptions } from './options.ts';
import { BOLT_SPEED, CAPSULE, POWER_TICKS } from './powers.ts';

export type BricksScene = Scene<BricksState, BricksOptions, BricksUi>;

const CRACK = sprite(
  `
  ....k......
  ....k...k..
  ...k.k.k...
  kkk...k....
  ......k....
  .....k.kk..
  .....k...kk`,
  { k: PALETTE.slate },
);
const GLINT_TICKS = 8;
const TICKS_PER_ROW = 4;

function drawBrick(screen: Screen, { x, y, width, height }: Box, color: Color): void {
  screen.fillRectangle(x + 1, y, width - 1, height - 1, mix(color, PALETTE.ink, 0.4));
  screen.fillRectangle(x + 1, y, width - 2, height - 3, color);
  screen.fillRectangle(x + 2, y, width - 4, 1, mix(color, PALETTE.white, 0.55));
}

export function drawWall(screen: Screen, { state, ui }: BricksScene): void {
  const marks = marksOf(state.level);
  state.bricks.forEach((hits, index) => {
    // A new wall is laid row by row.
    if (hits === 0 || (state.serving && Math.floor(index / COLUMNS) * TICKS_PER_ROW > ui.since.level)) return;
    const box = brickBox(index);
    const { x, y, width } = box;
    const glint = index === ui.struck ? Math.max(0, 1 - ui.since.struck / GLINT_TICKS) : 0;
    drawBrick(screen, box, mix(brickColor(marks[index]), PALETTE.white, glint));
    if (hits === UNBREAKABLE) {
      for (let stripe = 4; stripe < width - 8; stripe += 6) {
        screen.drawLine(x + stripe, y + 6, x + stripe + 4, y + 2, PALETTE.mist);
      }
      return;
    }
    const damage = Number(marks[index]) - hits;
    if (damage >= 1) screen.drawSprite(CRACK, x + 1, y);
    if (damage >= 2) screen.drawSprite(CRACK, x + 17, y, { flipX: true });
    // A stud for each hit that a tough brick still takes.
    for (let stud = 0; damage >= 0 && stud < hits; stud++) {
      screen.fillRectangle(x + 15 + stud * 4 - hits * 2, y + 3, 2, 2, PALETTE.ink);
    }
  });
}

export function drawPaddle(screen: Screen, { state, ui, blend }: BricksScene): void {
  const { y: restY, width, height } = paddleBox(state);
  const x = Math.round(lerp(ui.oldPaddleX, state.paddleX, blend) - width / 2);
  const y = restY + Math.round(2 * arc(ui.since.paddle / 10));
  const trim = state.power ? CAPSULE_LOOKS[state.power].color : PALETTE.scarlet;
  screen.fillRoundedRectangle(x, y, width, height, 2, trim);
  screen.fillRectangle(x + 8, y, width - 16, height, PALETTE.fog);
  screen.fillRectangle(x + 8, y, width - 16, height - 2, PALETTE.paper);
  if (state.power === 'catch') screen.fillRectangle(x + 2, y, width - 4, 2, trim);
  if (state.power === 'laser') {
    for (const gun of [x + 2, x + width - 4]) screen.fillRectangle(gun, y - 3, 2, 4, PALETTE.paper);
  }
  if (state.power) {
    const left = Math.ceil(((width - 16) * state.powerTicks) / POWER_TICKS[state.power]);
    screen.fillRectangle(x + (width - left) / 2, y + height + 2, left, 1, trim);
  }
}

export function drawBalls(screen: Screen, { state, ui, blend, calm }: BricksScene, backdrop: Color): void {
  const step = ui.since.end > 0 ? 0 : state.speed / TICKS_PER_SECOND;
  for (const { x, y, dx, dy, held, idle } of state.balls) {
    if (held !== null) {
      screen.fillCircle(x - (1 - blend) * (state.paddleX - ui.oldPaddleX), y - 1, RADIUS, PALETTE.paper);
      continue;
    }
    // Just after a bounce, stepping back along the ball's direction would draw it inside the thing that it hit.
    const behind = Math.min(idle, 1 - blend);
    for (const ticks of [4.5, 3, 1.5].filter((age) => age <= idle && !calm)) {
      const color = mix(backdrop, PALETTE.teal, 0.65 - ticks / 10);
      screen.fillCircle(
        x - dx * step * (behind + ticks),
        y - dy * step * (behind + ticks),
        RADIUS - ticks / 3,
        color,
      );
    }
    screen.fillCircle(x - dx * step * behind, y - dy * step * behind, RADIUS, PALETTE.paper);
  }
}

export function drawCapsulesAndBolts(screen: Screen, { state, ui, blend }: BricksScene): void {
  const behind = ui.since.end > 0 ? 0 : 1 - blend;
  const { width, height, fall } = CAPSULE;
  for (const { kind, x, y } of state.capsules) {
    const { letter, color } = CAPSULE_LOOKS[kind];
    const left = Math.floor(x - width / 2);
    const top = y - behind * fall;
    screen.fillRoundedRectangle(left - 1, top - 1, width + 2, height + 2, 6, PALETTE.paper);
    screen.fillRoundedRectangle(left, top, width, height, 5, color);
    screen.drawText(letter, left + 7, top + 2, PALETTE.ink, { size: 'small' });
  }
  for (const { x, y } of state.bolts) {
    screen.fillRectangle(x - 1, y + behind * BOLT_SPEED, 2, 8, PALETTE.scarlet);
    screen.fillRectangle(x - 1, y + behind * BOLT_SPEED, 2, 3, PALETTE.yellow);
  }
}
