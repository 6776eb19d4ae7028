import { Clock } from '../../../engine/clock.ts';

export interface FrameWork {
  /** `time` is when the tick ends, on the clock of `performance.now()`. */
  tick(time: number): void;
  draw(blend: number): void;
  /** 1 for 60 ticks a second, which it is unless given. */
  speed?(): number;
}

/** Runs whole ticks from real time, and draws once per display frame, until the signal aborts. */
export function runFrames(work: FrameWork, signal: AbortSignal): void {
  const clock = new Clock(performance.now());
  const frame = (now: number): void => {
    if (signal.aborted) return;
    const blend = clock.advance(now, work.tick, work.speed?.());
    if (signal.aborted) return;
    work.draw(blend);
    requestAnimationFrame(frame);
  };
  work.draw(1);
  requestAnimationFrame(frame);
}
