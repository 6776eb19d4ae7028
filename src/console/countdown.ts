import type { Tone } from '../audio/tone.ts';
import { ticksFor } from '../common/arithmetic.ts';
import type { Input } from '../engine/input.ts';

const COUNT_TICKS = ticksFor(500);
const COUNT_SOUND: Tone = { hz: 520, ms: 70, wave: 'triangle' };

/** Three, two, one, before a paused game runs on. */
export class Countdown {
  private ticksLeft = 3 * COUNT_TICKS;
  private pointerMoved = false;

  get count(): number {
    return Math.ceil(this.ticksLeft / COUNT_TICKS);
  }

  /**
   * Returns undefined until the count ends. Then it returns the game's first input, in which whatever the player
   * is holding counts as just pressed.
   */
  tick(input: Input, sound: (tone: Tone) => void): Input | undefined {
    if (this.ticksLeft-- % COUNT_TICKS === 0) sound(COUNT_SOUND);
    this.pointerMoved ||= input.touch.moved;
    if (this.ticksLeft > 0) return undefined;
    const touch = { ...input.touch, pressed: input.touch.held, moved: this.pointerMoved };
    return { ...input, pressed: input.held, touch };
  }
}
