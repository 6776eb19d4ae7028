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
import {
  BIRD_HEIGHTS,
  DINO_X,
  type DinoEvent,
  type DinoState,
  DUCK,
  JUMP,
  nextObstacle,
  RUN,
  rules,
  widthOf,
} from './rules.ts';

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

/** A jump or a duck that a pause interrupted. After the pause it continues by itself for as long as it is needed. */
interface Interrupted {
  action: Action;
  /** The distance at which the bird ahead has been passed; 0 if there is none to duck. */
  duckUntil: number;
  isFirstTick: boolean;
}

export interface DinoUi {
  /** Nothing moves until the first input. */
  waiting: boolean;
  /** Ticks for which a press still counts as a jump. */
  jumpWanted: number;
  lastAction: Action;
  interrupted: Interrupted | null;
  /** The dinosaur's height a tick ago. */
  oldY: number;
  sinceLanding: number;
  sinceEnd: number;
}

/** What the dinosaur does while nothing is held: it runs, unless a pause interrupted a jump or a duck. */
function keptAction(ui: DinoUi, state: Readonly<DinoState>, hasPlayerActed: boolean): Action {
  const { interrupted } = ui;
  if (!interrupted) return RUN;
  const isNeeded = state.y > 0 || (interrupted.action === DUCK && state.distance < interrupted.duckUntil);
  ui.interrupted = isNeeded && !hasPlayerActed ? { ...interrupted, isFirstTick: false } : null;
  return ui.interrupted?.action ?? RUN;
}

function wantedAction(ui: DinoUi, state: Readonly<DinoState>, input: Input): Action {
  const onRight = input.touch.x >= TOUCHSCREEN.width / 2;
  const jumpPressed = isPressed(input, 'up', 'a') || (input.touch.pressed && onRight);
  const jumpHeld = isHeld(input, 'up', 'a') || (input.touch.held && onRight);
  const duckHeld = isHeld(input, 'down', 'b') || (input.touch.held && !onRight);
  // Holding Jump again during the countdown continues the same jump, and does not start a second one.
  const isSameJump = ui.interrupted?.isFirstTick && state.y > 0;
  const kept = keptAction(ui, state, jumpHeld || duckHeld);
  ui.jumpWanted = Math.max(0, ui.jumpWanted - 1);
  if (jumpPressed && !isSameJump) ui.jumpWanted = state.jump === 'variable' ? EARLY_JUMP_TICKS : 1;
  if (state.y === 0 && ui.jumpWanted > 0) {
    ui.jumpWanted = 0;
    return JUMP;
  }
  if (duckHeld) return DUCK;
  return state.y > 0 && jumpHeld ? JUMP : kept;
}

export const controller: Controller<DinoState, DinoOptions, DinoEvent, DinoUi> = {
  start: ({ state, fresh, watching }) => ({
    waiting: fresh && !watching,
    jumpWanted: 0,
    lastAction: state.y > 0 ? JUMP : state.ducking ? DUCK : RUN,
    interrupted: null,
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
    ui.lastAction = controls.handed() ?? wantedAction(ui, state, input);
    for (const event of controls.act(ui.lastAction)) {
      controls.sound(SOUNDS[event]);
      if (event === 'landed') ui.sinceLanding = 0;
    }
    if (state.ducking && !ducking) controls.sound(DUCK_SOUND);
    if (Math.floor(rules.score(state) / MILESTONE) > milestones) controls.sound(CHIME);
  },

  pause(ui, state) {
    const next = nextObstacle(state);
    const duckUntil = next?.y === BIRD_HEIGHTS.middle ? state.distance + next.x + widthOf(next) - DINO_X : 0;
    ui.interrupted = { action: ui.lastAction, duckUntil, isFirstTick: true };
  },

  finished: (ui) => ui.sinceEnd >= ENDING_TICKS,
};
