import { test as base, expect } from '@playwright/test';
import { serveSite } from '../../scripts/serve.ts';

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** One tab of the arcade. Its clock stands still except in `wait`, so no test depends on the machine's speed. */
export class Arcade {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.status = page.getByRole('status');
    this.position = page.locator('.position');
    this.canvas = page.locator('.console canvas.pixels');
    this.notice = page.getByRole('alert').filter({ hasText: /./ });
  }

  wait(ms = 50) {
    return this.page.clock.runFor(ms);
  }

  async open(query = '') {
    await this.page.goto(this.address + query);
    await this.page.locator('main[class]:not([aria-busy])').waitFor();
  }

  /** Opens a game's address, and skips the intro. */
  async openGame(query) {
    await this.open(`?game=${query}`);
    await this.skipIntro();
  }

  /** A game's page takes input only once storage has answered. */
  ready() {
    return this.page.locator('.console:not([aria-busy])').waitFor();
  }

  async skipIntro() {
    await this.ready();
    await this.press('ArrowDown');
  }

  /** Opens a game's address, and starts the mode that it names, or else the original. */
  async start(query) {
    await this.openGame(query.includes('=') ? query : `${query}&mode=original`);
    await this.click('Play');
    await this.press('Enter');
    if (await this.button('Start').count()) await this.click('Start');
  }

  async continueGame() {
    await this.click('Continue');
    await this.until(/Paused/, () => this.wait());
  }

  /** A menu item's name may go on with a sentence of detail. */
  button(name) {
    const pattern = typeof name === 'string' ? new RegExp(`^${RegExp.escape(name)}($|\\. )`) : name;
    return this.page.getByRole('button', { name: pattern });
  }

  link(name) {
    return this.page.getByRole('link', { name, exact: typeof name === 'string' });
  }

  /** The part of a home card that plays at once. */
  card(title) {
    return this.page
      .locator('.card > :first-child')
      .filter({ has: this.page.getByRole('heading', { name: title }) });
  }

  /** Drags a finger through some points of the page. It stays down if the last argument is `'hold'`. */
  async swipe(...points) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    for (const [index, point] of points.entries()) {
      if (point === 'hold') return;
      const type = index === 0 ? 'touchStart' : 'touchMove';
      await this.session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [{ x: point[0], y: point[1] }],
      });
      await this.wait(20);
    }
    await this.lift();
  }

  async lift(type = 'touchEnd') {
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints: [] });
    await this.wait(20);
  }

  async click(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.wait();
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait();
    }
  }

  /** Reaches a menu's item with the arrow keys, and presses Enter. */
  async choose(...names) {
    for (const name of names) {
      const focused = () =>
        this.page.evaluate(() => [
          document.activeElement.ariaLabel,
          !!document.activeElement.querySelector('b'),
        ]);
      for (
        let [label, isOption] = await focused();
        !label.startsWith(name);
        [label, isOption] = await focused()
      ) {
        await this.press(isOption ? 'ArrowDown' : 'ArrowRight');
      }
      await this.press('Enter');
    }
  }

  /** Where the middle of one of the touchscreen's pixels is on the page. */
  async pointOf(x, y) {
    const box = await this.canvas.boundingBox();
    const scale = Math.max(box.width, box.height) / 320;
    return [box.x + (x + 0.5) * scale, box.y + (y + 0.5) * scale];
  }

  async paddleX() {
    return Number((await this.position.textContent()).match(/paddle is at (\d+)/)[1]);
  }

  /** Repeats `act` until the status line matches. */
  async until(pattern, act = () => this.wait(250)) {
    for (
      let status = await this.status.textContent();
      !pattern.test(status);
      status = await this.status.textContent()
    )
      await act(status);
  }

  async untilOver(act) {
    await this.until(/Score \d+/, act);
    await this.wait(600);
    await expect(this.button('Play again')).toBeAttached();
    return Number((await this.status.textContent()).match(/Score (\d+)/)[1]);
  }

  /** A game of Snake that runs straight into the wall. */
  async crashSnake(query = 'snake&seed=1&step=5') {
    await this.start(query);
    await this.press('ArrowUp');
    return this.untilOver();
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    return download.path();
  }

  async pick(name, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(name).click()]);
    await chooser.setFiles(file);
  }

  async exportBackup() {
    await this.click('Settings');
    return this.download('Export backup');
  }

  async pickBackup(file) {
    await this.click('Settings');
    await this.pick('Import backup', file);
  }

  /** Picks a backup, and agrees to import it. */
  async import(file) {
    await this.pickBackup(file);
    await this.click('Import');
    await expect(this.notice).toContainText('Added');
  }

  /** Every stored record, once all writes so far have landed. */
  stored() {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const store = (await done(indexedDB.open('tickcade'))).transaction('records').objectStore('records');
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    });
  }

  /** Goes through the home page, since the settings record is written as a player writes it. */
  async withSettings(change) {
    await this.open();
    await this.button('Settings').click();
    await change(this.page.getByRole('dialog'));
    await this.button('Done').click();
    await this.stored();
  }
}

/** A point of an element's box on the page: its middle, unless other shares of it are given. */
export async function pointIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height * down];
}

export async function prepare(context) {
  await context.clock.install({ time: new Date('2030-01-01') });
  await context.clock.pauseAt(new Date('2030-01-02'));
  // The one source of chance in the page, from which every seed follows.
  await context.addInitScript(() => {
    Math.random = () => 0.25;
  });
}

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serveSite();
      await use(site);
      site.stop();
    },
    { scope: 'worker' },
  ],

  /** Also fails its test on any uncaught error, and on any request to another origin. */
  arcade: async ({ page, context, site }, use) => {
    const arcade = new Arcade(page, site.address);
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error()));
    context.on('request', (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol !== 'blob:' && origin !== new URL(arcade.address).origin) faults.push(request.url());
    });
    await prepare(context);
    await use(arcade);
    expect(faults).toEqual([]);
  },
});

export { expect };
