import { ticksFor } from '../common/arithmetic.ts';
import { decodeActions } from '../engine/action-log.ts';
import type { Options } from '../engine/options.ts';
import { recorded } from '../engine/replay.ts';
import { Session } from '../engine/session.ts';
import { Screen } from '../graphics/screen.ts';
import { type AuthoredGame, repeats, unrepeatable } from './checked-game.ts';

const TRIAL_TICKS = ticksFor(5000);
const TICKS_PER_FRAME = 30;

/** Plays a few seconds at random, and throws at the first mistake. */
export function tryOut({ checked }: AuthoredGame, options?: Partial<Options>): void {
  const play = recorded(new Session(checked, { seed: 1, options, bot: 'random' }));
  const screen = new Screen(play.device.width, play.device.height);
  for (let tick = 0; tick < TRIAL_TICKS && !play.finished; tick++) {
    if (tick % TICKS_PER_FRAME === 0) play.draw(screen);
    play.tick();
  }
  if (!repeats(play.session, decodeActions(String(play.log)))) throw unrepeatable();
}
