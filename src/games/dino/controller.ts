import {
  type Action,
  anyPress,
  type Controller,
  type Controls,
  isHeld,
  isPressed,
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
import { type Asked, type Gesture, NO_GESTURE, readGesture, readHalves } from './touch.ts';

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
  gesture: Gesture;
  lastAction: Action;
  interrupted: Interrupted | null;
  /** The dinosaur's height a tick ago. */
  oldY: number;
  sinceLanding: number;
  sinceEnd: number;
}

type DinoControls = Controls<DinoState, DinoOptions, DinoEvent>;

function isNeeded({ action, duckUntil }: Interrupted, state: Readonly<DinoState>): boolean {
  return state.y > 0 || (action === DUCK && state.distance < duckUntil);
}

/** What the dinosaur does while nothing is held: it runs, unless a pause interrupted a jump or a duck. */
function keptAction(ui: DinoUi, state: Readonly<DinoState>, hasPlayerActed: boolean): Action {
  const { interrupted } = ui;
  if (!interrupted) return RUN;
  ui.interrupted =
    isNeeded(interrupted, state) && !hasPlayerActed ? { ...interrupted, isFirstTick: false } : null;
  return ui.interrupted?.action ?? RUN;
}

function readTouch(
  { gesture, interrupted }: DinoUi,
  { state, options, input: { touch } }: DinoControls,
): Asked {
  if (options.touch === 'halves') return readHalves(touch);
  // A finger that is put back during the countdown must not turn an interrupted duck into a jump.
  const isPutBack = interrupted?.isFirstTick && isNeeded(interrupted, state);
  return readGesture(gesture, isPutBack ? { ...touch, pressed: false } : touch);
}

function wantedAction(ui: DinoUi, controls: DinoControls): Action {
  const { state, input } = controls;
  const finger = readTouch(ui, controls);
  const jumpPressed = isPressed(input, 'up', 'a') || finger.isJumpPressed;
  const jumpHeld = isHeld(input, 'up', 'a') || finger.isJumpHeld;
  const duckHeld = isHeld(input, 'down', 'b') || finger.isDuckHeld;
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
    gesture: { ...NO_GESTURE },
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
    ui.lastAction = controls.handed() ?? wantedAction(ui, controls);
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
    ui.gesture = { ...NO_GESTURE };
  },

  isWaiting: (ui) => ui.waiting,

  finished: (ui) => ui.sinceEnd >= ENDING_TICKS,
};
