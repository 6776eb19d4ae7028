import { Random } from 'tickcade';
import type { LudoState } from '../rules.ts';
import { tokensIn } from '../token-sets.ts';
import { Lookahead } from './lookahead.ts';
import { Network } from './network.ts';
import { unpack } from './packing.ts';
import { WEIGHTS } from './weights.ts';

/** Rounds are simulated in batches, until one move is clearly best or each move has had the most rounds allowed. */
const BATCH = 12;
const MOST_ROUNDS = 144;
/** The network's first estimate counts for as much as this many rounds. */
const TRUST = 24;
/** A move is dropped once it trails by this chance of winning. The margin narrows as rounds are played. */
const MARGIN = 0.012;

let lookahead: Lookahead | undefined;
let network: Network | undefined;

/**
 * Works out the Champion's token in short steps. Its dice are imagined, and the same each time, so a position has
 * one answer.
 */
export function* deliberate(state: Readonly<LudoState>): Generator<undefined, number> {
  network ??= new Network(unpack(WEIGHTS));
  yield;
  lookahead ??= new Lookahead(network, Random.fromSeed(1));
  const ahead = lookahead;
  yield;
  let moves = tokensIn(state.movable).map((token) => ({
    token,
    total: TRUST * ahead.chanceAfter(state, token),
  }));
  for (let rounds = 0; ; rounds += BATCH) {
    const best = moves.reduce((leader, move) => (move.total > leader.total ? move : leader));
    const margin = MARGIN * Math.sqrt(TRUST * (TRUST + rounds)) * (1 - rounds / MOST_ROUNDS);
    moves = moves.filter(({ total }) => best.total - total < margin);
    if (moves.length < 2) return best.token;
    for (const move of moves) {
      yield;
      for (let round = rounds; round < rounds + BATCH; round++)
        move.total += ahead.chanceAfterRound(state, move.token, round);
    }
  }
}
