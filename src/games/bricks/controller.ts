import { ageBursts, at, type Burst, type Controller, PALETTE, type Tone, ticksFor, tune } from 'tickcade';
import { type BricksEvent, type BricksState, brickBox, type CapsuleKind, LAYOUTS } from './field.ts';
import { brickColorAt, CAPSULE_LOOKS } from './looks.ts';
import type { BricksOptions } from './options.ts';
import { isPaddleMoving, WAIT } from './rules.ts';
import { type Grip, wantedAction } from './steering.ts';

const ENDING_TICKS = ticksFor(900);
const LONG_AGO = 1000;

/** Each brick between two touches of the paddle rings one step higher. */
const RUN_OF_BRICKS = tune('C5 D5 E5 G5 A5 C6 D6 E6', 70, { volume: 0.6 }).map((tone) => ({
  ...tone,
  delay: 0,
}));
const CLANK: Tone[] = [{ hz: 1300, toHz: 1100, ms: 45, wave: 'triangle', volume: 0.7 }];
const SOUNDS: Record<Exclude<BricksEvent['type'], 'brick'>, Tone[]> = {
  wall: [{ hz: 196, ms: 30, wave: 'triangle' }],
  paddle: [{ hz: 262, toHz: 300, ms: 40, volume: 0.7, vibrates: true }],
  served: [{ hz: 262, toHz: 520, ms: 80, wave: 'triangle' }],
  fired: [{ hz: 1400, toHz: 400, ms: 90, wave: 'sawtooth', volume: 0.4 }],
  capsule: tune('E5 A5 C#6 E6', 45, { wave: 'triangle' }),
  ballLost: [{ hz: 300, toHz: 120, ms: 140, wave: 'triangle', vibrates: true }],
  lifeLost: tune('- E3 C3 A2:3', 120, { volume: 0.7 }),
  cleared: tune('- C5 E5 G5 C6:2 A5 C6:3', 90, { volume: 0.7 }),
};

export interface BricksUi {
  grip: Grip;
  /** The paddle's middle a tick ago. */
  oldPaddleX: number;
  bursts: Burst[];
  run: number;
  /** The latest brick that a hit did not break. */
  struck: number;
  caught: CapsuleKind | null;
  /** Where the latest ball left the field. */
  lostX: number | null;
  /** Ticks since each of these happened. */
  since: Record<'level' | 'paddle' | 'struck' | 'caught' | 'end', number>;
}

function react(ui: BricksUi, state: Readonly<BricksState>, event: BricksEvent): Tone[] {
  const { paddleY, floor } = LAYOUTS[state.paddle];
  if (event.type === 'brick') {
    if (event.hitsLeft !== 0) {
      ui.struck = event.index;
      ui.since.struck = 0;
      return CLANK;
    }
    const { x, y, width, height } = brickBox(event.index);
    ui.bursts.push({
      x: x + width / 2,
      y: y + height / 2,
      color: brickColorAt(event.level, event.index),
      age: 0,
    });
    return [at(RUN_OF_BRICKS, Math.min(ui.run++, RUN_OF_BRICKS.length - 1))];
  }
  if (event.type === 'paddle' || event.type === 'served') {
    ui.run = ui.since.paddle = 0;
  } else if (event.type === 'capsule') {
    ui.caught = event.kind;
    ui.since.caught = 0;
    ui.bursts.push({ x: state.paddleX, y: paddleY, color: CAPSULE_LOOKS[event.kind].color, age: 0 });
  } else if (event.type === 'ballLost') {
    ui.lostX = event.x;
    ui.bursts.push({ x: event.x, y: floor - 6, color: PALETTE.paper, age: 0 });
  } else if (event.type === 'cleared') {
    ui.since.level = 0;
  }
  return SOUNDS[event.type];
}

export const controller: Controller<BricksState, BricksOptions, BricksEvent, BricksUi> = {
  start: ({ state }) => ({
    grip: { side: 0, age: 0, target: null, dragX: null, armed: false },
    oldPaddleX: state.paddleX,
    bursts: [],
    run: 0,
    struck: 0,
    caught: null,
    lostX: null,
    since: { level: LONG_AGO, paddle: LONG_AGO, struck: LONG_AGO, caught: LONG_AGO, end: 0 },
  }),

  tick(ui, controls) {
    const { state, input } = controls;
    const { since } = ui;
    ui.oldPaddleX = state.paddleX;
    ui.bursts = ageBursts(ui.bursts);
    for (const moment of ['level', 'paddle', 'struck', 'caught'] as const) since[moment]++;
    if (state.outcome !== 'playing') {
      since.end++;
      return;
    }
    const action = controls.handed() ?? wantedAction(ui.grip, state, input);
    // Waiting to serve changes nothing, so it stays out of the replay.
    if (action === WAIT && state.serving && !controls.watching && !isPaddleMoving(state)) return;
    for (const event of controls.act(action)) controls.sound(react(ui, state, event));
  },

  isWaiting: (_, state) => state.serving,

  finished: (ui) => ui.since.end >= ENDING_TICKS,
};
