import { InputError, spellOut } from '../common/errors.ts';
import { NO_PLAYER } from '../engine/bots.ts';
import type { Action, Bot } from '../engine/game.ts';
import { type Button, NO_TOUCH, type PlayerInput } from '../engine/input.ts';
import { centerOf, type Point } from '../graphics/box.ts';
import { DEVICES } from '../graphics/devices.ts';
import type { Hold, SimpleGame } from './definition.ts';
import { channelChanges } from './input-channels.ts';
import { buttonBits, buttonsFrom, isPackable, packInput, TOUCH_SHIFT, unpackTouch } from './packed-input.ts';
import type { SimpleState } from './simple-rules.ts';

const KEYS: readonly Button[] = ['up', 'down', 'left', 'right', 'a', 'b'];
const LONGEST_HOLD = 20;

function isPoint(value: unknown): value is Point {
  const { x, y }: Partial<Point> = Object(value);
  return Number.isFinite(x) && Number.isFinite(y);
}

/** A bot's answer is a number: its buttons' bits, or else this plus a packed touch that has been shifted down. */
const TOUCHES = 1 << 18;

/** A bot that sees only the game's own state, and answers with what it holds. */
export function holdingBot(game: SimpleGame, bot: Bot<unknown, unknown>): Bot<SimpleState> {
  return (random, seat) => {
    const choose = bot(random, seat);
    if (typeof choose !== 'function') throw new InputError(NO_PLAYER);
    return ({ own }) => {
      const hold = choose(own);
      // A box, such as a button, is touched in its middle.
      if (isPoint(hold))
        return (
          TOUCHES + (packInput(game, [], centerOf({ width: 0, height: 0, ...hold }), true) >> TOUCH_SHIFT)
        );
      const keys: unknown[] = Array.isArray(hold) ? hold : hold === undefined || hold === null ? [] : [hold];
      if (keys.every(isPackable)) return buttonBits(keys);
      throw new InputError(
        `It answered ${spellOut(hold)}. A bot answers with a key such as 'left', a list of keys, a point to touch, or undefined.`,
      );
    };
  };
}

export function inputOfBot(game: SimpleGame, answer: Action): PlayerInput {
  return {
    ...buttonsFrom(answer < TOUCHES ? answer : 0, 0),
    touch: answer < TOUCHES ? NO_TOUCH : unpackTouch(game, (answer - TOUCHES) << TOUCH_SHIFT, 0),
  };
}

/** One tick's actions, in which each bot is one player and one finger. */
export function botsActions(game: SimpleGame, state: SimpleState, answers: readonly Action[]): Action[] {
  const [only = 0] = answers;
  // The usual case, which makes a simulation quicker: one bot holds ordinary keys, and the finger rests.
  if (!game.players && !state.channels && only < 1 << TOUCH_SHIFT)
    return [((state.action >> (TOUCH_SHIFT + 1)) << (TOUCH_SHIFT + 1)) | only];
  const players = answers.map((answer) => inputOfBot(game, answer));
  // A finger that has lifted stays where it was.
  const resting = { ...unpackTouch(game, state.action, 0), held: false };
  const touch = players.find((player) => player.touch.held)?.touch ?? resting;
  const action = packInput(
    game,
    players.flatMap(({ held }) => held),
    touch,
    touch.held,
  );
  const fingers = players.map((player) => (player.touch.held ? player.touch : resting));
  return [...channelChanges(game, state.channels, { players, fingers, hover: undefined }), action];
}

/** Holds something for a while, lets go for a while, and so on. */
export function fidgetingBot(game: SimpleGame): Bot<SimpleState['own'], Hold> {
  return (random) => {
    let hold: Hold;
    let ticksLeft = 0;
    const pick = (state: SimpleState['own']): Hold => {
      if (game.device === 'matrix') return random.pick(['green', 'red'] as const);
      // The touchscreen is everybody's, so a touch would play for a rival too.
      if ((game.players ?? 1) > 1 && !game.ownMenus) return random.pick(KEYS);
      const buttons = game.buttons?.(state, game.progress ?? {}) ?? [];
      if (buttons.length > 0) return random.pick(buttons);
      if (random.below(2) === 0) return random.pick(KEYS);
      const { width, height } = DEVICES[game.device ?? 'touchscreen'];
      return { x: random.below(width), y: random.below(height) };
    };
    return (state) => {
      if (ticksLeft-- > 0) return hold;
      ticksLeft = random.below(LONGEST_HOLD);
      hold = hold ? undefined : pick(state);
      return hold;
    };
  };
}
