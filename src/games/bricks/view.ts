import {
  at,
  type Color,
  counted,
  drawBanner,
  drawBursts,
  drawButton,
  drawScoreBar,
  mix,
  PALETTE,
  type Screen,
  scatter,
  type View,
} from 'tickcade';
import type { BricksUi } from './controller.ts';
import { type BricksState, CEILING, LAYOUTS } from './field.ts';
import { TOUR, tourIndex } from './levels.ts';
import { CAPSULE_LOOKS } from './looks.ts';
import type { BricksOptions } from './options.ts';
import { type BricksScene, drawBalls, drawCapsulesAndBolts, drawPaddle, drawWall } from './pieces.ts';
import { holdsBall } from './rules.ts';
import { LEFT_BOX, RIGHT_BOX } from './steering.ts';

const BACKDROPS = [PALETTE.blue, PALETTE.violet, PALETTE.teal, PALETTE.pink].map((tint) =>
  mix(PALETTE.ink, tint, 0.1),
);
const NOTICE_TICKS = 70;

/** How to set a resting ball going; '' if none is resting. */
function prompt({ state, keys }: BricksScene): string {
  if (state.outcome !== 'playing' || !holdsBall(state)) return '';
  if (!state.serving) return `Tap or press ${keys.a} to let the ball go`;
  return state.paddle === 'boxes'
    ? 'Touch a half to send the ball that way'
    : `Drag to move. Tap or press ${keys.a} to serve`;
}

function drawBackdrop(screen: Screen, color: Color): void {
  screen.clear(color);
  for (let star = 0; star < 46; star++) {
    const glow = mix(color, PALETTE.mist, 0.1 + 0.06 * (star % 4));
    screen.drawPixel(scatter(2 * star) * screen.width, scatter(2 * star + 1) * screen.height, glow);
  }
}

function drawBoxes(screen: Screen, pushedSide: number): void {
  screen.fillRectangle(0, LEFT_BOX.y, screen.width, LEFT_BOX.height, PALETTE.ink);
  [LEFT_BOX, RIGHT_BOX].forEach(({ label, x, y, width, height }, index) => {
    const down = pushedSide === 2 * index - 1;
    const face = { label, x: x + 3, y: y + 2, width: width - 6, height: height - 5 };
    drawButton(screen, face, { color: down ? PALETTE.steel : PALETTE.slate, down });
  });
}

/** A cross where the last ball fell. */
function drawLoss(screen: Screen, { state, ui: { lostX } }: BricksScene): void {
  if (state.outcome !== 'lost' || lostX === null) return;
  const style = { align: 'center', shadow: PALETTE.ink } as const;
  screen.drawText('×', lostX, LAYOUTS[state.paddle].floor - 15, PALETTE.pink, style);
}

function levelName({ level }: Readonly<BricksState>): string {
  return level === 'wall' ? '' : `Level ${tourIndex(level) + 1} of ${TOUR.length}`;
}

function drawNotices(screen: Screen, scene: BricksScene): void {
  const { state, ui, calm } = scene;
  const { paddleY } = LAYOUTS[state.paddle];
  for (let spare = 1; spare < state.lives; spare++) {
    // Spare lives are drawn as small paddles, because a dot would look like a ball.
    screen.fillRectangle(spare * 15 - 9, CEILING + 4, 12, 3, PALETTE.scarlet);
    screen.fillRectangle(spare * 15 - 7, CEILING + 4, 8, 3, PALETTE.paper);
  }
  if (state.serving) {
    const title = state.level === 'wall' ? '' : state.level.toUpperCase();
    screen.drawText(title, screen.width / 2, paddleY - 62, PALETTE.paper, {
      align: 'center',
      shadow: PALETTE.ink,
    });
  }
  if (prompt(scene)) {
    drawBanner(screen, prompt(scene), paddleY - 42);
  } else if (ui.caught && ui.since.caught < NOTICE_TICKS) {
    const { name, color } = CAPSULE_LOOKS[ui.caught];
    const y = paddleY - 24 - (calm ? 0 : ui.since.caught / 4);
    screen.drawText(name, screen.width / 2, y, color, { size: 'small', align: 'center' });
  }
}

function standing(state: Readonly<BricksState>): string {
  return state.level === 'wall' ? '' : `${levelName(state)}, ${counted(state.lives, 'life', 'lives')}. `;
}

export const view: View<BricksState, BricksOptions, BricksUi> = {
  draw(screen, scene) {
    const { state, ui, best } = scene;
    const backdrop = at(BACKDROPS, (tourIndex(state.level) + 1) % BACKDROPS.length);
    drawBackdrop(screen, backdrop);
    drawNotices(screen, scene);
    drawBalls(screen, scene, backdrop);
    drawWall(screen, scene);
    drawPaddle(screen, scene);
    drawLoss(screen, scene);
    drawCapsulesAndBolts(screen, scene);
    if (!scene.calm) drawBursts(screen, ui.bursts);
    if (state.paddle === 'boxes') drawBoxes(screen, ui.grip.side);
    drawScoreBar(screen, state.score, best, levelName(state));
    screen.fillRectangle(0, CEILING - 1, screen.width, 1, PALETTE.steel);
  },

  crashPoint: ({ paddle, paddleX }) => ({ x: paddleX, y: LAYOUTS[paddle].floor }),

  describe(state) {
    if (state.outcome === 'won') return `${standing(state)}Every brick is broken.`;
    const left = `${counted(state.bricksLeft, 'brick')} left`;
    if (state.outcome === 'lost') return `${standing(state)}The last ball was lost with ${left}.`;
    const balls = state.balls.map(({ x, y }) => `${Math.round(x)}, ${Math.round(y)}`).join(' and at ');
    return `${standing(state)}${left}. The paddle is at ${state.paddleX}, with a ball at ${balls}.`;
  },

  status(scene) {
    const { state } = scene;
    if (state.outcome !== 'playing') return view.describe(state);
    if (prompt(scene)) return `${standing(state)}${prompt(scene)}.`;
    return `${standing(state)}Ball in play.${state.power ? ` ${CAPSULE_LOOKS[state.power].name} paddle.` : ''}`;
  },
};
