import type { Thinking } from 'tickcade';
import { ORIGINAL_RULES } from '../options.ts';
import { type LudoState, placed, startState } from '../rules.ts';
import { tokenSetOf } from '../token-sets.ts';
import { deliberate } from './champion.ts';

/** Work that fits well within one frame of a slow phone. */
const STEPS_PER_TICK = 3;
/** A page's first frames are busy enough without a warm-up. */
const WARM_UP_DELAY_TICKS = 10;

interface Thought {
  position: string;
  steps: Generator<undefined, number>;
  token?: number;
}

/** The Champion's latest calculation for each game. It only saves time: the answer is the same without it. */
const thoughts = new WeakMap<Readonly<LudoState>, Thought>();

function thoughtOn(state: Readonly<LudoState>): Thought {
  const position = `${state.player} ${state.die} ${state.tokens}`;
  let thought = thoughts.get(state);
  if (thought?.position !== position) {
    thought = { position, steps: deliberate(state) };
    thoughts.set(state, thought);
  }
  return thought;
}

/** Works on the Champion's choice for some steps. Returns the token once it has one. */
function think(state: Readonly<LudoState>, steps: number): number | undefined {
  const thought = thoughtOn(state);
  for (let step = 0; step < steps && thought.token === undefined; step++)
    thought.token = thought.steps.next().value;
  return thought.token;
}

/** The token that the Champion moves, however much thought that still takes. */
export function championToken(state: Readonly<LudoState>): number {
  return think(state, Infinity) as number;
}

let practice: Thought['steps'] | undefined;
let idleTicks = 0;

/** Code is slow the first time that it runs, so the Champion makes a practice choice, a step at a time. */
function warmUp(): void {
  if (++idleTicks <= WARM_UP_DELAY_TICKS) return;
  practice ??= deliberate({
    ...startState(['champion', 'champion', 'nobody', 'nobody'], ORIGINAL_RULES),
    ...placed([[10, 12, 3, 4], [1, 2, 30, 4], [], []]),
    die: 1,
    movable: tokenSetOf([0, 1]),
  });
  practice.next();
}

/** A choice is waiting that the Champion will make, or may be asked for a hint on. */
function isForChampion({ seats, player, die }: Readonly<LudoState>): boolean {
  return die > 0 && (seats[player] === 'champion' || seats[player] === 'person');
}

export const thinking: Thinking<LudoState> = {
  step: (state) => (isForChampion(state) ? think(state, STEPS_PER_TICK) : warmUp()),
  isReady: (state) => !isForChampion(state) || think(state, 0) !== undefined,
};
