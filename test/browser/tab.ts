import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const WINDOW = { width: 1000, height: 800 };

const PATIENCE_MS = 60_000;
const POLL_MS = 25;
/** The page may ignore a click that is this close to the last one, as half of a double tap. Both have a margin. */
const DOUBLE_TAP = { ms: 450, pixels: 32 };

/**
 * One tab of any browser, whose clock runs. The driver is the little that differs between browsers:
 * `goTo`, `evaluate`, `clickAt`, `press`, `pressWithControl`, `close` and, if it can, `takeErrors`.
 */
export class Tab {
  constructor(driver) {
    this.driver = driver;
    this.evaluate = driver.evaluate;
    this.press = driver.press;
  }

  /** Asks until the answer is truthy, and returns it. */
  async until(what, ask, patienceMs = PATIENCE_MS) {
    for (const end = performance.now() + patienceMs; performance.now() < end; await sleep(POLL_MS)) {
      const answer = await ask();
      if (answer) return answer;
    }
    const shown = await this.evaluate(() => document.querySelector('main')?.textContent);
    assert.fail(`Waited in vain for ${what}. The page says:\n${shown}`);
  }

  /** The text of all that the selector finds, one element a line. */
  text(selector) {
    return this.evaluate(
      (wanted) => Array.from(document.querySelectorAll(wanted), (element) => element.textContent).join('\n'),
      selector,
    );
  }

  has(selector) {
    return this.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }

  waitFor(selector) {
    return this.until(selector, () => this.has(selector));
  }

  waitForText(selector, words) {
    return this.until(`"${words}" in ${selector}`, async () => (await this.text(selector)).includes(words));
  }

  async open(address) {
    // Without this, an address that differs only in its fragment would not load the page again.
    await this.driver.goTo('about:blank');
    await this.driver.goTo(address);
    await this.waitFor('main:not([aria-busy]) [role=status]');
  }

  /** Clicks the button or link of that name with the mouse, once it is there and nothing covers it. */
  async click(name) {
    const { x, y } = await this.until(`the button "${name}"`, () =>
      this.evaluate((wanted) => {
        const button = [...document.querySelectorAll('button, a')].find(
          (element) => (element.getAttribute('aria-label') ?? element.textContent).split('. ')[0] === wanted,
        );
        if (!button) return null;
        button.scrollIntoView({ block: 'nearest' });
        const box = button.getBoundingClientRect();
        const middle = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
        return button.contains(document.elementFromPoint(middle.x, middle.y)) && middle;
      }, name),
    );
    const last = this.lastClick;
    if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels)
      await this.until('the end of a double tap', () => performance.now() > last.time + DOUBLE_TAP.ms);
    await this.driver.clickAt(x, y);
    this.lastClick = { x, y, time: performance.now() };
  }

  /** The device's picture as RGBA bytes, whatever size the page shows it at. */
  async pixels({ width, height }) {
    const base64 = await this.evaluate(
      (columns, rows) => {
        const small = new OffscreenCanvas(columns, rows).getContext('2d');
        small.imageSmoothingEnabled = false;
        small.drawImage(document.querySelector('canvas.pixels'), 0, 0, columns, rows);
        const { data } = small.getImageData(0, 0, columns, rows);
        return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
      },
      width,
      height,
    );
    return Buffer.from(base64, 'base64');
  }

  /** InputDriver a file to the picker for its ending, since a driver cannot work the system's file dialog. */
  pick(name, content) {
    return this.evaluate(
      (fileName, bytes, label) => {
        const input = [...document.querySelectorAll('input[type=file]')].find(
          (each) => each.previousSibling.textContent === label,
        );
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], fileName));
        input.files = transfer.files;
        input.dispatchEvent(new Event('change'));
      },
      name,
      [...Buffer.from(content)],
      { json: 'Open a replay', ts: 'Open' }[name.split('.').at(-1)] ?? 'Add file',
    );
  }

  /** The text of the file that a button offers. It is caught in the page, since WebKit would open a dialog. */
  async download(name) {
    await this.evaluate(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.downloaded = await (await fetch(this.href)).text();
      };
    });
    await this.click(name);
    return this.until('a download', () => this.evaluate(() => window.downloaded));
  }

  /** What is on the clipboard. It pastes, since a page may not read the clipboard without asking. */
  async paste() {
    await this.evaluate(() => {
      const field = document.body.appendChild(document.createElement('textarea'));
      window.pasted = null;
      field.addEventListener('paste', ({ clipboardData }) => {
        window.pasted = { text: clipboardData.getData('text/plain') };
        field.remove();
      });
      field.focus();
    });
    await this.driver.pressWithControl('v');
    return (await this.until('a paste', () => this.evaluate(() => window.pasted))).text;
  }

  /** Waits for the writes that have begun. A read of a database has to queue behind them. */
  waitForStorage() {
    return this.evaluate(async () => {
      for (const { name } of await indexedDB.databases()) {
        const request = indexedDB.open(name);
        await new Promise((resolve) => request.addEventListener('success', resolve));
        const stores = [...request.result.objectStoreNames];
        const transaction = request.result.transaction(stores);
        transaction.objectStore(stores[0]).count();
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
        request.result.close();
      }
    });
  }
}
