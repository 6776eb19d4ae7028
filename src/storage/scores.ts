import type { Game } from '../engine/game.ts';
import { changedOptions, nameOf, type Options, storedOptions } from '../engine/options.ts';
import { FULL_SPEED } from '../engine/play.ts';
import { playersScore } from '../engine/results.ts';
import { canBeBest, isBetter, scoreText } from '../engine/scoring.ts';
import type { Session } from '../engine/session.ts';

const LATEST_COUNT = 14;

/** What makes a score easier or harder to get. */
export interface Conditions {
  options: Options;
  /** The lowest game speed used, in percent. */
  speed: number;
}

/** A game that has just finished, and is yet to be stored. */
export interface NewResult extends Conditions {
  score: number;
  verdict: string;
  outcome?: 'won' | 'lost';
  statistics?: Record<string, number>;
}

/** A finished game. */
export interface Result extends NewResult {
  id: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  /** Sorts it in place of `endedAt`, if the clock was behind an earlier game's. */
  order?: number;
}

export interface NumberedResult extends Result {
  /** From 1, for the first game ever played. */
  number: number;
}

/** The games that compete for one best score. */
export interface Category {
  key: string;
  /** Oldest first. */
  results: NumberedResult[];
  /** The first game that reached the best score. If no game can be the best, it is the first. */
  best: NumberedResult;
}

export function modeLabel(game: Game, { mode }: Options): string {
  return game.modes[mode]?.label ?? mode;
}

/** The ways in which the options differ from their mode's, such as `Speed: Fast`. */
export function changeNames(game: Game, options: Options, withCosmetic: boolean): string[] {
  const changes = changedOptions(game, options);
  return Object.entries(game.options).flatMap(([name, option]) =>
    changes[name] === undefined || (option.cosmetic && !withCosmetic)
      ? []
      : `${option.label}: ${nameOf(option, changes[name])}`,
  );
}

/**
 * Games with the same key compete for one best. It is made of ids and values, and leaves out what is at its default,
 * so it stays the same when a label, a preset or the revision changes, or an option is added.
 */
export function categoryKey(game: Game, { options, speed }: Conditions): string {
  const values = storedOptions(game, options);
  const changes = Object.entries(game.options)
    .filter(([name, option]) => !option.cosmetic && values[name] !== option.default)
    .map(([name]) => `${name}=${values[name]}`);
  return JSON.stringify([values.mode, speed, ...changes.sort()]);
}

/** The mode's label, and then each setting that makes the game easier or harder than the mode's preset. */
export function categoryWords(game: Game, { options: given, speed }: Conditions): string[] {
  const options = storedOptions(game, given);
  const settings = changeNames(game, options, false);
  return [modeLabel(game, options), ...settings, ...(speed < FULL_SPEED ? [`Slowed to ${speed}%`] : [])];
}

export function categoryName(game: Game, conditions: Conditions): string {
  return categoryWords(game, conditions).join(', ');
}

/** A slowed score is marked wherever it is shown. */
export function marked(game: Game, { score, speed }: Pick<NewResult, 'score' | 'speed'>): string {
  return scoreText(game, score) + (speed < FULL_SPEED ? '*' : '');
}

/** Such as `Score 87`, or `Score 87 for Blue` where each seat has its own. */
export function scoreLine(session: Session, speed = FULL_SPEED): string {
  const { score, name } = playersScore(session);
  return `${session.game.scoring?.isTime ? 'Time' : 'Score'} ${marked(session.game, { score, speed })}${name ? ` for ${name}` : ''}`;
}

export function orderOf({ order, endedAt }: Result): number {
  return order ?? endedAt;
}

/** One game's results, arranged for its menus. */
export class Scores {
  /** Both are newest first. */
  readonly all: NumberedResult[];
  readonly latest: NumberedResult[];
  /** Most recently played first. */
  readonly categories: Category[];

  constructor(
    private readonly game: Game,
    results: readonly Result[],
  ) {
    const numbered = results
      .toSorted((a, b) => orderOf(a) - orderOf(b) || (a.id < b.id ? -1 : 1))
      .map((result, index) => ({ ...result, number: index + 1 }));
    // Thousands of games share a handful of settings, and making their keys is the slow part.
    const keys = new Map<string, string>();
    const categories = new Map<string, Category>();
    for (const result of numbered) {
      const conditions = result.speed + JSON.stringify(result.options);
      const key = keys.get(conditions) ?? categoryKey(game, result);
      keys.set(conditions, key);
      const category = categories.get(key) ?? { key, results: [], best: result };
      category.results.push(result);
      const { best } = category;
      if (
        canBeBest(game, result.outcome) &&
        (isBetter(game, result.score, best.score) || !canBeBest(game, best.outcome))
      )
        category.best = result;
      categories.delete(key);
      categories.set(key, category);
    }
    this.all = numbered.reverse();
    this.latest = this.all.slice(0, LATEST_COUNT);
    this.categories = [...categories.values()].reverse();
  }

  /** The ids of the games whose replays are worth keeping: the latest, and each best. */
  get notableIds(): string[] {
    return [...this.latest, ...this.categories.map(({ best }) => best)].map(({ id }) => id);
  }

  /** 0 if there is none. */
  bestFor(conditions: Conditions): number {
    const wanted = categoryKey(this.game, conditions);
    const best = this.categories.find(({ key }) => key === wanted)?.best;
    return best && canBeBest(this.game, best.outcome) ? best.score : 0;
  }
}
