import { Random } from '../src/engine/random.ts';
import { choose, withBrowser } from './browser.ts';
import { percentile, printTable } from './report.ts';

const PRESSES = 100;

/** A page script that records the time and the frames from each key press until this row of pixels changes. */
function probe(row: number): string {
  return `window.delays = [];
    let pressedAt, frames, shown;
    const count = () => { frames++; requestAnimationFrame(count); };
    count();
    addEventListener('keydown', ({ timeStamp }) => { pressedAt = timeStamp; frames = 0; }, true);
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
      put.call(this, image, ...rest);
      const pixels = image.data.slice(${row} * 1280, ${row + 1} * 1280).join();
      if (pressedAt && pixels !== shown) { delays.push([performance.now() - pressedAt, frames]); pressedAt = 0; }
      shown = pixels;
    };`;
}

export function benchLatency(): Promise<void> {
  return withBrowser(async ({ address, inTab }) => {
    const random = Random.fromSeed(1);
    const rows: Record<string, string>[] = [];
    for (const [name, row, menus] of [
      ["Bricks' paddle", 218, ['Play', 'Arcade', 'Start']],
      ["A menu's focus", 100, ['Credits', 'Back']],
    ] as const) {
      await inTab(async (page) => {
        await page.addInitScript(probe(row));
        await page.goto(`${address}?game=bricks&mode=arcade`);
        await choose(page, ...menus);
        for (let press = 0; press < PRESSES; press++) {
          await page.waitForTimeout(random.between(150, 167));
          await page.keyboard.press(press % 2 ? 'ArrowLeft' : 'ArrowRight', { delay: 50 });
        }
        const delays: number[][] = await page.evaluate('delays');
        const spread = (part: number): string =>
          [0.5, 1]
            .map((share) =>
              percentile(
                delays.map((delay) => delay[part] ?? 0),
                share,
              ).toFixed(0),
            )
            .join(' / ');
        rows.push({
          What: name,
          Presses: String(delays.length),
          'Milliseconds, median / worst': spread(0),
          'Frames, median / worst': spread(1),
        });
      });
    }
    printTable('From a key going down to changed pixels on the canvas', rows);
  });
}
