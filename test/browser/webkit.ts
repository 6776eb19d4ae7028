// Runs the cross-browser checks in WebKit, the engine of Safari and of every browser on an iPhone.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findWebKit } from '../../scripts/find-browser.ts';
import { checkBrowser } from './cross-browser.ts';
import { WINDOW } from './tab.ts';

const HOST = '127.0.0.1';
const KEYS = {
  ArrowUp: Key.UP,
  ArrowDown: Key.DOWN,
  ArrowLeft: Key.LEFT,
  ArrowRight: Key.RIGHT,
  End: Key.END,
};

/** Starts WebKit's driver on a virtual display, and returns its address. Both end when this process does. */
async function startDriver() {
  const port = await findFreePort(HOST);
  // xvfb-run leaves its files behind when it is ended, and it fails in a folder with a space in its name.
  const folder = mkdtempSync(join(tmpdir(), 'tickcade-webkit-'));
  const display = ['--auto-servernum', '--server-args=-screen 0 1400x1200x24'];
  const server = spawn('xvfb-run', [...display, 'WebKitWebDriver', `--port=${port}`, `--host=${HOST}`], {
    // In a process group of their own, the display, the driver and the browser can be ended together.
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: folder, LIBGL_ALWAYS_SOFTWARE: '1', GDK_BACKEND: 'x11' },
  });
  server.unref();
  process.on('exit', () => {
    if (server.exitCode === null) process.kill(-server.pid);
    rmSync(folder, { recursive: true, force: true });
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  const address = `http://${HOST}:${port}`;
  await waitForServer(address, 60_000);
  return address;
}

const driver = await new Builder()
  .disableEnvironmentOverrides()
  .usingServer(await startDriver())
  .withCapabilities({
    browserName: 'MiniBrowser',
    'webkitgtk:browserOptions': { binary: findWebKit(), args: ['--automation'] },
  })
  .build();
await driver.manage().window().setRect(WINDOW);

await checkBrowser({
  goTo: (address) => driver.get(address),
  evaluate: (work, ...args) => driver.executeScript(work, ...args),
  clickAt: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
  press: (key) =>
    driver
      .actions()
      .sendKeys(KEYS[key] ?? key)
      .perform(),
  pressWithControl: (key) => driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform(),
  close: () => driver.quit(),
});
