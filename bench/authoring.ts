import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { run, scratchFolder, serving } from '../scripts/command.ts';
import { type Rig, withBrowser } from './browser.ts';
import { percentile, printTable, timed } from './report.ts';

const EDITS = 15;
const ROCKS = readFileSync('examples/rocks.ts', 'utf8');

/** The Rocks example, with its top left pixel in `color`, and its code repeated to be `times` as long. */
function source(times: number, color: number | string, more = ''): string {
  const body = ROCKS.slice(ROCKS.indexOf('type Body')).replace('export default', 'return');
  const copies = Array.from(
    { length: times - 1 },
    (_, copy) => `export function copy${copy}() {\n${body}}\n`,
  );
  return (
    ROCKS.replace(/ {4}drawScoreBar.*\n/, `$&screen.drawPixel(0, 0, ${color});\n`) + copies.join('') + more
  );
}

/** Records when the top left pixel first had each colour. It uses `Date.now`, so Node can compare times. */
const PROBE = `window.seen = {};
  addEventListener('beforeinput', () => { window.typedAt = Date.now(); }, true);
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
    put.call(this, image, ...rest);
    if (image.data[0] + image.data[1] === 0) seen[image.data[2]] ??= Date.now();
  };`;

async function seenAt(page: Page, color: number): Promise<number> {
  return Number(await (await page.waitForFunction(`seen[${color}]`, null, { polling: 100 })).jsonValue());
}

async function spread(page: Page, edit: (color: number) => Promise<number>): Promise<string> {
  const delays: number[] = [];
  for (let color = 2; color < 2 + EDITS; color++) {
    await page.waitForTimeout(700);
    const editedAt = await edit(color);
    delays.push((await seenAt(page, color)) - editedAt);
  }
  return [0.5, 1].map((share) => percentile(delays, share)).join(', worst ');
}

async function until(page: Page, text: string, work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  await page.waitForFunction(
    `document.querySelector('.errors')?.textContent.includes(${JSON.stringify(text)})`,
    null,
    { polling: 20 },
  );
  return (performance.now() - start).toFixed(0);
}

async function column({ address, inTab }: Rig, times: number): Promise<Record<string, string>> {
  const { folder, saved } = scratchFolder();
  const file = saved('game.ts', source(times, 1));
  const command = (...args: string[]): string =>
    percentile(
      [1, 2, 3].map(() => timed(() => run(...args))),
      0.5,
    ).toFixed(0);
  const results: Record<string, string> = {
    '`tickcade export`': command('export', file, '-o', join(folder, 'game.html')),
  };

  const dev = await serving(['dev', file, '--port', '0']);
  await inTab(async (page) => {
    await page.addInitScript(PROBE);
    await page.goto(dev.address);
    await seenAt(page, 1);
    results['`tickcade dev`: from saving to the new frame'] = await spread(page, async (color) => {
      saved('game.ts', source(times, color));
      return Date.now();
    });
  }).finally(dev.stop);

  await inTab(async (page) => {
    await page.addInitScript(PROBE);
    const start = Date.now();
    await page.goto(`${address}?create`);
    await page.locator('[data-phase=playing]').waitFor();
    results['Create: from navigation to a running game'] = String(Date.now() - start);
    const open = (code: string): Promise<void> =>
      page.locator('button:text-is("Open") + input').setInputFiles(saved('game.ts', code));
    await until(page, 'Cannot find', () => open(source(times, 0, 'export type Wrong = Missing;')));
    results['Create: from navigation to the first type error'] = String(Date.now() - start);
    await open(source(times, 'probeColor()', 'function probeColor() { return 1; }'));
    await seenAt(page, 1);
    await page.getByRole('textbox', { name: 'Code' }).press('Control+End');
    for (const _ of '; }') await page.keyboard.press('ArrowLeft');
    results['Create: from the last key to the new frame'] = await spread(page, async () => {
      await page.keyboard.insertText('+1');
      return page.evaluate('typedAt');
    });
    results['Create: from the last key to a type error'] = await until(page, 'not assignable', () =>
      page.keyboard.insertText('+""'),
    );
    await page.keyboard.press('Control+End');
    results['Create: from the last key to an endless loop reported'] = await until(page, 'never ends', () =>
      page.keyboard.insertText('for (;;);'),
    );
  });
  return results;
}

export function benchAuthoring(): Promise<void> {
  return withBrowser(async (rig) => {
    const [small, large] = [await column(rig, 1), await column(rig, 10)];
    const lines = (times: number): string =>
      `${source(times, 0).split('\n').length.toLocaleString('en')} lines`;
    printTable(
      'Milliseconds, for a game of',
      Object.keys(small).map((what) => ({
        What: what,
        [lines(1)]: small[what] ?? '',
        [lines(10)]: large[what] ?? '',
      })),
    );
  });
}
