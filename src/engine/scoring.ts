import { TICKS_PER_SECOND } from '../common/arithmetic.ts';
import type { Game, Outcome } from './game.ts';

type Scored = Pick<Game, 'scoring'>;

/** Ticks as minutes, seconds and hundredths, such as `1:07.25`. */
export function timeText(ticks: number): string {
  const hundredths = Math.round((Math.abs(ticks) * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${ticks < 0 ? '-' : ''}${Math.floor(hundredths / 6000)}:${seconds}`;
}

export function scoreText({ scoring }: Scored, score: number): string {
  return scoring?.isTime ? timeText(score) : String(score);
}

export function isBetter({ scoring }: Scored, score: number, other: number): boolean {
  return scoring?.best === 'lowest' ? score < other : score > other;
}

/** Where lower is better, losing at once would give the best score. So only a win counts there. */
export function canBeBest({ scoring }: Scored, outcome: Outcome | undefined): boolean {
  return scoring?.best !== 'lowest' || outcome !== 'lost';
}
