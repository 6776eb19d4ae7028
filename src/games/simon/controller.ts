import { type Action, at, type Controller, type Controls, type Tone, ticksFor, tune } from 'tickcade';
import type { SimonOptions } from './options.ts';
import { PADS, pressedPads } from './pads.ts';
import { expectedPad, remainingSteps, type SimonEvent, type SimonState, TIMEOUT } from './rules.ts';

export const PRESS_LIMIT_TICKS = ticksFor(3000);
const BETWEEN_ROUNDS_TICKS = ticksFor(800);
const GAP_MS = 50;
/** When the same pad comes twice in a row, the first flash is this much shorter, so that the player sees two. */
const REPEAT_GAP_MS = 70;
const PRESS_MS = 220;
const HANDED_PRESS_TICKS = ticksFor(400);
const ENDING_TICKS = ticksFor(1700);
const BUZZ_TICKS = ticksFor(500);
/** No pad glows as a whole more than three times a second, however fast it is pressed. */
const MIN_GLOW_INTERVAL_TICKS = 21;

const MISS_SOUND: Tone[] = [{ hz: 42, ms: 500, wave: 'sawtooth', vibrates: true }];
const ROUND_SOUND = tune('-:4 E5 A5:2', 60, { wave: 'sine', volume: 0.5 });
const WIN_SOUND = tune('-:3 G#3 B3 D#4 G#4 D#4 G#4 B4:4', 110, { wave: 'triangle' });

interface Light {
  pad: number;
  /** The whole pad glows, and not only its symbol. */
  glows: boolean;
  ticksLeft: number;
}

export interface SimonUi {
  phase: 'rest' | 'show' | 'listen' | 'ending';
  /** Ticks since the phase began, or since its latest step or press. */
  age: number;
  /** How many steps of the sequence have been shown. */
  shown: number;
  light: Light | null;
  sinceGlow: number[];
  /** The action that lost the game. */
  mistake: Action | null;
}

type SimonControls = Controls<SimonState, SimonOptions, SimonEvent>;

function stepMs({ grows, sequence }: Readonly<SimonState>): number {
  if (!grows || sequence.length < 6) return 420;
  return sequence.length < 14 ? 320 : 300;
}

function enter(ui: SimonUi, phase: SimonUi['phase']): void {
  ui.phase = phase;
  ui.age = 0;
}

function lightUp(ui: SimonUi, controls: SimonControls, pad: number, ms: number): void {
  const glows = at(ui.sinceGlow, pad) >= MIN_GLOW_INTERVAL_TICKS;
  if (glows) ui.sinceGlow[pad] = 0;
  ui.light = { pad, glows, ticksLeft: ticksFor(ms) };
  controls.sound([{ hz: at(PADS, pad).hz, ms, volume: 0.8 }]);
}

function showStep(ui: SimonUi, controls: SimonControls): void {
  const sequence = remainingSteps(controls.state);
  const pad = at(sequence, ui.shown++);
  lightUp(ui, controls, pad, stepMs(controls.state) - (sequence[ui.shown] === pad ? REPEAT_GAP_MS : 0));
  enter(ui, 'show');
}

function answer(ui: SimonUi, controls: SimonControls, action: Action): void {
  const [event] = controls.act(action);
  ui.age = 0;
  if (event === 'missed') {
    ui.mistake = action;
    ui.light = null;
    controls.sound(MISS_SOUND);
  } else {
    lightUp(ui, controls, action, PRESS_MS);
  }
  if (event === 'roundDone') controls.sound(ROUND_SOUND);
  if (event === 'won') controls.sound(WIN_SOUND);
  if (event) enter(ui, event === 'roundDone' ? 'rest' : 'ending');
}

/**
 * A quick player starts to answer while the last pad is still lit. In the second half of that flash, the right pad
 * ends the playback. Any other is ignored, as all presses are during playback.
 */
function isEarlyAnswer(ui: SimonUi, controls: SimonControls): boolean {
  const { state } = controls;
  return ui.age >= ticksFor(stepMs(state) / 2) && pressedPads(controls)[0] === expectedPad(state);
}

function listen(ui: SimonUi, controls: SimonControls): void {
  const handed = controls.handed();
  if (handed !== undefined) {
    if (ui.age >= (handed === TIMEOUT ? PRESS_LIMIT_TICKS : HANDED_PRESS_TICKS)) answer(ui, controls, handed);
    return;
  }
  for (const pad of pressedPads(controls)) if (ui.phase === 'listen') answer(ui, controls, pad);
  if (controls.state.timed && ui.age >= PRESS_LIMIT_TICKS) answer(ui, controls, TIMEOUT);
}

export const controller: Controller<SimonState, SimonOptions, SimonEvent, SimonUi> = {
  start: ({ state }) => ({
    phase: state.outcome === 'playing' ? 'rest' : 'ending',
    age: 0,
    shown: 0,
    light: null,
    sinceGlow: PADS.map(() => MIN_GLOW_INTERVAL_TICKS),
    mistake: null,
  }),

  tick(ui, controls) {
    const { state } = controls;
    ui.age++;
    ui.sinceGlow = ui.sinceGlow.map((ticks) => ticks + 1);
    // After a miss, the right pad stays lit.
    if (ui.light && state.outcome !== 'lost' && --ui.light.ticksLeft === 0) ui.light = null;
    if (ui.phase === 'rest') {
      ui.shown = 0;
      if (ui.age >= BETWEEN_ROUNDS_TICKS) showStep(ui, controls);
    } else if (ui.phase === 'show') {
      const isLastStep = ui.shown === state.sequence.length - state.entered;
      if (isLastStep && (!ui.light || (!controls.watching && isEarlyAnswer(ui, controls)))) {
        enter(ui, 'listen');
        listen(ui, controls);
      } else if (ui.age >= ticksFor(stepMs(state)) + ticksFor(GAP_MS)) {
        showStep(ui, controls);
      }
    } else if (ui.phase === 'listen') {
      listen(ui, controls);
    } else if (state.outcome === 'lost' && ui.age === BUZZ_TICKS) {
      lightUp(ui, controls, expectedPad(state), 1000);
    }
  },

  /** A playback that was broken off starts again, and a press gets its full time. */
  resume: (ui) => enter(ui, ui.phase === 'show' ? 'rest' : ui.phase),

  finished: (ui) => ui.age >= ENDING_TICKS,
};
