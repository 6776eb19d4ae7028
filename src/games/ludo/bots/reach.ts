import { freeTokens, targetOf } from '../moves.ts';
import { hasThreeTries, type LudoState } from '../rules.ts';
import { lowestToken } from '../token-sets.ts';
import { LANE_END, TOKENS } from '../track.ts';

const ONE_FACE = 1 / 6;
const SIX_IN_THREE_TRIES = 91 / 216;
const ROLLS_AHEAD = 3;

// Imagined rounds bring a seat to the same few places again and again, so recent answers are kept.
const SLOT_BITS = 8;
const keys = new Int32Array(1 << SLOT_BITS);
const chances = Array.from(keys, () => new Float32Array(LANE_END + 1));
const moved = TOKENS.map(() => 0);

function keyOf({ tokens, laneJumps, tries }: Readonly<LudoState>, seat: number): number {
  const own = tokens[seat] as number[];
  let key = 8 * seat + (laneJumps ? 4 : 0) + (tries === 'yard' ? 2 : tries === 'stuck' ? 1 : 0);
  for (let token = 0; token < TOKENS.length; token++) key = (key << 6) | (own[token] as number);
  return key;
}

/**
 * By position, about how likely a seat is to be able to land there on its next turn. After a 6, it is taken to
 * move its lowest token. The answer holds until the next call.
 */
export function reachOf(state: Readonly<LudoState>, seat: number): Float32Array {
  const key = keyOf(state, seat);
  const slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
  const reach = chances[slot] as Float32Array;
  if (key === keys[slot]) return reach;
  keys[slot] = key;
  reach.fill(0);
  const own = state.tokens[seat] as number[];
  for (let token = 0; token < TOKENS.length; token++) moved[token] = own[token] as number;
  let chance = hasThreeTries(state, seat) ? SIX_IN_THREE_TRIES : ONE_FACE;
  for (let rolls = 0; rolls < ROLLS_AHEAD; rolls++, chance *= ONE_FACE) {
    let free = 0;
    for (let die = 1; die <= 6; die++) {
      free = freeTokens(moved, seat, die, state.laneJumps);
      for (let rest = free; rest !== 0; rest &= rest - 1) {
        const to = targetOf(seat, moved[lowestToken(rest)] as number, die);
        reach[to] = (reach[to] as number) + chance;
      }
    }
    if (free === 0) break;
    const token = lowestToken(free);
    moved[token] = targetOf(seat, moved[token] as number, 6);
  }
  return reach;
}
