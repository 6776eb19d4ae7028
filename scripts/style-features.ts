// Finds the features that a minified style sheet uses.

import { isKnown } from './browser-support.ts';

/** Where the compatibility data keeps CSS's functions. */
const FUNCTION_GROUPS = ['types', 'types.color', 'types.gradient', 'types.image', 'types.basic-shape'];

function matches(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, name = '']) => name);
}

export function styleFeatures(css: string): string[] {
  const declarations = Array.from(css.matchAll(/(?<=[{;])([\w-]+):([^{};]+)(?=[;}])/g));
  const names = [
    ...declarations.flatMap(([, property, value = '']) => [
      `properties.${property}`,
      ...matches(value, /([\w-]+)/g).map((keyword) => `properties.${property}.${keyword}`),
      ...matches(value, /\d([a-z]+)\b/g).map((unit) => `types.length.${unit}`),
      ...matches(value, /([\w-]+)\(/g).flatMap((name) => FUNCTION_GROUPS.map((group) => `${group}.${name}`)),
    ]),
    ...matches(css, /:([\w-]+)(?=[^{};]*\{)/g).map((name) => `selectors.${name}`),
    ...matches(css, /@([\w-]+)/g).map((name) => `at-rules.${name}`),
  ];
  return [...new Set(names)].map((name) => `css.${name}`).filter(isKnown);
}
