import { ticksFor } from '../common/arithmetic.ts';
import { decodeActions } from '../engine/action-log.ts';
import { recorded } from '../engine/replay.ts';
import { Session } from '../engine/session.ts';
import { Screen } from '../graphics/screen.ts';
import type { AuthoredGame } from './checked-game.ts';
import { repeats, unrepeatable } from './state-checks.ts';

const TRIAL_TICKS = ticksFor(5000);
const TICKS_PER_FRAME = 30;
const now = performance.now.bind(performance);

/** Plays a few seconds at random, and throws at the first mistake. A slow game gets only as far as `budgetMs` allows. */
export function tryOut({ checked }: AuthoredGame, budgetMs: number): void {
  const play = recorded(new Session(checked, { seed: 1, bot: 'random' }));
  const screen = new Screen(play.device.width, play.device.height);
  const deadline = now() + budgetMs;
  for (let tick = 0; tick < TRIAL_TICKS && !play.finished && (tick === 0 || now() < deadline); tick++) {
    if (tick % TICKS_PER_FRAME === 0) play.draw(screen);
    play.tick();
  }
  if (!repeats(play.session, decodeActions(String(play.log)))) throw unrepeatable();
}
