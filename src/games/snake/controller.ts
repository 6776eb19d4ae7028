import {
  type Action,
  ageBursts,
  at,
  type Burst,
  type Controller,
  type Controls,
  PALETTE,
  type Tone,
  ticksFor,
  tune,
} from 'tickcade';
import { cellCenter } from './board.ts';
import type { SnakeOptions } from './options.ts';
import { opposite, type SnakeEvent, type SnakeState, START_LENGTH } from './rules.ts';
import { askedTurns, type Gesture } from './steering.ts';

const MAX_QUEUED_TURNS = 2;
const APPLES_PER_SPEEDUP = 5;
const QUICKEST_STEP = 3;
const ENDING_TICKS = ticksFor(900);

const TURN_SOUND: Tone[] = [{ hz: 220, toHz: 260, ms: 25, wave: 'triangle', volume: 0.5 }];
const SOUNDS: Record<SnakeEvent, Tone[]> = {
  ate: [
    { hz: 300, toHz: 620, ms: 60, wave: 'triangle', vibrates: true },
    { hz: 880, ms: 70, delay: 60, volume: 0.5 },
  ],
  crashed: [{ hz: 200, toHz: 45, ms: 380, wave: 'sawtooth', vibrates: true }],
  filled: tune('- G4 C5 E5 G5:2 E5 G5:4', 100),
};

export interface SnakeUi {
  /** Nothing moves until the first input, at the start and after a pause. */
  waiting: boolean;
  turns: Action[];
  gesture: Gesture;
  sinceStep: number;
  /** Where the tail was before the last step, for it to glide from. */
  oldTail: number;
  /** The cells on which apples were swallowed, and which the body has not yet left. */
  bulges: number[];
  bursts: Burst[];
  ticks: number;
  sinceEnd: number;
}

type SnakeControls = Controls<SnakeState, SnakeOptions, SnakeEvent>;

export function stepTicks({ body }: Readonly<SnakeState>, { step, quickens }: SnakeOptions): number {
  const speedups = quickens ? Math.floor((body.length - START_LENGTH) / APPLES_PER_SPEEDUP) : 0;
  return Math.max(Math.min(step, QUICKEST_STEP), step - speedups);
}

function queueTurns(ui: SnakeUi, controls: SnakeControls): void {
  const { state, input } = controls;
  const turns = askedTurns(ui.gesture, controls);
  // A new snake has room ahead, so any key starts it. After a pause it may face a wall, and needs a way to go.
  if (controls.fresh && (turns.length > 0 || input.pressed.includes('a'))) ui.waiting = false;
  for (const turn of turns) {
    const last = ui.turns.at(-1) ?? state.heading;
    if (turn !== opposite(last)) ui.waiting = false;
    if (turn === last || turn === opposite(last) || ui.turns.length === MAX_QUEUED_TURNS) continue;
    ui.turns.push(turn);
    controls.sound(TURN_SOUND);
  }
}

function step(ui: SnakeUi, controls: SnakeControls): void {
  const { state, options } = controls;
  const tail = at(state.body, state.body.length - 1);
  const events = controls.act(controls.handed() ?? ui.turns.shift() ?? state.heading);
  const head = at(state.body, 0);
  if (!events.includes('crashed')) {
    ui.sinceStep = 0;
    ui.oldTail = tail;
    ui.bulges = ui.bulges.filter((cell) => cell !== tail);
  }
  if (events.includes('ate')) ui.bulges.push(head);
  for (const event of events) {
    controls.sound(SOUNDS[event]);
    const color = event === 'ate' ? PALETTE.scarlet : PALETTE.yellow;
    ui.bursts.push({ ...cellCenter(state, options.cell, head), color, age: 0 });
  }
}

export const controller: Controller<SnakeState, SnakeOptions, SnakeEvent, SnakeUi> = {
  start: ({ state, options, watching }) => ({
    waiting: !watching,
    turns: [],
    gesture: { x: 0, y: 0, phase: 'none' },
    // A whole step is due, so the first input moves the snake at once.
    sinceStep: stepTicks(state, options),
    oldTail: at(state.body, state.body.length - 1),
    bulges: [],
    bursts: [],
    ticks: 0,
    sinceEnd: 0,
  }),

  tick(ui, controls) {
    const { state, options } = controls;
    ui.ticks++;
    ui.sinceStep++;
    ui.bursts = ageBursts(ui.bursts);
    if (state.outcome !== 'playing') {
      ui.sinceEnd++;
      return;
    }
    if (!controls.watching) queueTurns(ui, controls);
    if (!ui.waiting && ui.sinceStep >= stepTicks(state, options)) step(ui, controls);
  },

  resume(ui) {
    ui.waiting = true;
    ui.gesture.phase = 'none';
    ui.turns = [];
  },

  isWaiting: (ui) => ui.waiting,

  finished: (ui) => ui.sinceEnd >= ENDING_TICKS,
};
