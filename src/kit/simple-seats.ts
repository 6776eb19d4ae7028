import type { Seats } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { SimpleGame } from './definition.ts';
import { playerName, type SimpleState, wholeScore } from './simple-rules.ts';

/** The seats of a game for several players. As many play as its state has `scores`, or else all. */
export function simpleSeats({ players = 1, people, options = {} }: SimpleGame): Seats<SimpleState, Options> {
  return {
    taken: ({ own }) =>
      Array.from({ length: Math.min(players, own.scores?.length || players) }, (_, seat) => seat),
    // All seats play in every tick, and the first one hands in their actions.
    turn: () => 0,
    computer: (state, seat) => (seat >= Math.max(1, people?.(state.options) ?? players) ? 'auto' : undefined),
    winner: ({ winner }) => winner ?? undefined,
    outcome: ({ outcome, winner }, seat) =>
      winner === undefined ? outcome : winner === seat ? 'won' : 'lost',
    score: ({ own }, seat) => own.scores && wholeScore(own.scores[seat] ?? 0),
    name: playerName,
    optionsFor: (count) => ('players' in options ? { players: count } : {}),
  };
}
