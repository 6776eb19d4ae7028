import type { Game } from '../core/game.ts';
import {
  changedOptions,
  nameOf,
  type Option,
  type Options,
  type OptionValue,
  storedOptions,
} from '../core/options.ts';
import { FULL_SPEED } from '../core/play.ts';

const LATEST_COUNT = 14;

/** What makes a score easier or harder to get. */
export interface Conditions {
  options: Options;
  /** The lowest game speed used, in percent. */
  speed: number;
}

/** A finished game. */
export interface Result extends Conditions {
  id: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  score: number;
  verdict: string;
}

export interface NumberedResult extends Result {
  /** From 1, for the first game ever played. */
  number: number;
}

/** The games that compete for one best score. */
export interface Category {
  name: string;
  /** Oldest first. */
  results: NumberedResult[];
  /** The first game that reached the highest score. */
  best: NumberedResult;
}

export function modeLabel(game: Game, { mode }: Options): string {
  return game.modes[mode]?.label ?? mode;
}

/** The settings that make a game easier or harder than its mode has it. */
function difficultyOf(game: Game, given: Options): { mode: string; settings: [Option, OptionValue][] } {
  const options = storedOptions(game, given);
  const changes = changedOptions(game, options);
  const settings = Object.entries(game.options).flatMap(([name, option]): [Option, OptionValue][] => {
    const value = changes[name];
    return value === undefined || option.cosmetic ? [] : [[option, value]];
  });
  return { mode: modeLabel(game, options), settings };
}

/** As short as can be understood, since a list has little room: `Fast`, but `Foods 9` and `Walls off`. */
function settingName(game: Game, option: Option, value: OptionValue): string {
  if (typeof value === 'boolean') return value ? option.label : `${option.label} off`;
  const name = nameOf(option, value);
  const isShared = Object.values(game.options).some(
    (other) => other !== option && other.values.some((rival) => nameOf(other, rival) === name),
  );
  return isShared || /^\d/.test(name) ? `${option.label} ${name}` : name;
}

/** Games with the same name here compete for one best. */
export function categoryName(game: Game, { options, speed }: Conditions): string {
  const { mode, settings } = difficultyOf(game, options);
  const names = settings.map(([option, value]) => settingName(game, option, value));
  return [mode, ...names, ...(speed < FULL_SPEED ? [`Slowed to ${speed}%`] : [])].join(', ');
}

/** A slowed score is marked wherever it is shown. */
export function marked(score: number, speed: number): string {
  return speed < FULL_SPEED ? `${score}*` : String(score);
}

/** One game's results, arranged for its menus. */
export class Scores {
  /** Newest first. */
  readonly latest: NumberedResult[];
  /** Most recently played first. */
  readonly categories: Category[];

  constructor(
    private readonly game: Game,
    results: readonly Result[],
  ) {
    const numbered = results
      .toSorted((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1))
      .map((result, index) => ({ ...result, number: index + 1 }));
    // Thousands of games share a handful of settings, and naming those is the slow part.
    const names = new Map<string, string>();
    const categories = new Map<string, Category>();
    for (const result of numbered) {
      const key = result.speed + JSON.stringify(result.options);
      const name = names.get(key) ?? categoryName(game, result);
      names.set(key, name);
      const category = categories.get(name) ?? { name, results: [], best: result };
      category.results.push(result);
      if (result.score > category.best.score) category.best = result;
      categories.delete(name);
      categories.set(name, category);
    }
    this.latest = numbered.slice(-LATEST_COUNT).reverse();
    this.categories = [...categories.values()].reverse();
  }

  /** The games whose replays are kept, newest first: the latest, and each best. */
  get notable(): NumberedResult[] {
    return [...new Set([...this.latest, ...this.categories.map(({ best }) => best)])].sort(
      (a, b) => b.number - a.number,
    );
  }

  bestFor(conditions: Conditions): number {
    const wanted = categoryName(this.game, conditions);
    return this.categories.find(({ name }) => name === wanted)?.best.score ?? 0;
  }
}
