import type { Outcome } from './game.ts';
import type { Player } from './seating.ts';
import type { Session } from './session.ts';

/** How a game stands for one seat. */
export interface SeatResult extends Pick<Player, 'playedBy' | 'name'> {
  seat: number;
  score: number;
  outcome: Outcome;
}

/** A few words on how a game ended. */
export function verdictOf({ game, state, outcome }: Session): string {
  if (outcome === 'playing') return 'Unfinished';
  return game.view.verdict?.(state) ?? (outcome === 'won' ? 'You win!' : 'Game over');
}

function outcomeFor({ game: { seats }, state, outcome }: Session, seat: number): Outcome {
  if (seats?.outcome) return seats.outcome(state, seat);
  const winner = seats?.winner(state);
  if (winner === undefined) return outcome;
  if (winner === seat) return 'won';
  return outcome === 'playing' ? 'playing' : 'lost';
}

/** One for each seat that is in the game. */
export function seatResults(session: Session): SeatResult[] {
  const { game, seating, state } = session;
  return seating.taken(state).map((seat) => {
    const { playedBy, name = game.seats?.name?.(seat) } = seating.playerAt(state, seat);
    const score = game.seats?.score?.(state, seat) ?? session.score;
    return { seat, playedBy, name, score, outcome: outcomeFor(session, seat) };
  });
}

/**
 * The score that the players are shown and that is kept. Where each seat has one, it is that of the local person
 * who did best, or of the best seat if there is no such person.
 */
export function playersScore(session: Session): Pick<SeatResult, 'score' | 'name'> {
  if (session.game.seats?.score?.(session.state, session.turn) === undefined) return { score: session.score };
  const isLocal = ({ playedBy }: SeatResult): number => Number(playedBy === 'person');
  const hasWon = ({ outcome }: SeatResult): number => Number(outcome === 'won');
  const order = session.game.scoring?.best === 'lowest' ? -1 : 1;
  const [best] = seatResults(session).sort(
    (a, b) => isLocal(b) - isLocal(a) || order * (b.score - a.score) || hasWon(b) - hasWon(a),
  );
  return best ?? { score: session.score };
}
