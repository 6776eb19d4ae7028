import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratchFolder } from '../scripts/command.ts';
import { serveSite } from '../scripts/serve.ts';
import { CATALOG } from '../src/games/catalog.ts';
import { withBrowser } from './browser.ts';
import { type PeerPage, peerScript } from './peer-pages.ts';
import { peerName } from './peers.ts';
import { percentile, printTable } from './report.ts';

const RUNS = 21;

/** Records when the first frame is drawn. The empty picture that our canvas starts with does not count. */
const PROBE = `const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
    put.call(this, image, ...rest);
    if (image.data[3] > 0) window.firstFrame ??= performance.now();
  };`;

/** The later of two times: when the first frame was drawn, and when the browser first showed the page. */
const FIRST_FRAME = `Math.max(window.firstFrame, performance.getEntriesByName('first-contentful-paint')[0]?.startTime)`;

export async function benchStart(): Promise<void> {
  const { folder } = scratchFolder();
  const peers = await serveSite(folder);
  const peerPage = (name: PeerPage): string => {
    writeFileSync(join(folder, `${name}.js`), peerScript(name));
    writeFileSync(
      join(folder, `${name}.html`),
      `<!doctype html><body><script type="module" src="${name}.js"></script>`,
    );
    return `${peers.address}${name}.html`;
  };
  run('export', 'dino', '-o', join(folder, 'dino.html'));
  await withBrowser(async ({ address, inTab }) => {
    const pages = [
      { name: 'A bare canvas', url: peerPage('bare') },
      { name: `One rectangle on ${peerName('littlejsengine')}`, url: peerPage('littleJs') },
      { name: 'The same with WebGL turned off', url: peerPage('littleJsWithoutWebGl') },
      ...CATALOG.map(({ id, title }) => ({ name: title, url: `${address}?game=${id}` })),
      { name: 'Exported Dino', url: `${peers.address}dino.html` },
      { name: "The home page's first live picture", url: address },
    ].map((page) => ({ ...page, times: [] as number[] }));
    for (let round = 0; round < RUNS; round++) {
      for (const { url, times } of pages) {
        await inTab(async (page) => {
          await page.addInitScript(PROBE);
          await page.goto(url);
          times.push(
            Number(await (await page.waitForFunction(FIRST_FRAME, null, { polling: 200 })).jsonValue()),
          );
        }, 4);
      }
    }
    const bare = percentile(pages[0]?.times ?? [], 0.5);
    printTable(
      `Milliseconds from navigation to the first frame: the median of ${RUNS} fresh profiles, with the processor slowed 4 times`,
      pages.map(({ name, times }) => ({
        Page: name,
        'First frame': percentile(times, 0.5).toFixed(0),
        'Above a bare canvas': (percentile(times, 0.5) - bare).toFixed(0),
      })),
    );
  }).finally(peers.stop);
}

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** Records the time from a finger lifting until the game's first frame has been painted. */
const TAP_PROBE = `addEventListener('pointerup', ({ timeStamp }) => {
    const look = () => document.querySelector('[data-phase=playing]:not([aria-busy])')
      ? setTimeout(() => { window.tapToFrame = performance.now() - timeStamp; })
      : requestAnimationFrame(look);
    look();
  });`;

export function benchCardTap(): Promise<void> {
  return withBrowser(({ address, inTab }) =>
    inTab(
      async (page) => {
        await page.addInitScript(TAP_PROBE);
        await page.goto(address);
        await page.waitForFunction('navigator.serviceWorker.controller');
        const rows = [];
        for (const [index, { title }] of CATALOG.entries()) {
          const times: number[] = [];
          for (let round = 0; round < 9; round++) {
            await page.goto(address);
            // As long as a player takes to choose.
            await page.waitForTimeout(1500);
            await page.locator('[data-start=latest]').nth(index).tap();
            times.push(
              Number(
                await (await page.waitForFunction('window.tapToFrame', null, { polling: 400 })).jsonValue(),
              ),
            );
          }
          rows.push({
            Game: title,
            Median: percentile(times, 0.5).toFixed(0),
            Worst: percentile(times, 1).toFixed(0),
          });
        }
        printTable(
          'Milliseconds from a tap on a card to a playable frame, with the processor slowed 4 times',
          rows,
        );
      },
      4,
      { ...PHONE, serviceWorkers: 'allow' },
    ),
  );
}
