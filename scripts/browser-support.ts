// Answers from MDN's compatibility data. A feature is named by its path there, such as `api.Navigator.vibrate`.

import { createRequire } from 'node:module';
import type { Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../src/common/oldest-browsers.ts';

type Browser = keyof typeof OLDEST_BROWSERS;
type Support = 'full' | 'partial' | 'missing';

const DATA: Identifier = createRequire(import.meta.url)('@mdn/browser-compat-data');
/** The data has one column for iPhones and iPads, and only a note tells them apart. */
const ONLY_ON_IPAD = /not on iPhone|only (available|supported) on iPad/i;

function entryOf(feature: string): Identifier | undefined {
  return feature
    .split('.')
    .reduce<Identifier | undefined>(
      (entry, name) => (entry && Object.hasOwn(entry, name) ? entry[name] : undefined),
      DATA,
    );
}

export function isKnown(feature: string): boolean {
  return entryOf(feature)?.__compat !== undefined;
}

/** The names of the features within this one. */
export function partsOf(feature: string): string[] {
  return Object.keys(entryOf(feature) ?? {}).filter((name) => name !== '__compat');
}

/** A version may also be `≤37`, `preview` or false. The last two mean that no release has it. */
function isAtMost(version: string | boolean | undefined, limit: string): boolean {
  if (typeof version !== 'string' || version === 'preview') return false;
  return version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;
}

/** What the data says of the oldest version of a browser and of all later ones. */
function statementsOf(feature: string, browser: Browser): SimpleSupportStatement[] {
  return [entryOf(feature)?.__compat?.support[browser] ?? []]
    .flat()
    .filter(({ flags, version_removed }) => !flags && !isAtMost(version_removed, OLDEST_BROWSERS[browser]))
    .filter(({ notes }) => browser !== 'safari_ios' || !ONLY_ON_IPAD.test(String(notes)));
}

/** `usedPrefix` is one that the feature is also written with, such as `-webkit-`. */
export function supportOf(feature: string, browser: Browser, usedPrefix?: string): Support {
  const statements = statementsOf(feature, browser).filter(
    ({ prefix, alternative_name }) => !alternative_name && (!prefix || prefix === usedPrefix),
  );
  if (!statements.some(({ version_added }) => isAtMost(version_added, OLDEST_BROWSERS[browser])))
    return 'missing';
  return statements.some((statement) => statement.partial_implementation) ? 'partial' : 'full';
}

/** Where a feature falls short, such as `missing in safari_ios`. It is empty if the feature works everywhere. */
export function gapsOf(feature: string, usedPrefix?: string): string[] {
  return (Object.keys(OLDEST_BROWSERS) as Browser[]).flatMap((browser) => {
    const support = supportOf(feature, browser, usedPrefix);
    return support === 'full' ? [] : [`${support} in ${browser}`];
  });
}
