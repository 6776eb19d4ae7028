import type { Page } from '@playwright/test';
import { choose, type Rig, withBrowser } from './browser.ts';
import { percentile, printTable } from './report.ts';

const FRAME_MS = 1000 / 60;
const SECONDS = 60;
const CHAMPIONS = [1, 2, 3, 4].map((seat) => `player${seat}=champion`).join('&');

interface Scene {
  name: string;
  query: string;
  /**
   * How many seconds a bot plays at 16 times the speed before measuring starts, to reach a busy stage. If it
   * is missing, the game runs in the mode for a human player.
   */
  headStart?: number;
}

const SCENES: readonly Scene[] = [
  { name: 'Simon, at its quickest', query: '?game=simon&mode=classic&goal=31', headStart: 8 },
  { name: 'Snake, long, on the large board', query: '?game=snake&step=1', headStart: 20 },
  { name: 'Snake, by a person, saving as it goes', query: '?game=snake&walls=off&step=5' },
  { name: 'Bricks, with capsules', query: '?game=bricks&mode=arcade&level=gem', headStart: 1 },
  { name: 'Dino, at top speed', query: '?game=dino&mode=arcade', headStart: 10 },
  { name: 'Ludo on the matrix, four Champions', query: `?game=ludo&${CHAMPIONS}`, headStart: 3 },
  {
    name: 'Ludo on the board, four Champions, from cold',
    query: `?game=ludo&mode=table&${CHAMPIONS}`,
    headStart: 0,
  },
  { name: "The home page's five pictures", query: '' },
];

/** Records when each frame begins, and how long the page's own code takes in it. */
const PROBE = `window.frames_ = new Map();
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (work) => request((time) => {
    const start = performance.now();
    work(time);
    frames_.set(time, (frames_.get(time) ?? 0) + performance.now() - start);
  });`;

async function begin(page: Page, address: string, { query, headStart }: Scene): Promise<void> {
  await page.goto(address + (query && `${query}&seed=1`));
  if (!query) return;
  await choose(page, ...(headStart === undefined ? ['Play', 'Original', 'Start'] : ['Watch']));
  await page.locator('[data-phase=playing]').waitFor();
  if (headStart === undefined) await page.keyboard.press('ArrowUp');
}

async function frameRow({ address, inTab }: Rig, scene: Scene): Promise<Record<string, string | number>> {
  return inTab(
    async (page) => {
      await page.addInitScript(PROBE);
      await begin(page, address, scene);
      if (scene.headStart) {
        await choose(page, 'Pause', 'Speed', 'Speed', 'Resume');
        await page.waitForTimeout(1000 * scene.headStart);
        await choose(page, 'Pause', 'Speed', 'Resume');
      }
      await page.waitForTimeout(1000);
      await page.evaluate('frames_.clear()');
      await page.waitForTimeout(1000 * SECONDS);
      const frames: [number, number][] = await page.evaluate('[...frames_]');
      if (scene.query && !(await page.locator('[data-phase=playing]').count()))
        throw new Error(`${scene.name} ended early.`);
      const work = frames.map(([, ms]) => ms);
      return {
        Scene: scene.name,
        Frames: frames.length,
        'Our code, median / worst': [0.5, 1].map((share) => percentile(work, share).toFixed(1)).join(' / '),
        'Over a frame': work.filter((ms) => ms > FRAME_MS).length,
        'Late for any cause': frames.filter(
          ([time], index) => time - (frames[index - 1]?.[0] ?? time) > 1.5 * FRAME_MS,
        ).length,
      };
    },
    4,
    { viewport: { width: 800, height: 640 } },
  );
}

export function benchSmoothness(): Promise<void> {
  return withBrowser(async (rig) => {
    const rows = [];
    for (const scene of SCENES) rows.push(await frameRow(rig, scene));
    printTable(`${SECONDS} s of each, with the processor slowed 4 times; times in milliseconds`, rows);
  });
}

export function benchHeap(): Promise<void> {
  return withBrowser(async ({ address, inTab }) => {
    const rows: Record<string, string>[] = [];
    for (const scene of SCENES) {
      await inTab(async (page) => {
        // This script runs frames with no wait between them, and moves the page's clock on by 1/60 s for each.
        await page.addInitScript(`let skipped = 0, waiting = [];
          const now = performance.now.bind(performance);
          const frame = () => { for (const work of waiting.splice(0)) work(performance.now()); };
          performance.now = () => now() + skipped;
          window.requestAnimationFrame = (work) => waiting.push(work);
          setInterval(frame, 16);
          window.playSecond = () => {
            document.querySelector('[aria-label="Watch again"], [aria-label="Play again"]')?.click();
            for (let count = 0; count < 60; count++) { skipped += 1000 / 60; frame(); }
            return new Promise((resolve) => setTimeout(resolve));
          };`);
        await begin(page, address, scene);
        const tools = await page.context().newCDPSession(page);
        const megabytesAfter = async (minutes: number): Promise<string> => {
          await page.evaluate(
            `(async () => { for (let second = 0; second < ${60 * minutes}; second++) await playSecond(); })()`,
          );
          await tools.send('HeapProfiler.collectGarbage');
          return ((await tools.send('Runtime.getHeapUsage')).usedSize / 1e6).toFixed(2);
        };
        rows.push({
          Scene: scene.name,
          '5 minutes': await megabytesAfter(5),
          '15 minutes': await megabytesAfter(10),
          '30 minutes': await megabytesAfter(15),
        });
      });
    }
    printTable("The page's heap in megabytes, after so much play", rows);
  });
}
