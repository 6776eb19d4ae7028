import { writeFileSync } from 'node:fs';
import { test as arcadeTest, expect } from './arcade.ts';

/** A page with a user's game on it. Its clock runs, since the sandbox's worker has one of its own. */
export class CreateTab {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.status = page.getByRole('status');
    this.canvas = page.locator('.console canvas.pixels');
    this.notice = page.locator('.notice');
    this.editor = page.getByRole('textbox', { name: 'Code' });
    this.problems = page.getByRole('group', { name: 'Problems' });
    this.state = page.getByRole('group', { name: 'State' });
    this.log = page.getByRole('log');
    this.chooser = page.getByRole('combobox', { name: 'Draft or example' });
    this.drafts = this.chooser.locator('optgroup[label="Your drafts"] option');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async openCreate() {
    await this.page.goto(`${this.address}?create`);
    await expect(this.page.getByText(/^Tick \d/)).toBeVisible();
  }

  async write(code) {
    await this.editor.focus();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(code);
  }

  /** From the main menu of a link or an export. */
  async play() {
    await this.canvas.waitFor();
    await expect(async () => {
      await this.page.keyboard.press('ArrowDown');
      await expect(this.button('Play')).toBeAttached({ timeout: 500 });
    }).toPass();
    await this.button('Play').click();
    await expect(this.page.locator('[data-phase=playing]')).toBeAttached();
  }

  /** The colour of one of the touchscreen's pixels, as an expectation that waits. */
  expectPixel(x = 1, y = 1) {
    const read = (canvas, [column, row]) => {
      const scale = Math.max(canvas.width, canvas.height) / 320;
      const [red, green, blue] = canvas.getContext('2d').getImageData(column * scale, row * scale, 1, 1).data;
      return (red << 16) | (green << 8) | blue;
    };
    return expect.poll(() => this.canvas.evaluate(read, [x, y]));
  }

  async download(name, path) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    await download.saveAs(path);
    return download.suggestedFilename();
  }

  async pick(name, path, content) {
    if (content !== undefined) writeFileSync(path, content);
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(name).click()]);
    await chooser.setFiles(path);
  }
}

async function lighten(context, checksTypes) {
  await context.addInitScript((keepsTypes) => {
    // Ten frames a second show all that a test looks for, at a sixth of the work.
    window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 90);
    if (!keepsTypes)
      window.Worker = new Proxy(Worker, {
        construct: (Real, [url, options]) =>
          new Real(/language/.test(url) ? 'data:text/javascript,' : url, options),
      });
  }, checksTypes);
}

/** The same site in a browser that has never been there. */
export async function freshTab(browser, address, options) {
  const page = await browser.newPage(options);
  await lighten(page.context(), false);
  return new CreateTab(page, address);
}

export const test = arcadeTest.extend({
  viewport: { width: 1000, height: 700 },
  // Starting TypeScript takes seconds, so only the tests of it do.
  checksTypes: [false, { option: true }],
  tab: async ({ page, context, site, checksTypes }, use) => {
    await lighten(context, checksTypes);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    await use(new CreateTab(page, site.address));
    expect(faults).toEqual([]);
  },
});

export { expect };
