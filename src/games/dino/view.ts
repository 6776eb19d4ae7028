import {
  at,
  drawBanner,
  drawBursts,
  drawScoreBar,
  lerp,
  PALETTE,
  type Screen,
  type Sprite,
  TICKS_PER_SECOND,
  type View,
} from 'tickcade';
import { type DinoUi, MILESTONE } from './controller.ts';
import type { DinoOptions } from './options.ts';
import { DINO_X, type DinoState, nextObstacle, rules, speedOf } from './rules.ts';
import { darknessAt, drawScenery, GROUND_Y } from './scenery.ts';
import { DINO, OBSTACLE_SPRITES } from './sprites.ts';

const STRIDE_PIXELS = 22;
const FLAP_TICKS = 11;
const DUST_TICKS = 14;
const OUTLINE = { color: PALETTE.ink };

/** The dark outline keeps a figure clear against any sky, dusk included. */
function drawFigure(screen: Screen, figure: Sprite, x: number, height: number): void {
  const y = GROUND_Y + 1 - Math.round(height) - figure.height;
  for (const shift of [-1, 1]) {
    screen.drawSprite(figure, x + shift, y, OUTLINE);
    screen.drawSprite(figure, x, y + shift, OUTLINE);
  }
  screen.drawSprite(figure, x, y);
}

function dinoSprite(state: Readonly<DinoState>): Sprite {
  if (state.crashed) return DINO.dazed;
  if (state.y > 0 || state.ticks === 0) return DINO.standing;
  return at(state.ducking ? DINO.ducking : DINO.running, Math.floor(state.distance / STRIDE_PIXELS) % 2);
}

function drawShadow(screen: Screen, x: number, width: number, height: number): void {
  const shrink = Math.min(width / 3, height / 10);
  screen.shade(x + shrink, GROUND_Y + 2, width - 2 * shrink, 3, PALETTE.ink, 0.25);
}

function drawDust(screen: Screen, age: number): void {
  if (age >= DUST_TICKS) return;
  for (const puff of [0, 1, 2]) {
    const radius = 3 - (3 * age) / DUST_TICKS;
    screen.fillCircle(
      DINO_X + 4 + puff * 7 - age * 1.5,
      GROUND_Y - (age * (3 - puff)) / 6,
      radius,
      PALETTE.paper,
    );
  }
}

const HOW_TO = {
  halves: { duck: 'hold this half', jump: 'touch this half' },
  gestures: { duck: 'swipe down', jump: 'tap anywhere' },
};

function drawControls(screen: Screen, { touch }: DinoOptions): void {
  const middle = screen.width / 2;
  if (touch === 'halves') screen.fillRectangle(middle, GROUND_Y + 10, 1, 40, PALETTE.brown);
  for (const [x, word, how] of [
    [middle / 2, 'DUCK', HOW_TO[touch].duck],
    [middle * 1.5, 'JUMP', HOW_TO[touch].jump],
  ] as const) {
    screen.fillRoundedRectangle(x - 56, GROUND_Y + 12, 112, 36, 8, PALETTE.ink);
    screen.drawText(word, x, GROUND_Y + 17, PALETTE.paper, { align: 'center' });
    screen.drawText(how, x, GROUND_Y + 35, PALETTE.fog, { size: 'small', align: 'center' });
  }
}

export const view: View<DinoState, DinoOptions, DinoUi> = {
  draw(screen, { state, options, ui, blend, best, calm }) {
    const lag = ui.waiting || ui.sinceEnd > 0 ? 0 : (1 - blend) * speedOf(state);
    drawScenery(screen, state.distance - lag, options.nights ? darknessAt(state.ticks) : 0, calm);
    for (const { kind, x, y, count } of state.obstacles) {
      const frames = OBSTACLE_SPRITES[kind];
      const figure = at(frames, Math.floor(state.ticks / FLAP_TICKS) % frames.length);
      drawShadow(screen, x + lag, figure.width * count, y);
      for (let index = 0; index < count; index++)
        drawFigure(screen, figure, x + lag + index * figure.width, y);
    }
    const height = lerp(ui.oldY, state.y, blend);
    if (!calm) drawDust(screen, ui.sinceLanding);
    drawShadow(screen, DINO_X + 2, 18, height);
    drawFigure(screen, dinoSprite(state), DINO_X, height);
    if (state.crashed && !calm) {
      drawBursts(screen, [
        { x: DINO_X + 20, y: GROUND_Y - height - 14, color: PALETTE.scarlet, age: ui.sinceEnd },
      ]);
    }
    const score = rules.score(state);
    const isMilestone = score >= MILESTONE && score % MILESTONE < 12;
    drawScoreBar(screen, score, best, isMilestone ? `${score - (score % MILESTONE)}!` : '');
    if (ui.waiting) {
      drawControls(screen, options);
      drawBanner(screen, 'Jump to start running', 104);
    }
  },

  crashPoint: () => ({ x: DINO_X, y: GROUND_Y }),

  describe(state) {
    const seconds = (state.ticks / TICKS_PER_SECOND).toFixed(1);
    const obstacle = nextObstacle(state);
    const name = obstacle?.kind === 'pterodactyl' ? 'a pterodactyl' : 'a cactus';
    if (state.crashed) return `The dinosaur hit ${name} after ${seconds} seconds.`;
    const doing = state.y > 0 ? 'jumping' : state.ducking ? 'ducking' : 'running';
    const ahead = obstacle
      ? `with ${name} ${Math.max(0, Math.round(obstacle.x - DINO_X))} pixels ahead`
      : 'in the clear';
    return `After ${seconds} seconds the dinosaur is ${doing}, ${ahead}.`;
  },

  status({ state, options, ui, keys }) {
    const touch = options.touch === 'halves' ? 'Touch the right half' : 'Tap';
    if (ui.waiting) return `${touch} or press ${keys.a} to jump and start.`;
    const passed = Math.floor(rules.score(state) / MILESTONE) * MILESTONE;
    return passed > 0 ? `Running, past ${passed}.` : 'Running.';
  },
};
