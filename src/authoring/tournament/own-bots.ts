import { InputError, spellOut } from '../../common/errors.ts';
import { NO_PLAYER } from '../../engine/bots.ts';
import type { Bot, Game } from '../../engine/game.ts';
import { Mistake } from '../mistake.ts';
import { readingOnly } from '../state-checks.ts';

const MAX_LISTED_ACTIONS = 8;

/** A bot from an author's file, which may answer with an action's name. */
export function adopted(game: Game, exported: unknown): Bot<unknown> {
  const bot: Bot<unknown, unknown> = (random, seat) => {
    const choose: unknown = typeof exported === 'function' ? exported(random, seat) : undefined;
    if (typeof choose === 'function') return (state) => choose(state);
    throw new InputError(NO_PLAYER);
  };
  if (game.adoptBot) return game.adoptBot(bot);
  const numbers = new Map<unknown, number>(game.rules.actions.map((name, action) => [name, action]));
  return (random, seat) => {
    const choose = bot(random, seat);
    return (state) => {
      const answer = choose(state);
      // `checkedBot` reports an answer that is not an action.
      return numbers.get(answer) ?? (answer as number);
    };
  };
}

function checkAnswer({ rules }: Game, state: unknown, answer: number): void {
  const exists = Number.isInteger(answer) && answer >= 0 && answer < (rules.range ?? rules.actions.length);
  if (exists && rules.allows(state, answer)) return;
  const allowed = rules.actions.filter((_, action) => rules.allows(state, action)).map((name) => `"${name}"`);
  const choices = `${allowed.slice(0, MAX_LISTED_ACTIONS).join(', ')}${allowed.length > MAX_LISTED_ACTIONS ? ', ...' : ''}`;
  const fault = exists
    ? `It chose "${rules.actions[answer]}", which is not allowed now`
    : `It answered ${spellOut(answer)}, which is no action`;
  throw new InputError(`${fault}. Allowed: ${choices}.`);
}

/** A bot that throws at an answer that is not allowed. `isStrict` also catches a change to the state, slowly. */
export function checkedBot(game: Game, bot: Bot<unknown>, isStrict: boolean): Bot<unknown> {
  const meddles = (): Mistake =>
    new Mistake(
      'It changes the state, which a bot may only read. Work on a copy: copyOf(state), or [...list] before sort() or pop().',
    );
  return (random, seat) => {
    const choose = bot(random, seat);
    return (state) => {
      const answer = isStrict ? readingOnly(state, choose, meddles) : choose(state);
      checkAnswer(game, state, answer);
      return answer;
    };
  };
}
