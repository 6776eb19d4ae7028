// Looking through a large state on every tick would make the game crawl. So the larger it is, the less often we look.
// A flaw stays in the state until then, and the ticks since the last look are played again to find its line.

import { copyOf, isSameData } from '../common/copy.ts';
import { spellOut } from '../common/errors.ts';
import type { Action, Rules } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { Random } from '../engine/random.ts';
import { Session } from '../engine/session.ts';
import { isProgress, MAX_PROGRESS_LENGTH } from '../storage/formats/fields.ts';
import { forbidding, NOT_IN_RULES } from './forbidden.ts';
import { Mistake } from './mistake.ts';
import { examine, type Flaw, type Path, watched } from './state-flaws.ts';

/** How much of a state may be looked through in one tick, on average. */
const WEIGHT_PER_TICK = 5000;

type AnyRules = Rules<unknown, Options, unknown>;

/** How messages name the parts of one form of game. */
export interface Names {
  /** The author's own state, without what the console adds to it. */
  own(state: unknown): unknown;
  pathName(path: Path): string;
  /** The function that changes the state. */
  applier: string;
}

/** The state at the last look, and what has been played since. */
interface Checkpoint {
  copy: unknown;
  random: Random;
  actions: Action[];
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
  const before = copyOf(state);
  const result = read(state);
  if (isSameData(before, state)) return result;
  read(
    watched(before, (path) => {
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
    return isSameData(copyOf(state), new Session(game, { ...setup, script: actions }).run().state);
  } catch {
    return false;
  }
}

export function unrepeatable(): Mistake {
  return new Mistake(
    'The same input gave another game the second time, so replays and saved games would go wrong. A variable outside the state must be changing: move it into the state that start() makes. Or else draw() changes the state.',
    'start',
  );
}

/** Checks one game's states as its rules and its view use them. */
export class StateChecks {
  private ticksPerLook = 1;
  private readonly readers: { calls: number }[] = [];
  private readonly checkpoints = new WeakMap<object, Checkpoint>();

  constructor(
    private readonly rules: AnyRules,
    private readonly names: Names,
  ) {}

  /** The rules, which now throw a `Mistake` when the author's code makes one. */
  checkedRules(): AnyRules {
    return {
      ...this.rules,
      start: (...given) => this.start(...given),
      apply: (...given) => this.apply(...given),
    };
  }

  /** Makes a function that runs one of the author's that may only read the state, and checks that now and then. */
  reader(name: string): <Result>(state: unknown, read: (state: never) => Result) => Result {
    const { pathName, applier } = this.names;
    const complaint = (path: Path): Mistake =>
      new Mistake(
        `${name}() changes ${pathName(path)}. It runs more often on a fast screen, and not at all when a replay is checked, so it must only read. Move the change into ${applier}().`,
        name,
      );
    const reader = { calls: 0 };
    this.readers.push(reader);
    return (state, read) =>
      reader.calls++ % this.ticksPerLook === 0
        ? readingOnly(state as never, read, complaint)
        : read(state as never);
  }

  private start(...[options, random, context]: Parameters<AnyRules['start']>): unknown {
    const { own } = this.names;
    // So that the same game shows the same mistake every time.
    for (const reader of this.readers) reader.calls = 0;
    const [twin, twinContext] = [random.copy(), copyOf(context)];
    const [state, second] = forbidding(NOT_IN_RULES, () => [
      this.rules.start(options, random, context),
      this.rules.start(options, twin, twinContext),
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
    const flaw = this.look(state);
    if (flaw) throw this.mistakeFor(flaw, flaw.path.findLast((step) => typeof step === 'string') ?? 'start');
    return state;
  }

  private apply(...[state, action, random, emit]: Parameters<AnyRules['apply']>): void {
    const key = state as object;
    const checkpoint = this.checkpoints.get(key) ?? {
      copy: copyOf(state),
      random: random.copy(),
      actions: [],
    };
    this.checkpoints.set(key, checkpoint);
    checkpoint.actions.push(action);
    forbidding(NOT_IN_RULES, () => this.rules.apply(state, action, random, emit));
    if (checkpoint.actions.length < this.ticksPerLook && this.rules.outcome(state) === 'playing') return;
    this.checkpoints.delete(key);
    const flaw = this.look(state);
    if (!flaw) return;
    this.findLine(checkpoint, flaw);
    throw this.mistakeFor(flaw, this.names.applier);
  }

  private look(state: unknown): Flaw | undefined {
    const { flaw, weight } = examine(state);
    this.ticksPerLook = Math.ceil(weight / WEIGHT_PER_TICK);
    if (!flaw && !isProgress(this.rules.progress?.(state) ?? null))
      throw new Mistake(
        `The progress cannot be stored. It may hold numbers, text, true, false, null, lists and objects, and up to ${MAX_PROGRESS_LENGTH} characters as JSON.`,
        'progress',
      );
    return flaw;
  }

  /** Plays the latest actions once more, and throws at the line that makes the flaw. */
  private findLine({ copy, random, actions }: Checkpoint, { problem }: Flaw): void {
    const state = watched(copy, (path, value) => {
      const inner = examine(value).flaw;
      if (inner?.problem === problem)
        throw this.mistakeFor({ problem, path: [...path, ...inner.path] }, this.names.applier);
    });
    try {
      for (const action of actions) this.rules.apply(state, action, random);
    } catch (error) {
      // Any other error may come only of playing on a copy.
      if (error instanceof Mistake) throw error;
    }
  }

  private mistakeFor({ path, problem }: Flaw, near: string): Mistake {
    return new Mistake(
      `${this.names.pathName(path)} is ${problem}. The state may hold numbers, text, true, false, null, lists, objects, maps, sets, typed arrays, sprites and objects of your own classes.`,
      near,
    );
  }
}
