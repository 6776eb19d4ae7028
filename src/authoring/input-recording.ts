import { ticksFor } from '../common/arithmetic.ts';
import type { Progress } from '../engine/game.ts';
import { anyPress, NO_INPUT } from '../engine/input.ts';
import type { Options } from '../engine/options.ts';
import type { Play } from '../engine/play.ts';

export const MAX_RECORDED_TICKS = ticksFor(30 * 60 * 1000);
/** The author waits for this after every edit. */
const REPLAY_BUDGET_MS = 700;
const RESUMED = 'r';

/**
 * A point in a game, stored as the input that led there. Unlike actions, input can still be replayed after the
 * rules have changed.
 */
export interface Moment {
  seed: number;
  options: Options;
  /** What the game remembered when it started. */
  progress?: Progress;
  /** For each tick its input and whether the screen was upright, as JSON, or '' if that is as before; with an `r` in front after a pause. */
  entries: string[];
  tick: number;
  /** The player has pressed something, so there is something to lose. */
  isTouched: boolean;
}

/** How a moment has changed: `entries` take the place of those from `from` on. */
export interface MomentChange extends Moment {
  from: number;
}

/** Records a game's input, and plays it back. */
export class InputRecording {
  private latest = '';
  private wasResumed = false;
  private unreported: number;

  constructor(readonly moment: Moment) {
    this.unreported = moment.entries.length;
  }

  get isFull(): boolean {
    return this.moment.tick >= MAX_RECORDED_TICKS;
  }

  notePause(): void {
    this.wasResumed = true;
  }

  /** Playing on from an earlier tick drops what came after it. */
  add({ input, isUpright }: Play): void {
    const { moment } = this;
    if (this.isFull) return;
    const text = JSON.stringify([input, isUpright]);
    moment.entries.length = moment.tick;
    this.unreported = Math.min(this.unreported, moment.tick++);
    moment.entries.push((this.wasResumed ? RESUMED : '') + (text === this.latest ? '' : text));
    moment.isTouched ||= anyPress(input) || input.touch.moved;
    this.latest = text;
    this.wasResumed = false;
  }

  takeChange(): MomentChange {
    const from = this.unreported;
    this.unreported = this.moment.entries.length;
    return { ...this.moment, from, entries: this.moment.entries.slice(from) };
  }

  /** Replays the input on a new game, up to `tick`. Returns a message if the game ends sooner or is too slow. */
  playBack(play: Play, tick: number, now: () => number): string | undefined {
    const { moment } = this;
    const deadline = now() + REPLAY_BUDGET_MS;
    let input = NO_INPUT;
    let endedAt = tick;
    this.latest = '';
    this.wasResumed = false;
    for (moment.tick = 0; moment.tick < tick; moment.tick++) {
      if (now() > deadline) return `The game is too slow to replay past tick ${moment.tick}.`;
      let entry = moment.entries[moment.tick] ?? '';
      if (entry.startsWith(RESUMED)) {
        play.game.controller.pause?.(play.ui, play.state);
        play.game.controller.resume?.(play.ui);
        entry = entry.slice(RESUMED.length);
      }
      if (entry) [input, play.isUpright] = JSON.parse(entry);
      play.tick(input);
      if (play.session.outcome !== 'playing') endedAt = Math.min(endedAt, moment.tick + 1);
    }
    return endedAt < tick ? `With the same input, the game now ends at tick ${endedAt}.` : undefined;
  }
}
