import {
  arc,
  at,
  type Color,
  centerOf,
  drawBursts,
  fillSymbol,
  mix,
  PALETTE,
  type Scene,
  type Screen,
  SYMBOLS,
  type View,
} from 'tickcade';
import { PRESS_LIMIT_TICKS, type SimonUi } from './controller.ts';
import { NO_GOAL, type SimonOptions } from './options.ts';
import { hubOf, PADS, padBoxes } from './pads.ts';
import { expectedPad, PAD_NAMES, remainingSteps, rules, type SimonState, TIMEOUT } from './rules.ts';

type SimonScene = Scene<SimonState, SimonOptions, SimonUi>;

const PAD_DEPTH = 6;
const SINK = 4;
const CENTERED = { size: 'small', align: 'center' } as const;

function drawCross(screen: Screen, x: number, y: number): void {
  for (let step = -14; step <= 14; step++) {
    screen.fillCircle(x + step, y + step, 3, PALETTE.paper);
    screen.fillCircle(x + step, y - step, 3, PALETTE.paper);
  }
}

function drawPad(screen: Screen, index: number, { light, mistake }: Readonly<SimonUi>): void {
  const { x, y, width, height } = at(padBoxes(screen), index);
  const { color } = at(PADS, index);
  const down = light?.pad === index;
  const glows = down && light.glows;
  const top = y + (down ? SINK : 0);
  const face = glows ? mix(color, PALETTE.white, 0.12) : mix(PALETTE.ink, color, 0.46);
  const faceHeight = height - PAD_DEPTH;
  screen.fillRoundedRectangle(x, top, width, y + height - top, 16, mix(face, PALETTE.ink, 0.5));
  screen.fillRoundedRectangle(x, top, width, faceHeight, 16, mix(face, glows ? PALETTE.white : color, 0.45));
  screen.fillRoundedRectangle(x + 2, top + 2, width - 4, faceHeight - 3, 14, face);

  const isLeft = index % 2 === 0;
  const centerX = x + width / 2 + (isLeft ? -8 : 8);
  const centerY = top + faceHeight / 2;
  if (glows) screen.fillCircle(centerX, centerY, 36, mix(face, PALETTE.white, 0.25));
  if (mistake === index) {
    drawCross(screen, centerX, centerY);
  } else {
    const symbol = at(SYMBOLS, index);
    fillSymbol(screen, symbol, centerX, centerY + 2, 17, mix(face, PALETTE.ink, 0.35));
    fillSymbol(screen, symbol, centerX, centerY, 17, down ? PALETTE.white : color);
  }
  const labelY = index < 2 ? top + 10 : top + faceHeight - 24;
  screen.drawText(String(index + 1), isLeft ? x + 12 : x + width - 22, labelY, glows ? PALETTE.ink : color);
}

function prompt({ state, ui }: SimonScene): [string, Color] {
  if (state.outcome === 'won') return ['PERFECT', PALETTE.yellow];
  if (state.outcome === 'lost') return [ui.mistake === TIMEOUT ? 'TOO SLOW' : 'MISS', PALETTE.pink];
  if (ui.phase === 'listen') return [state.backwards ? 'BACKWARDS' : 'REPEAT', PALETTE.green];
  if (ui.phase === 'show') return ['WATCH', PALETTE.mist];
  return state.rounds > 0 && state.entered === 0 ? ['GOOD', PALETTE.yellow] : ['READY', PALETTE.mist];
}

function drawHub(screen: Screen, scene: SimonScene): void {
  const { state, ui } = scene;
  const { x, y, radius } = hubOf(screen);
  const [word, color] = prompt(scene);
  screen.fillCircle(x, y, radius, PALETTE.ink);
  screen.fillCircle(x, y, radius - 5, ui.phase === 'listen' ? PALETTE.green : PALETTE.steel);
  screen.fillCircle(x, y, radius - 7, PALETTE.night);
  screen.drawText(word, x, y - 19, color, CENTERED);
  const hop = ui.phase === 'rest' && state.rounds > 0 && !scene.calm ? 2 * arc(ui.age / 14) : 0;
  screen.drawText(String(rules.score(state)), x, y - 7 - hop, PALETTE.paper, { align: 'center' });
  if (ui.phase !== 'rest') {
    const done = state.entered + (ui.phase === 'show' ? ui.shown : 0);
    screen.drawText(`${done}/${state.sequence.length}`, x, y + 12, PALETTE.fog, CENTERED);
  }
  if (state.timed && ui.phase === 'listen') {
    const left = 1 - ui.age / PRESS_LIMIT_TICKS;
    screen.fillRectangle(x - 16, y + 23, 32, 3, PALETTE.slate);
    screen.fillRectangle(x - 16, y + 23, 32 * left, 3, left > 0.34 ? PALETTE.green : PALETTE.orange);
  }
}

function drawConfetti(screen: Screen, age: number): void {
  const bursts = Array.from({ length: 12 }, (_, index) => ({
    x: 30 + ((index * 97) % (screen.width - 60)),
    y: 30 + ((index * 61) % (screen.height - 60)),
    color: mix(at(PADS, index % PADS.length).color, PALETTE.white, 0.5),
    age: age - index * 6,
  }));
  drawBursts(screen, bursts);
}

function padName(pad: number): string {
  return `${pad + 1} ${PAD_NAMES[pad]}`;
}

function roundName({ rounds, goal }: Readonly<SimonState>): string {
  return `Round ${rounds + 1}${goal === NO_GOAL ? '' : ` of ${goal}`}`;
}

function describe(state: Readonly<SimonState>): string {
  if (state.outcome === 'won') return `All ${state.rounds} rounds repeated.`;
  if (state.outcome === 'lost')
    return `${roundName(state)} missed: the pad was ${padName(expectedPad(state))}.`;
  return `${roundName(state)}: ${state.entered} of ${state.sequence.length} pads repeated.`;
}

export const view: View<SimonState, SimonOptions, SimonUi> = {
  draw(screen, scene) {
    screen.clear(PALETTE.ink);
    for (const index of PADS.keys()) drawPad(screen, index, scene.ui);
    drawHub(screen, scene);
    if (scene.state.outcome === 'won' && !scene.calm) drawConfetti(screen, scene.ui.age);
  },

  describe,

  crashPoint: (state, _, device) =>
    state.outcome === 'lost' ? centerOf(at(padBoxes(device), expectedPad(state))) : { x: 0, y: 0 },

  status({ state, ui }) {
    const { sequence, entered, backwards } = state;
    if (ui.phase === 'rest') return `${roundName(state)}. Watch.`;
    if (ui.phase === 'show') return `Step ${ui.shown}: ${padName(at(remainingSteps(state), ui.shown - 1))}.`;
    if (ui.phase === 'ending') return describe(state);
    return `Your turn${backwards ? ', backwards' : ''}: ${sequence.length - entered} to go.`;
  },

  /** Reads the whole sequence at once, because speech cannot keep up step by step. A press gets only its tone. */
  announcement({ state, ui }) {
    if (ui.phase === 'show')
      return `${roundName(state)}: ${remainingSteps(state)
        .map((pad) => pad + 1)
        .join(', ')}.`;
    if (ui.phase === 'listen') return state.backwards ? 'Go, backwards.' : 'Go.';
    return ui.phase === 'ending' ? describe(state) : '';
  },
};
