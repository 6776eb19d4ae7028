import { at, type Input, type Point } from 'tickcade';
import { spotOf } from './geometry.ts';
import { choices, type LudoState } from './rules.ts';

/** A fingertip may miss a token by this many pixels. */
const REACH = 26;

/** What a press means to the state machine, on either device. */
export type Press =
  | { button: 'green' | 'red' }
  /** Offers this token, and with `red` also plays it. */
  | { button: 'red' | 'point'; token: number };

/** The movable token nearest to a point, where its target counts as well. */
function tokenNear(state: Readonly<LudoState>, point: Point): number | undefined {
  const own = at(state.tokens, state.player);
  let nearest: number | undefined;
  let least = REACH * REACH;
  for (const { token, to } of choices(state)) {
    for (const position of [at(own, token), to]) {
      const { x, y } = spotOf(state.player, position);
      const distance = (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y);
      if (distance >= least) continue;
      least = distance;
      nearest = token;
    }
  }
  return nearest;
}

function choiceOnBoard(
  state: Readonly<LudoState>,
  offered: number,
  { pressed, touch }: Input,
): Press | undefined {
  const movable = choices(state).map(({ token }) => token);
  const touched = touch.pressed || touch.moved ? tokenNear(state, touch) : undefined;
  if (touched !== undefined) return { button: touch.pressed ? 'red' : 'point', token: touched };
  const [button] = pressed;
  if (movable.includes(Number(button) - 1)) return { button: 'red', token: Number(button) - 1 };
  if (button === 'a') return { button: 'red' };
  if (button === 'right' || button === 'down') return { button: 'green' };
  const previous = movable.at(movable.indexOf(offered) - 1);
  return (button === 'left' || button === 'up') && previous !== undefined
    ? { button: 'point', token: previous }
    : undefined;
}

/** The matrix's buttons mean themselves. On the board, a tap rolls or picks, as the moment asks. */
export function readPress(state: Readonly<LudoState>, offered: number, input: Input): Press | undefined {
  const button = input.pressed.find((pressed) => pressed === 'green' || pressed === 'red');
  if (button) return { button };
  if (offered >= 0) return choiceOnBoard(state, offered, input);
  return input.touch.pressed || input.pressed.includes('a') ? { button: 'green' } : undefined;
}
