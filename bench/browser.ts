import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/find-browser.ts';
import { serveSite } from '../scripts/serve.ts';

export interface Rig {
  /** Where the built site is served. */
  address: string;
  /** Runs `work` in a tab with a fresh profile, with the processor slowed `slowdown` times. */
  inTab<Result>(
    work: (page: Page) => Promise<Result>,
    slowdown?: number,
    options?: BrowserContextOptions,
  ): Promise<Result>;
}

export async function withBrowser(work: (rig: Rig) => Promise<void>): Promise<void> {
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: findChromium() });
  const inTab: Rig['inTab'] = async (tabWork, rate = 1, options = {}) => {
    const page = await browser.newPage({ serviceWorkers: 'block', ...options });
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
    return tabWork(page).finally(() => page.close());
  };
  await work({ address: site.address, inTab }).finally(() => {
    site.stop();
    return browser.close();
  });
}

/** Presses the menu's buttons that begin with these words. */
export async function choose(page: Page, ...names: string[]): Promise<void> {
  for (const name of names)
    await page
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .last()
      .click();
}
