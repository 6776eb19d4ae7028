import { TICKS_PER_SECOND } from './arithmetic.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the game skips the lost time, since nobody could react to it. */
const MAX_BACKLOG_TICKS = 6;

/** Turns the times of display frames into whole ticks. */
export class Clock {
  private ticks = 0;

  constructor(private readonly start: number) {}

  /** Calls `tick` with the end time of each tick due by `now`; returns how far the next one has come. */
  advance(now: number, tick: (time: number) => void): number {
    const due = Math.max(this.ticks, (now - this.start) / TICK_MS);
    this.ticks = Math.max(this.ticks, Math.floor(due) - MAX_BACKLOG_TICKS);
    while (this.ticks + 1 <= due) tick(this.start + ++this.ticks * TICK_MS);
    return due - this.ticks;
  }
}
