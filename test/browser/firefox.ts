// Runs the cross-browser checks in Firefox.
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/find-browser.ts';
import { checkBrowser } from './cross-browser.ts';
import { WINDOW } from './tab.ts';

const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
const page = await browser.newPage();
await page.setViewport(WINDOW);

const errors = [];
let isLeaving = false;
page.on('pageerror', (error) => {
  // Leaving a page cuts off its downloads, and Firefox reports each one that the service worker had in hand.
  const isCutOff = isLeaving && error.message.includes('A ServiceWorker intercepted the request');
  if (!isCutOff) errors.push(error);
});

await checkBrowser({
  async goTo(address) {
    isLeaving = true;
    await page.goto(address);
    isLeaving = false;
  },
  evaluate: (work, ...args) => page.evaluate(work, ...args),
  clickAt: (x, y) => page.mouse.click(x, y),
  press: (key) => page.keyboard.press(key),
  async pressWithControl(key) {
    await page.keyboard.down('Control');
    await page.keyboard.press(key);
    await page.keyboard.up('Control');
  },
  takeErrors: () => errors.splice(0),
  close: () => browser.close(),
});
