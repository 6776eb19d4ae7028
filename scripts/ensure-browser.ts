// Installs a browser for the tests if there is none. The argument is chromium (the default), firefox or webkit.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium, findFirefox, findWebKit } from './find-browser.ts';

interface Browser {
  find(): string | undefined;
  /** Sets of Debian packages, which are tried in turn. */
  packages: string[][];
  advice: string;
}

// Without GStreamer's plugins, WebKit has nowhere to send sound.
const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth', 'gstreamer1.0-plugins-good'];

const BROWSERS: Record<string, Browser> = {
  chromium: {
    find: findChromium,
    packages: [['chromium-headless-shell'], ['chromium']],
    advice: 'Install it, or set CHROMIUM_PATH to its program.',
  },
  firefox: {
    find: findFirefox,
    packages: [['firefox-esr']],
    advice: 'Install it, or set FIREFOX_PATH to its program.',
  },
  webkit: {
    find: findWebKit,
    packages: [WEBKIT_PACKAGES],
    advice: `It needs Linux, with ${WEBKIT_PACKAGES.join(', ')}. WEBKIT_PATH can name its MiniBrowser program.`,
  },
};

const name = process.argv[2] ?? 'chromium';
const browser = BROWSERS[name];
if (!browser) throw new Error(`Name one of these browsers: ${Object.keys(BROWSERS).join(', ')}.`);
const { find, packages, advice } = browser;

function run(command: string, ...args: string[]): void {
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

// As root, as in a container, the system's package comes first, because it brings its libraries along.
if (!find() && process.getuid?.() === 0) {
  run('apt-get', 'update', '-qq');
  for (const names of packages)
    if (!find())
      run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...names, 'fonts-dejavu-core');
}
if (!find() && name === 'chromium') {
  run(
    process.execPath,
    createRequire(import.meta.url).resolve('@playwright/test/cli'),
    'install',
    '--no-shell',
    'chromium',
  );
}
if (!find()) {
  console.error(`The browser ${name} was not found and could not be installed. ${advice}`);
  process.exitCode = 1;
}
