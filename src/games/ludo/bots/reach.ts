import { freeTokens } from '../moves.ts';
import { hasThreeTries, type LudoState } from '../rules.ts';
import { targetOf } from '../targets.ts';
import { isEmpty, lowestToken, NO_TOKENS, withoutLowest } from '../token-sets.ts';
import { LANE_END, TOKENS } from '../track.ts';

const ONE_FACE = 1 / 6;
const SIX_IN_THREE_TRIES = 91 / 216;
const ROLLS_AHEAD = 3;
const POSITION_COUNT = LANE_END + 1;

/** The seat's tokens as we imagine them during its turn. One list is reused, to save making a new one each time. */
const imagined = TOKENS.map(() => 0);

function workOutReach(state: Readonly<LudoState>, seat: number, reach: Float32Array): void {
  reach.fill(0);
  const own = state.tokens[seat] as number[];
  for (let token = 0; token < TOKENS.length; token++) imagined[token] = own[token] as number;
  let chance = hasThreeTries(state, seat) ? SIX_IN_THREE_TRIES : ONE_FACE;
  for (let rolls = 0; rolls < ROLLS_AHEAD; rolls++) {
    let free = NO_TOKENS;
    for (let die = 1; die <= 6; die++) {
      free = freeTokens(imagined, seat, die, state.laneJumps);
      for (let rest = free; !isEmpty(rest); rest = withoutLowest(rest)) {
        const to = targetOf(seat, imagined[lowestToken(rest)] as number, die);
        reach[to] = (reach[to] as number) + chance;
      }
    }
    // Only a 6 earns another roll. It was the last face tried, so `free` holds the tokens that it can move.
    if (isEmpty(free)) return;
    const token = lowestToken(free);
    imagined[token] = targetOf(seat, imagined[token] as number, 6);
    chance *= ONE_FACE;
  }
}

// Looking ahead asks about the same few positions again and again, so recent answers are kept in a cache.
// Its size is a prime number, which spreads the keys evenly over its slots.
const CACHE_SIZE = 251;
const cachedKeys = new Int32Array(CACHE_SIZE);
const cachedReaches = Array.from(cachedKeys, () => new Float32Array(POSITION_COUNT));

/** A different number for each question: the seat, the house rules and the four positions are its digits. */
function cacheKeyOf({ tokens, laneJumps, tries }: Readonly<LudoState>, seat: number): number {
  const own = tokens[seat] as number[];
  let key = seat * 2 + (laneJumps ? 1 : 0);
  key = key * 3 + (tries === 'yard' ? 2 : tries === 'stuck' ? 1 : 0);
  for (let token = 0; token < TOKENS.length; token++) key = key * POSITION_COUNT + (own[token] as number);
  return key;
}

/**
 * For each position, about how likely it is that a seat can land there on its next turn. We assume that after a 6
 * it moves its lowest token. The next call may overwrite the list that this returns.
 */
export function reachOf(state: Readonly<LudoState>, seat: number): Float32Array {
  const key = cacheKeyOf(state, seat);
  const slot = key % CACHE_SIZE;
  const reach = cachedReaches[slot] as Float32Array;
  if (cachedKeys[slot] !== key) {
    cachedKeys[slot] = key;
    workOutReach(state, seat, reach);
  }
  return reach;
}
