import type { Sound } from '../audio/tone.ts';
import { at, clamp, TICKS_PER_SECOND } from '../common/arithmetic.ts';
import { copyOf } from '../common/copy.ts';
import { InputError } from '../common/errors.ts';
import { decodeActions, MAX_PLAY_LENGTH } from './action-log.ts';
import type { Game } from './game.ts';
import { Play } from './play.ts';
import { type Replay, sessionFromReplay } from './replay.ts';
import type { Session } from './session.ts';

/** A seek plays at most this many ticks. */
const KEYFRAME_TICKS = 20 * TICKS_PER_SECOND;

/** Plays a verified replay at the game's normal pace, and can jump to any tick. */
export class Timeline {
  /** In ticks. */
  readonly length: number;
  position = 0;
  play: Play;
  private readonly actions: Int32Array;
  private readonly keyframes: {
    actionCount: number;
    resume: ReturnType<Session['bookmark']>;
    ui: unknown;
  }[] = [];

  constructor(game: Game, replay: Replay) {
    this.actions = decodeActions(replay.actions);
    this.play = new Play(sessionFromReplay(game, replay, this.actions));
    const { play } = this;
    for (; ; this.position++) {
      if (this.position % KEYFRAME_TICKS === 0)
        this.keyframes.push({
          actionCount: play.session.actionCount,
          resume: play.session.bookmark(),
          ui: copyOf(play.ui),
        });
      if (replay.outcome === 'playing' ? play.session.actionCount === this.actions.length : play.finished)
        break;
      if (this.position === MAX_PLAY_LENGTH)
        throw new InputError('It lasts more than 24 hours, which is the limit.');
      play.tick();
    }
    this.length = this.position;
    this.seek(0);
  }

  get ended(): boolean {
    return this.position === this.length;
  }

  /** Advances one tick, unless it is at the end. */
  tick(): Sound[] {
    if (this.ended) return [];
    this.position++;
    return this.play.tick();
  }

  seek(tick: number): void {
    const target = clamp(Math.round(tick), 0, this.length);
    const index = Math.floor(target / KEYFRAME_TICKS);
    if (target < this.position || this.position < index * KEYFRAME_TICKS) {
      const { actionCount, resume, ui } = at(this.keyframes, index);
      const script = this.actions.subarray(actionCount);
      this.play = new Play(resume({ ...this.play.session.setup, script }), copyOf(ui));
      this.position = index * KEYFRAME_TICKS;
    }
    while (this.position < target) this.tick();
  }

  /** Goes to the last tick before the next action, at which the action before it has been shown in full. */
  step(direction: 1 | -1): void {
    const before = this.play.session.actionCount;
    // One tick may hold several actions.
    while (direction > 0 && !this.ended && this.play.session.actionCount === before) this.tick();
    const count = direction > 0 ? this.play.session.actionCount : before - 1;
    const keyframe = this.keyframes.findLastIndex(({ actionCount }) => actionCount <= count);
    this.seek(keyframe * KEYFRAME_TICKS);
    while (!this.ended && this.play.session.actionCount <= count) this.tick();
    if (this.play.session.actionCount > count) this.seek(this.position - 1);
  }
}

/** Ticks as minutes and seconds, such as `3:07`. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
