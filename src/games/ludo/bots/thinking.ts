import { ORIGINAL_RULES } from '../options.ts';
import { type LudoState, placed, startState } from '../rules.ts';
import { deliberate } from './champion.ts';

/** Work that fits well within one frame of a slow phone. */
const STEPS_PER_TICK = 3;

interface Thought {
  position: string;
  steps: Generator<undefined, number>;
  token?: number;
}

/** Each game's latest thought. It is only ever a head start: the answer is the same without it. */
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

/** Takes the Champion's choice a tick's worth further. Returns the token once it has one. */
export function ponder(state: Readonly<LudoState>, steps = STEPS_PER_TICK): number | undefined {
  const thought = thoughtOn(state);
  for (let step = 0; step < steps && thought.token === undefined; step++)
    thought.token = thought.steps.next().value;
  return thought.token;
}

/** The token that the Champion moves, however much thought that still takes. */
export function championToken(state: Readonly<LudoState>): number {
  return ponder(state, Infinity) as number;
}

let practice: Thought['steps'] | undefined;

/** Takes one step of a practice choice, until that is made. Cold, a tick of real thought would miss a slow phone's frame. */
export function warmUp(): void {
  practice ??= deliberate({
    ...startState(['champion', 'champion', 'nobody', 'nobody'], ORIGINAL_RULES),
    ...placed([[10, 12, 3, 4], [1, 2, 30, 4], [], []]),
    die: 1,
    movable: 0b11,
  });
  practice.next();
}
