import { InputError, spellOut } from '../common/errors.ts';
import { NO_PLAYER } from '../engine/bots.ts';
import type { Action, Bot } from '../engine/game.ts';
import type { Button } from '../engine/input.ts';
import { centerOf, type Point } from '../graphics/box.ts';
import { DEVICES } from '../graphics/devices.ts';
import type { Hold, SimpleGame } from './definition.ts';
import { channelChanges, hasChannels, withChannels } from './input-channels.ts';
import { isPackable, packInput, unpackInput } from './packed-input.ts';
import type { SimpleState } from './simple-rules.ts';

const KEYS: readonly Button[] = ['up', 'down', 'left', 'right', 'a', 'b'];
const LONGEST_HOLD = 20;

function isPoint(value: unknown): value is Point {
  const { x, y }: Partial<Point> = Object(value);
  return Number.isFinite(x) && Number.isFinite(y);
}

/** A bot that sees only the game's own state, and whose answers become input. */
function packingBot(game: SimpleGame, bot: Bot<unknown, unknown>): Bot<SimpleState> {
  return (random) => {
    const choose = bot(random);
    if (typeof choose !== 'function') throw new InputError(NO_PLAYER);
    let point: Point = { x: 0, y: 0 };
    return ({ own }) => {
      const hold = choose(own);
      if (isPoint(hold)) {
        // A box, such as a button, is touched in its middle.
        point = centerOf({ width: 0, height: 0, ...hold });
        return packInput(game, [], point, true);
      }
      const keys: unknown[] = Array.isArray(hold) ? hold : hold === undefined || hold === null ? [] : [hold];
      if (keys.every(isPackable)) return packInput(game, keys, point, false);
      throw new InputError(
        `It answered ${spellOut(hold)}. A bot answers with a key such as 'left', a list of keys, a point to touch, or undefined.`,
      );
    };
  };
}

/** The same, where the bot is also the first player and the first finger of a game that asks for several. */
export function holdingBot(game: SimpleGame, bot: Bot<unknown, unknown>): Bot<SimpleState> {
  if (!hasChannels(game)) return packingBot(game, bot);
  return (random) => {
    const choose = packingBot(game, bot)(random);
    const waiting: Action[] = [];
    return (state) => {
      if (waiting.length === 0 && state.channels) {
        const action = choose(state);
        const input = withChannels({}, unpackInput(game, action, state.action), undefined);
        waiting.push(...channelChanges(game, state.channels, input), action);
      }
      return waiting.shift() ?? 0;
    };
  };
}

/** Holds something for a while, lets go for a while, and so on. */
export function fidgetingBot(game: SimpleGame): Bot<SimpleState['own'], Hold> {
  return (random) => {
    let hold: Hold;
    let ticksLeft = 0;
    const pick = (state: SimpleState['own']): Hold => {
      if (game.device === 'matrix') return random.pick(['green', 'red'] as const);
      const buttons = game.buttons?.(state) ?? [];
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
