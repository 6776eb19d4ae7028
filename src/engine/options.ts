import { InputError, quote } from '../common/errors.ts';
import { capitalized } from '../common/wording.ts';

export type OptionValue = string | number | boolean;

/** The value of every option of a game, and the mode that they started from. */
export type Options = { readonly mode: string; readonly [name: string]: OptionValue };

/** Describes one option. The menu, the URL and validation all read this. */
export interface Option<Value extends OptionValue = OptionValue> {
  label: string;
  default: Value;
  /** What the menu cycles through. */
  values: readonly Value[];
  /** Names for the menu to show in place of the values themselves. */
  names?: Readonly<Record<string, string>>;
  /** Also accepts any whole number from the first to the second. */
  range?: readonly [number, number];
  /** Changes only how the game looks or is controlled: it may change mid-game and shares bests. */
  cosmetic?: boolean;
}

/** A preset of options. */
export interface Mode<Values extends Options = Options> {
  label: string;
  /** One line for the mode menu. */
  about: string;
  preset?: Partial<Values>;
}

export interface Configurable<Values extends Options = Options> {
  title: string;
  options: Readonly<Record<string, Option>>;
  modes: { readonly original: Mode<Values>; readonly [name: string]: Mode<Values> };
  /** Says why these options, each valid alone, cannot be played together. */
  conflict?(options: Values): string | undefined;
}

export type OptionValues<Declared extends Record<string, Option>> = { readonly mode: string } & {
  readonly [Name in keyof Declared]: Declared[Name]['default'];
};

type Extras = Pick<Option, 'names' | 'cosmetic'>;

/** One of a few words. The first is the default. */
export function choice<const Word extends string>(
  label: string,
  values: readonly [Word, ...Word[]],
  extras: Extras & { default?: NoInfer<Word> } = {},
): Option<Word> {
  return { label, values, default: values[0], ...extras };
}

/** One of a few whole numbers. The first is the default. */
export function amount(
  label: string,
  values: readonly [number, ...number[]],
  extras: Extras & Partial<Pick<Option<number>, 'default' | 'range'>> = {},
): Option<number> {
  return { label, values, default: values[0], ...extras };
}

/** On or off. */
export function toggle(label: string, on = false, extras: Extras = {}): Option<boolean> {
  return { label, values: [false, true], default: on, ...extras };
}

/** A value as it is written in a URL. */
export function spell(value: OptionValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return String(value);
}

/** A value as the menu shows it. */
export function nameOf(option: Option, value: OptionValue): string {
  const text = spell(value);
  return option.names?.[text] ?? capitalized(text);
}

function parseValue(name: string, option: Option, given: OptionValue): OptionValue {
  const text = String(given).trim().toLowerCase();
  const listed = option.values.find((value) =>
    [String(value), spell(value), nameOf(option, value)].some((form) => form.toLowerCase() === text),
  );
  if (listed !== undefined) return listed;
  if (!option.range) {
    const choices = option.values.map(spell).join(', ');
    throw new InputError(`${quote(String(given))} is not a valid ${name}. Choose from: ${choices}.`);
  }
  const [min, max] = option.range;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InputError(
    `${quote(String(given))} is not a valid ${name}. Choose a whole number from ${min} to ${max}.`,
  );
}

/** Defaults, then the mode's preset, then `given`, which may be text. The result may have a conflict. */
export function fillOptions<Values extends Options>(
  game: Configurable<Values>,
  given: Partial<Options> = {},
): Values {
  const modeChoice = choice('Mode', [
    'original',
    ...Object.keys(game.modes).filter((id) => id !== 'original'),
  ]);
  const declared = new Map<string, Option>([['mode', modeChoice], ...Object.entries(game.options)]);
  const mode = String(parseValue('mode', modeChoice, given.mode ?? 'original'));
  const options: Record<string, OptionValue> = {};
  for (const [name, option] of declared) options[name] = option.default;
  for (const [name, value] of Object.entries({ ...game.modes[mode]?.preset, ...given })) {
    const option = declared.get(name);
    if (!option) {
      const names = [...declared.keys()].join(', ');
      throw new InputError(`${game.title} has no option ${quote(name)}. Its options are: ${names}.`);
    }
    if (value !== undefined) options[name] = parseValue(name, option, value);
  }
  // Every declared option now holds a value that its declaration accepts.
  return options as Values;
}

/**
 * The options of a stored game. A missing option did not exist back then, so it gets its default and not today's
 * preset.
 */
export function storedOptions(game: Configurable, options: Options): Options {
  const defaults = Object.entries(game.options).map(([name, option]) => [name, option.default]);
  return fillOptions(game, { ...Object.fromEntries(defaults), ...options });
}

/** A simulation starts thousands of games a second from one set of options, and checking those once is enough. */
const resolvedFor = new WeakMap<object, unknown>();

/** Complete options that can be played, or an `InputError` that says why not. */
export function resolveOptions<Values extends Options>(
  game: Configurable<Values>,
  given: Partial<Options> = {},
): Values {
  if (resolvedFor.get(given) === game) return given as Values;
  const options = fillOptions(game, given);
  const conflict = game.conflict?.(options);
  if (conflict) throw new InputError(conflict);
  resolvedFor.set(options, game);
  return options;
}

/** The options that differ from their mode's preset. */
export function changedOptions(game: Configurable, options: Options): Record<string, OptionValue> {
  const preset = fillOptions(game, { mode: options.mode });
  return Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== preset[name]));
}
