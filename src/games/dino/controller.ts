import {
  type Action,
  anyPress,
  type Controller,
  type Input,
  isHeld,
  isPressed,
  TOUCHSCREEN,
  type Tone,
  ticksFor,
  tune,
} from 'tickcade';
import type { DinoOptions } from './options.ts';
import { type DinoEvent, type DinoState, DUCK, JUMP, RUN, rules } from './rules.ts';

export const MILESTONE = 100;
const EARLY_JUMP_TICKS = ticksFor(130);
const ENDING_TICKS = ticksFor(700);

const SOUNDS: Record<DinoEvent, Tone[]> = {
  jumped: [{ hz: 330, toHz: 660, ms: 90, volume: 0.6 }],
  landed: [{ hz: 110, toHz: 70, ms: 40, wave: 'triangle' }],
  crashed: [
    { hz: 160, toHz: 60, ms: 120, wave: 'sawtooth', vibrates: true },
    { hz: 120, toHz: 40, ms: 300, delay: 130, wave: 'sawtooth' },
  ],
};
const DUCK_SOUND: Tone[] = [{ hz: 260, toHz: 150, ms: 60, wave: 'triangle', volume: 0.7 }];
const CHIME = tune('A5 E6:3', 70, { wave: 'sine' });

export interface DinoUi {
  /** Nothing moves until the first input. */
  waiting: boolean;
  /** Ticks for which a press still counts as a jump. */
  jumpWanted: number;
  /** The dinosaur's height a tick ago. */
  oldY: number;
  sinceLanding: number;
  sinceEnd: number;
}

function wantedAction(ui: DinoUi, state: Readonly<DinoState>, input: Input): Action {
  const onRight = input.touch.x >= TOUCHSCREEN.width / 2;
  const jumpPressed = isPressed(input, 'up', 'a') || (input.touch.pressed && onRight);
  const jumpHeld = isHeld(input, 'up', 'a') || (input.touch.held && onRight);
  const duckHeld = isHeld(input, 'down', 'b') || (input.touch.held && !onRight);
  ui.jumpWanted = Math.max(0, ui.jumpWanted - 1);
  if (jumpPressed) ui.jumpWanted = state.jump === 'variable' ? EARLY_JUMP_TICKS : 1;
  if (state.y === 0 && ui.jumpWanted > 0) {
    ui.jumpWanted = 0;
    return JUMP;
  }
  if (duckHeld) return DUCK;
  return state.y > 0 && jumpHeld ? JUMP : RUN;
}

export const controller: Controller<DinoState, DinoOptions, DinoEvent, DinoUi> = {
  start: ({ state, fresh, watching }) => ({
    waiting: fresh && !watching,
    jumpWanted: 0,
    oldY: state.y,
    sinceLanding: ENDING_TICKS,
    sinceEnd: 0,
  }),

  tick(ui, controls) {
    const { state, input } = controls;
    ui.oldY = state.y;
    ui.sinceLanding++;
    if (state.crashed) ui.sinceEnd++;
    if (anyPress(input)) ui.waiting = false;
    if (state.crashed || ui.waiting) return;

    const { ducking } = state;
    const milestones = Math.floor(rules.score(state) / MILESTONE);
    for (const event of controls.act(controls.handed() ?? wantedAction(ui, state, input))) {
      controls.sound(SOUNDS[event]);
      if (event === 'landed') ui.sinceLanding = 0;
    }
    if (state.ducking && !ducking) controls.sound(DUCK_SOUND);
    if (Math.floor(rules.score(state) / MILESTONE) > milestones) controls.sound(CHIME);
  },

  finished: (ui) => ui.sinceEnd >= ENDING_TICKS,
};
