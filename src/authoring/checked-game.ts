import { spellOut } from '../common/errors.ts';
import type { Game, Rules } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import { Session } from '../engine/session.ts';
import type { TouchButton } from '../kit/buttons.ts';
import { completeGame, isSimple } from '../kit/simple-game.ts';
import type { SimpleState } from '../kit/simple-rules.ts';
import { checkedScreen } from './checked-screen.ts';
import { checkDefinition } from './definition-check.ts';
import { forbidding, NOT_IN_RULES } from './forbidden.ts';
import { Mistake } from './mistake.ts';
import { type Flaw, findFlaw, type Path, pathText, watched } from './plain-data.ts';

/** An author's game in two versions: as written, and with checks. */
export interface AuthoredGame {
  game: Game;
  /** The same game with checks. It is slower, and throws a `Mistake` when the author's code makes one. */
  checked: Game;
  /** The author's own state, without what the console adds to it. */
  own(state: unknown): unknown;
  buttons(state: unknown): readonly TouchButton[];
}

/**
 * Runs code that may only read the state. If it writes, it runs once more on a copy that throws at the
 * write, so that the error has the author's line.
 */
export function readingOnly<State, Result>(
  state: State,
  read: (state: State) => Result,
  complaint: (path: Path) => Mistake,
): Result {
  const before = JSON.stringify(state);
  const result = read(state);
  if (JSON.stringify(state) === before) return result;
  read(
    watched(JSON.parse(before), (path) => {
      throw complaint(path);
    }),
  );
  throw complaint([]);
}

/**
 * True if the same actions lead to the same state again. They fail to only if something outside the state has
 * changed.
 */
export function repeats({ game, setup, state }: Session, actions: Iterable<number>): boolean {
  try {
    return (
      JSON.stringify(state) === JSON.stringify(new Session(game, { ...setup, script: actions }).run().state)
    );
  } catch {
    return false;
  }
}

export function unrepeatable(): Mistake {
  return new Mistake(
    'The same input gave another game the second time, so replays and saved games would go wrong. A variable outside the state must be changing: move it into the state that start() makes.',
    'start',
  );
}

function checkedRules(
  rules: Rules<unknown, Options, unknown>,
  own: AuthoredGame['own'],
  nameOf: (path: Path) => string,
  applier: string,
): Rules<unknown, Options, unknown> {
  const notPlain = ({ path, problem }: Flaw, near: string): Mistake =>
    new Mistake(
      `${nameOf(path)} is ${problem}. The state must be plain data, so that it can be saved: numbers, text, true, false, null, lists and objects.`,
      near,
    );
  return {
    ...rules,

    start(options, random, context) {
      const twin = random.copy();
      const twinContext = structuredClone(context);
      const [state, second] = forbidding(NOT_IN_RULES, () => [
        rules.start(options, random, context),
        rules.start(options, twin, twinContext),
      ]);
      if (typeof own(state) !== 'object' || own(state) === null)
        throw new Mistake(
          `start() must return the state, and returned ${spellOut(own(state))}. Write it as: start: () => ({ score: 0 })`,
          'start',
        );
      if (own(state) === own(second))
        throw new Mistake(
          'start() returns the same object every time, so a new game would begin where the last one ended. Write the { ... } inside start().',
          'start',
        );
      const flaw = findFlaw(state);
      if (flaw) throw notPlain(flaw, flaw.path.findLast((step) => typeof step === 'string') ?? 'start');
      return state;
    },

    apply(state, action, random, emit) {
      const before = JSON.stringify(state);
      const twin = random.copy();
      forbidding(NOT_IN_RULES, () => rules.apply(state, action, random, emit));
      const flaw = findFlaw(state);
      if (!flaw) return;
      // Once more, to stop at the line that does it.
      const onWrite = (path: Path, value: unknown): void => {
        const inner = findFlaw(value);
        if (inner?.problem === flaw.problem)
          throw notPlain({ ...inner, path: [...path, ...inner.path] }, applier);
      };
      rules.apply(watched(JSON.parse(before), onWrite), action, twin);
      throw notPlain(flaw, applier);
    },
  };
}

/** The game in a file's default export. Throws a `Mistake` if there is none. */
export function authoredGame(exported: unknown): AuthoredGame {
  const definition = checkDefinition(exported);
  const game = completeGame(definition);
  const simple = isSimple(definition);
  const own = (state: unknown): unknown => (simple ? (state as SimpleState).own : state);
  const nameOf = (path: Path): string => pathText(path.slice(simple ? 1 : 0));
  const applier = simple ? 'update' : 'apply';
  const changes =
    (reader: string) =>
    (path: Path): Mistake =>
      new Mistake(
        `${reader}() changes ${nameOf(path)}. It runs more often on a fast screen, and not at all when a replay is checked, so it must only read. Move the change into ${applier}().`,
        reader,
      );
  const rules = checkedRules(game.rules, own, nameOf, applier);
  const { view } = game;
  const checked: Game = {
    ...game,
    rules: {
      ...rules,
      start(options, random, context) {
        const state = rules.start(options, random, context);
        if (simple && typeof Object(own(state)).score !== 'number')
          throw new Mistake('The state needs a score. Add "score: 0" to what start() returns.', 'start');
        return state;
      },
    },
    view: {
      ...view,
      draw: (screen, scene) =>
        readingOnly(
          scene.state,
          (state) => view.draw(checkedScreen(screen), { ...scene, state }),
          changes('draw'),
        ),
      describe: (state, device) =>
        readingOnly(state, (read) => view.describe(read, device), changes('describe')),
      status: (scene) =>
        readingOnly(
          scene.state,
          (state) => view.status({ ...scene, state }),
          changes(simple ? 'describe' : 'status'),
        ),
    },
  };
  const buttons = (state: unknown): readonly TouchButton[] =>
    (simple && definition.buttons?.((state as SimpleState).own)) || [];
  return { game, checked, own, buttons };
}
