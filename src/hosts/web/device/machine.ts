import type { HostCommand, Report } from '../../../console/report.ts';
import type { InputQueue } from '../../../engine/input.ts';
import type { Drawable } from './display.ts';

/** A shell as a page meets it, whether it runs in the page itself or in a sandbox. */
export interface Machine extends Drawable {
  /** Settles when it begins to take input, if it does not from the first. */
  readonly ready?: Promise<void>;
  report(): Report;
  position(): string;
  /** Runs the tick that ends at `time`, on input taken from the queue. */
  tick(queue: InputQueue, time: number): void;
  runCommand(order: HostCommand): void;
  /** Calls `show` when there is a frame to draw, which may be at once. */
  requestFrame(blend: number, show: () => void): void;
  /** Something has taken the player's attention or controls away. */
  interrupt(): void;
}
