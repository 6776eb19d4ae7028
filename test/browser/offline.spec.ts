import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { serveSite } from '../../scripts/serve.ts';
import { Arcade, expect, test } from './arcade.ts';

test.use({ serviceWorkers: 'allow' });

/** Visits a copy of the site once, on a server of its own. */
async function firstVisit(arcade, folder) {
  cpSync('dist/site', folder, { recursive: true });
  const site = await serveSite(folder);
  arcade.address = site.address;
  await arcade.open();
  await expect.poll(() => arcade.page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  return site;
}

/** Makes the site a later build, in which every script has another name. */
function rebuild(folder) {
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith('.js'));
  const renamed = (name) => name.replace(/.{8}\.js$/, 'newbuild.js');
  for (const file of ['sw.js', 'index.html', ...scripts.map((name) => `assets/${name}`)]) {
    const text = scripts.reduce(
      (all, name) => all.replaceAll(name, renamed(name)),
      readFileSync(`${folder}/${file}`, 'utf8'),
    );
    writeFileSync(`${folder}/${file}`, text.replace(/(url:"index.html",revision:")/, '$1new'));
  }
  for (const name of scripts) renameSync(`${folder}/assets/${name}`, `${folder}/assets/${renamed(name)}`);
}

test('after one visit, every game plays with the server stopped', async ({ arcade, page, context }, info) => {
  const site = await firstVisit(arcade, info.outputPath('site'));
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { name: 'Tickcade', display: 'standalone', start_url: './' },
  ]);
  site.stop();
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (path) => {
      const { width, height } = await createImageBitmap(await (await fetch(path)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  for (const [game, key, sign] of [
    ['simon', '1', /Step 1/],
    ['bricks', 'Space', /Ball in play/],
    ['dino', 'Space', /Running/],
    ['ludo&mode=table', 'Space', /Red rolled \d/],
  ]) {
    await arcade.start(game);
    await arcade.press(key);
    await arcade.wait(900);
    await expect(arcade.status).toHaveText(sign);
  }
  await arcade.crashSnake();
  await arcade.click('Replay');
  await expect(page.getByRole('slider')).toBeVisible();
});

test('a new build is offered at the menu, and never in mid-game, even if another tab takes it', async ({
  arcade,
  page,
  context,
}, info) => {
  const site = await firstVisit(arcade, info.outputPath('site'));
  await arcade.start('ludo&mode=table');
  rebuild(info.outputPath('site'));
  const other = new Arcade(await context.newPage(), site.address);
  await other.open();
  await other.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(async () => {
    await other.wait(300);
    expect(await other.button('Update').count()).toBe(1);
  }).toPass();
  await other.page.setViewportSize({ width: 360, height: 560 });
  await other.wait(300);
  await other.exportBackup();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }) && 0);
  await Promise.all([other.page.waitForEvent('load'), other.button('Update').click()]);
  await other.page.locator('.home').waitFor();
  await other.wait(600);
  await expect(other.notice).toHaveCount(0);

  await expect(arcade.notice).toHaveCount(0);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await arcade.click('Settings', 'Done');
  await arcade.click('Quit');
  await arcade.wait(300);
  await expect(arcade.notice).toContainText('A new version of Tickcade is ready.');
  await arcade.click('Later');
  await arcade.wait(600);
  await expect(arcade.notice).toHaveCount(0);
  site.stop();
});

test('Create, offline before its first visit, says what to do', async ({ arcade, page }, info) => {
  (await firstVisit(arcade, info.outputPath('site'))).stop();
  await page.getByRole('link', { name: 'Create a game' }).click();
  await expect(arcade.notice).toContainText('Connect to the internet');
});
