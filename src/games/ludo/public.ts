import { at } from 'tickcade';
import { requireWhole } from '../../common/errors.ts';
import { STRATEGIES } from './bots/index.ts';
import { type Move, movableTokens } from './moves.ts';
import { LEVELS, type Level, ORIGINAL_RULES } from './options.ts';
import { choices, type LudoState, placed, startState } from './rules.ts';
import { isEmpty } from './token-sets.ts';
import { inYard, LANE_END, onTrack, SEATS, TOKENS, yardOf } from './track.ts';

export type { Level, LudoState, Move };
export { choices };

export interface Position {
  /** From 1 to 4. They use seats 0 to `players - 1`. */
  players: number;
  /** For each seat, its four tokens: yard 1 to 4, track 5 to 44, lane 45 to 48. */
  tokens: readonly (readonly number[])[];
  /** The seat to move. */
  player: number;
  die: number;
}

function checkPosition({ players, tokens, player, die }: Position): void {
  requireWhole('players', players, 1, SEATS.length);
  requireWhole('player', player, 0, players - 1);
  requireWhole('die', die, 1, 6);
  const taken = new Set<number>();
  for (let seat = 0; seat < players; seat++) {
    const own = tokens?.[seat];
    if (own?.length !== TOKENS.length) throw new RangeError(`tokens[${seat}] must list four positions.`);
    own.forEach((position, token) => {
      const name = `tokens[${seat}][${token}]`;
      requireWhole(name, position, 1, LANE_END);
      if (inYard(position) && position !== yardOf(token)) {
        throw new RangeError(`${name} waits on ${yardOf(token)} in the yard, not on ${position}.`);
      }
      if (taken.has(position) || own.indexOf(position) < token) {
        throw new RangeError(`${name} is on ${position}, where another token already stands.`);
      }
      if (onTrack(position)) taken.add(position);
    });
  }
}

/** A game under the original rules, with this roll to be played. */
function stateOf(position: Position): LudoState {
  checkPosition(position);
  const { players, tokens, player, die } = position;
  const state = startState(
    SEATS.map((seat) => (seat < players ? 'person' : 'nobody')),
    ORIGINAL_RULES,
  );
  Object.assign(state, placed(SEATS.map((seat) => (seat < players ? at(tokens, seat) : []))));
  state.player = player;
  state.die = die;
  state.movable = movableTokens(state, die);
  return state;
}

/** The moves that the original rules allow, lowest token first. Throws if the position cannot occur. */
export function legalMoves(position: Position): Move[] {
  return choices(stateOf(position));
}

/** The token that a computer of this level moves, or null if none can move. */
export function chooseMove(position: Position, level: Level): number | null {
  if (!LEVELS.includes(level))
    throw new RangeError(`"${level}" is not a level. Choose from: ${LEVELS.join(', ')}.`);
  const state = stateOf(position);
  return isEmpty(state.movable) ? null : STRATEGIES[level](state);
}
