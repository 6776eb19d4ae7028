import { TICKS_PER_SECOND } from '../common/arithmetic.ts';
import { InputError, quote } from '../common/errors.ts';
import type { Action } from './game.ts';

/** The longest game that a replay may hold, in actions and in ticks: a whole day. */
export const MAX_PLAY_LENGTH = 24 * 60 * 60 * TICKS_PER_SECOND;
const MAX_ACTION = 2 ** 30 - 1;

/** Run-length-coded actions as text: `0x12 3 1x2` is action 0 twelve times, 3 once, and 1 twice. */
export class ActionLog {
  private action = 0;
  private repeats = 0;

  /** Goes on after `text`, if given. */
  constructor(private text = '') {}

  add(action: Action): void {
    if (this.repeats > 0 && action !== this.action) {
      this.text = this.toString();
      this.repeats = 0;
    }
    this.action = action;
    this.repeats++;
  }

  toString(): string {
    if (this.repeats === 0) return this.text;
    return `${this.text}${this.text && ' '}${this.action}${this.repeats > 1 ? `x${this.repeats}` : ''}`;
  }
}

export function decodeActions(text: string): Int32Array {
  let actions = new Int32Array(1024);
  let length = 0;
  for (const [word, action, repeats = 1] of text.matchAll(/(\d+)(?:x(\d+))?(?!\S)|\S+/g)) {
    if (!(Number(action) <= MAX_ACTION))
      throw new InputError(`${quote(word)} in its actions is not an action.`);
    const end = length + Number(repeats);
    if (end > MAX_PLAY_LENGTH) {
      throw new InputError(
        `It has more than ${MAX_PLAY_LENGTH} actions, which is the limit: 24 hours of play.`,
      );
    }
    if (end > actions.length) {
      const grown = new Int32Array(2 * end);
      grown.set(actions);
      actions = grown;
    }
    actions.fill(Number(action), length, end);
    length = end;
  }
  return actions.slice(0, length);
}
