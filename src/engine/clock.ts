import { TICKS_PER_SECOND } from '../common/arithmetic.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the game skips the lost time, since nobody could react to it. */
const MAX_BACKLOG_MS = 100;

/** Turns the times of display frames into whole ticks. */
export class Clock {
  /** `time` is when the latest tick ended. */
  constructor(private time: number) {}

  /**
   * Calls `tick` with the end time of each tick due by `now`. Returns how much of the next has passed, 0 to 1.
   * At a `speed` of 0.5, ticks come half as often.
   */
  advance(now: number, tick: (time: number) => void, speed = 1): number {
    const length = TICK_MS / speed;
    const skipped = Math.max(0, Math.floor((now - this.time - MAX_BACKLOG_MS) / length));
    this.time += skipped * length;
    while (this.time + length <= now) {
      this.time += length;
      tick(this.time);
    }
    return Math.max(0, now - this.time) / length;
  }
}
