import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { run, scratchFolder } from '../scripts/command.ts';
import { CATALOG } from '../src/games/catalog.ts';
import { choose, type Rig, withBrowser } from './browser.ts';
import { peerScript } from './peer-pages.ts';
import { peerName, requirePeer } from './peers.ts';
import { printTable } from './report.ts';

function kilobytes(...files: (string | Uint8Array)[]): string {
  return (files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000).toFixed(1);
}

/** Two lists of the files that Chromium asks for: until the home page shows, and until every game has been played. */
function loadedFiles({ address, inTab }: Rig): Promise<Buffer[][]> {
  return inTab(async (page) => {
    const paths = new Set<string>();
    const read = (): Buffer[] =>
      [...paths].map((path) => readFileSync(join('dist/site', path || 'index.html')));
    let release = (): void => {};
    const homeIsUp = new Promise<void>((resolve) => {
      release = resolve;
    });
    // Files that the HTML does not name are delayed, to prove that the home page draws without them.
    const html = readFileSync('dist/site/index.html', 'utf8').replace(/<script>.*/, '');
    await page.route('**/*', async (route) => {
      const path = route.request().url().slice(address.length);
      if (!html.includes(path)) await homeIsUp;
      paths.add(path);
      await route.continue();
    });
    await page.goto(address, { waitUntil: 'commit' });
    await page.locator('.card').first().waitFor();
    const first = read();
    release();
    for (const { title } of CATALOG) {
      await page.getByRole('link', { name: `${title} menu` }).click();
      await choose(page, 'Watch');
      await page.getByRole('link', { name: 'All games' }).click();
    }
    return [first, read()];
  });
}

export function benchSizes(): Promise<void> {
  return withBrowser(async (rig) => {
    const [first = [], all = []] = await loadedFiles(rig);
    const dino = join(scratchFolder().folder, 'dino.html');
    run('export', 'dino', '-o', dino);
    const kaplay = {
      Peer: `An empty game on ${peerName('kaplay')}`,
      Theirs: kilobytes(peerScript('kaplay')),
    };
    printTable('Kilobytes, each file gzipped', [
      {
        What: 'Exported Dino',
        Ours: kilobytes(readFileSync(dino)),
        Peer: `Chromium's runner, as ${peerName('t-rex-runner')}`,
        Theirs: kilobytes(readFileSync(requirePeer.resolve('t-rex-runner/dist/runner.js'))),
      },
      { What: 'All that is loaded to play all five games', Ours: kilobytes(...all), ...kaplay },
      { What: 'Before the home page first draws', Ours: kilobytes(...first), ...kaplay },
    ]);
  });
}
