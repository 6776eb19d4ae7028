import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-browser.ts';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    launchOptions: { executablePath: findChromium() },
    serviceWorkers: 'block',
    viewport: { width: 800, height: 640 },
  },
});
