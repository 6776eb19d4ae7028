import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

function firstThatExists(paths: readonly (string | undefined)[]): string | undefined {
  return paths.find((path) => path !== undefined && existsSync(path));
}

function onPath(...names: string[]): string[] {
  return names.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
}

export function findChromium(): string | undefined {
  return firstThatExists([
    process.env.CHROMIUM_PATH,
    // Without the windows of a whole browser, the tests take a third less time.
    ...onPath('chromium-headless-shell'),
    chromium.executablePath(),
    ...onPath('chromium', 'google-chrome'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
  ]);
}

export function findFirefox(): string | undefined {
  return firstThatExists([
    process.env.FIREFOX_PATH,
    ...onPath('firefox-esr', 'firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(process.env.PROGRAMFILES ?? '', 'Mozilla Firefox/firefox.exe'),
  ]);
}

/** WebKitGTK's small browser, which exists only on Linux. It is kept among the libraries, not on the path. */
function findMiniBrowser(): string | undefined {
  const libraries = existsSync('/usr/lib')
    ? readdirSync('/usr/lib').map((name) => join('/usr/lib', name))
    : [];
  return firstThatExists([
    process.env.WEBKIT_PATH,
    ...['/usr/libexec', '/usr/lib', ...libraries].flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'].map((name) => join(folder, name, 'MiniBrowser')),
    ),
  ]);
}

/** The browser, if its driver and a virtual display for its window are there too. */
export function findWebKit(): string | undefined {
  const hasTools = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => firstThatExists(onPath(name)));
  return hasTools ? findMiniBrowser() : undefined;
}
