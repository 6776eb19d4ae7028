import { at, distance, type Input, type Point } from 'tickcade';
import { DIE_SIDE, dieSpotOf, spotOf } from './geometry.ts';
import { choices, type LudoState } from './rules.ts';

/** A fingertip may miss a token by this many pixels. */
const REACH = 26;
/** The die's shadow, and a little more, count as the die. */
const DIE_MARGIN = 3;

/** What a press means to the state machine, on either device. */
export type Press =
  | { button: 'green' | 'red' }
  /** Offers this token, and with `red` also plays it. */
  | { button: 'red' | 'point'; token: number };

function isOnDie(seat: number, point: Point): boolean {
  const { x, y } = dieSpotOf(seat);
  return Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= DIE_SIDE / 2 + DIE_MARGIN;
}

/**
 * The movable token that a point means: the token itself or its target. There is none if the point is on the die,
 * or nearer to a token that cannot move.
 */
function tokenNear(state: Readonly<LudoState>, point: Point): number | undefined {
  if (isOnDie(state.player, point)) return undefined;
  const distanceTo = (seat: number, position: number): number => distance(spotOf(seat, position), point);
  const own = at(state.tokens, state.player);
  const [nearest] = choices(state)
    .map(({ token, to }) => ({
      token,
      away: Math.min(distanceTo(state.player, at(own, token)), distanceTo(state.player, to)),
    }))
    .sort((a, b) => a.away - b.away);
  const toAnyToken = state.tokens.flatMap((tokens, seat) =>
    tokens.map((position) => distanceTo(seat, position)),
  );
  return nearest && nearest.away <= Math.min(REACH, ...toAnyToken) ? nearest.token : undefined;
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

/**
 * On the matrix, green and red are passed on as they are. On the board, a tap rolls the die or picks a token,
 * whichever is due.
 */
export function readPress(state: Readonly<LudoState>, offered: number, input: Input): Press | undefined {
  const button = input.pressed.find((pressed) => pressed === 'green' || pressed === 'red');
  if (button) return { button };
  if (offered >= 0) return choiceOnBoard(state, offered, input);
  return input.touch.pressed || input.pressed.includes('a') ? { button: 'green' } : undefined;
}
