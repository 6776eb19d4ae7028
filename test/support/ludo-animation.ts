import { TICKS_PER_SECOND } from '../../src/common/arithmetic.ts';
import { NO_INPUT } from '../../src/engine/input.ts';
import type { Options } from '../../src/engine/options.ts';
import { Play } from '../../src/engine/play.ts';
import { Session } from '../../src/engine/session.ts';
import ludo from '../../src/games/ludo/game.ts';

/**
 * The minutes that one person's game against three Professors takes. The person answers in the first tick that
 * waits for them and hurries nothing, so all of it is animation.
 */
export function animationMinutes(seed: number, options: Partial<Options>): number {
  const players = { player2: 'professor', player3: 'professor', player4: 'professor' };
  // Nobody asks for a hint, so the Champion need not work ahead.
  const game = { ...ludo, thinking: undefined };
  const play = new Play(new Session(game, { seed, options: { view: 'board', ...players, ...options } }));
  let ticks = 0;
  for (; play.ui.phase !== 'gameFinished'; ticks++) {
    const isAsked = !play.ui.automatic && ['waitForRoll', 'waitForChoice'].includes(play.ui.phase);
    play.tick(isAsked ? { ...NO_INPUT, pressed: ['a'] } : NO_INPUT);
  }
  return ticks / TICKS_PER_SECOND / 60;
}
