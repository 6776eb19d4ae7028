// Installs a browser for the tests if there is none: Chromium, or Firefox if that is the argument.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium, findFirefox } from './find-browser.ts';

const isFirefox = process.argv[2] === 'firefox';
const find = isFirefox ? findFirefox : findChromium;

function run(command: string, ...args: string[]): void {
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

// As root, as in a container, the system's package comes first, because it brings its libraries along.
if (!find() && process.getuid?.() === 0) {
  run('apt-get', 'update', '-qq');
  for (const name of isFirefox ? ['firefox-esr'] : ['chromium-headless-shell', 'chromium'])
    if (!find()) run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name, 'fonts-dejavu-core');
}
if (!find() && !isFirefox) {
  run(
    process.execPath,
    createRequire(import.meta.url).resolve('@playwright/test/cli'),
    'install',
    '--no-shell',
    'chromium',
  );
}
if (!find()) {
  const [name, variable] = isFirefox ? ['Firefox', 'FIREFOX_PATH'] : ['Chromium', 'CHROMIUM_PATH'];
  console.error(
    `${name} was not found and could not be installed. Install it, or set ${variable} to its program.`,
  );
  process.exitCode = 1;
}
