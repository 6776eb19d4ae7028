import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { scratchFolder } from '../scripts/command.ts';
import bricks from '../src/games/bricks/game.ts';
import dino from '../src/games/dino/game.ts';
import type { Backup } from '../src/storage/formats/backup-file.ts';
import { withBrowser } from './browser.ts';
import { record } from './replays.ts';
import { percentile, printTable, timed } from './report.ts';

type Row = { What: string; Milliseconds: string };

function commandRow(what: string, ...args: string[]): Row {
  const times = [1, 2, 3, 4, 5].map(() => timed(() => execFileSync(process.execPath, args)));
  return { What: what, Milliseconds: percentile(times, 0.5).toFixed(0) };
}

async function pageRow(what: string, work: () => Promise<unknown>): Promise<Row> {
  const start = performance.now();
  await work();
  return { What: what, Milliseconds: (performance.now() - start).toFixed(0) };
}

function backupOf(games: number): string {
  const sample: Backup = JSON.parse(readFileSync('samples/v1/backup.json', 'utf8'));
  const models = sample.results.filter(({ game }) => game === 'snake');
  const results = Array.from({ length: games }, (_, index) => ({
    ...models[index % models.length],
    id: `game-${index}`,
    endedAt: 1.8e12 + index * 6e4,
    score: 3 + ((index * 7919) % 200),
    replay: undefined,
  }));
  return JSON.stringify({ ...sample, results });
}

async function historyRows(page: Page, address: string, games: number): Promise<Row[]> {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backupOf(games)) };
  const count = games.toLocaleString('en');
  await page.goto(address);
  const rows = [
    await pageRow(`Import a backup of ${count} games`, async () => {
      await page.locator('input').last().setInputFiles(file);
      await page.getByRole('button', { name: 'Import', exact: true }).dispatchEvent('click');
      await page.getByText('Added').waitFor();
    }),
    await pageRow(`Export ${count} games`, async () => {
      await page.getByLabel('Settings').dispatchEvent('click');
      await Promise.all([
        page.waitForEvent('download'),
        page.getByText('Export backup').dispatchEvent('click'),
      ]);
    }),
    await pageRow(`Open Snake, with ${count} games stored`, async () => {
      await page.goto(`${address}?game=snake`);
      await page.locator('.console:not([aria-busy])').waitFor();
    }),
  ];
  await page.getByRole('button', { name: 'Statistics' }).waitFor();
  for (const name of ['Statistics', 'Bests', 'Chart']) {
    const click = `document.querySelector('[aria-label="${name}"]').click()`;
    const ms: number = await page.evaluate(
      `(async () => { const start = performance.now(); ${click}; await new Promise(requestAnimationFrame); return performance.now() - start; })()`,
    );
    if (name !== 'Bests')
      rows.push({ What: `Show ${name}, with ${count} games`, Milliseconds: ms.toFixed(0) });
  }
  return rows;
}

/** Times the built commands and pages, so `npm run build` must come first. */
export async function benchInterfaces(): Promise<void> {
  const { folder } = scratchFolder();
  const rows = [
    commandRow('A bare `node`', '-e', ''),
    commandRow('`tickcade --help`', 'dist/cli.js', '--help'),
    commandRow('`tickcade sim dino --games 1`', 'dist/cli.js', 'sim', 'dino', '--games', '1'),
    commandRow('`tickcade export dino`', 'dist/cli.js', 'export', 'dino', '-o', join(folder, 'dino.html')),
    commandRow(
      "`tickcade test` of a new project's tests",
      'dist/cli.js',
      'test',
      'templates/matrix/game.test.ts',
    ),
  ];
  const file = join(folder, 'replay.json');
  for (const game of [dino, bricks]) {
    writeFileSync(file, JSON.stringify(record(game, 30)));
    rows.push(commandRow(`\`tickcade replay\`, 30 minutes of ${game.title}`, 'dist/cli.js', 'replay', file));
  }
  rows.push(
    commandRow('The same with `--png`', 'dist/cli.js', 'replay', file, '--png', join(folder, 'out.png')),
  );
  for (const seconds of ['6', '60']) {
    rows.push(
      commandRow(
        `The same with \`--gif\` of ${seconds} s`,
        'dist/cli.js',
        'replay',
        file,
        '--gif',
        join(folder, 'out.gif'),
        '--to',
        seconds,
      ),
    );
  }

  await withBrowser(async ({ address, inTab }) => {
    for (const games of [1000, 10_000])
      rows.push(
        ...(await inTab((page) => historyRows(page, address, games), 1, { reducedMotion: 'reduce' })),
      );
  });
  printTable('Commands, from start to exit, and pages in Chromium', rows);
}
