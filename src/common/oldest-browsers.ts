/** The oldest browsers that the site and the exports run in, by their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = {
  // The first with `color-mix()`.
  chrome: '111',
  chrome_android: '111',
  // The first with `:has()`.
  firefox: '121',
  firefox_android: '121',
  // The first with `CompressionStream` and `OffscreenCanvas`.
  safari: '16.4',
  safari_ios: '16.4',
} as const;

/** The same browsers, as the bundlers name them. */
export const BUILD_TARGET: string[] = [
  `chrome${OLDEST_BROWSERS.chrome}`,
  `firefox${OLDEST_BROWSERS.firefox}`,
  `safari${OLDEST_BROWSERS.safari}`,
  `ios${OLDEST_BROWSERS.safari_ios}`,
];
