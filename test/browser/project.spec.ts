import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run, scratchFolder, serving } from '../../scripts/command.ts';
import { expect, test } from './create-page.ts';
import { gameWith } from './probe-game.ts';

const cleanUps = [];
test.afterEach(() => {
  for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
});
const scratch = () => scratchFolder((work) => cleanUps.push(work));

async function served(...args) {
  const server = await serving(...args);
  cleanUps.push(server.stop);
  return server.address;
}

/** `@git` builds the last commit afresh, which takes a minute, so only `npm run test:git` does it. */
for (const source of ['a tarball', '@git']) {
  test(`installed from ${source}, a new project tests, checks, simulates, exports and runs`, async ({
    tab,
    page,
  }) => {
    test.slow();
    const { folder, saved } = scratch();
    const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
    const install = (cwd, ...what) =>
      npm(cwd, 'install', '--prefer-offline', '--no-audit', '--no-fund', ...what);
    if (source !== '@git') npm('.', 'pack', '--ignore-scripts', '--pack-destination', folder);
    const [tarball] = readdirSync(folder);
    saved('package.json', '{}');
    install(folder, tarball ? `./${tarball}` : `git+${pathToFileURL('.').href}`);
    npm(folder, 'exec', 'tickcade', 'new', 'coin hunt');

    const project = join(folder, 'coin hunt');
    install(project);
    expect(npm(project, 'test')).toContain('pass 3');
    npm(project, 'run', 'check');
    expect(npm(project, 'run', 'sim', '--', '--jobs', '2')).toMatch(/Coin Hunt .* 100 games[\s\S]*Won 100/);
    npm(project, 'run', 'export');

    const cli = join(project, 'node_modules/tickcade/dist/cli.js');
    await page.goto(await served(['play', 'simon', '--port', '0'], cli, project));
    await expect(page).toHaveTitle('Simon · Tickcade');
    await page.goto(await served(['dev', 'game.ts', '--port', '0'], cli, project));
    await expect(tab.state).toContainText('coin: { x: 240');
    await page.goto(pathToFileURL(join(project, 'coin-hunt.html')).href);
    await tab.play();
    await tab.expectPixel(160, 130).toBe(0x00bfff);

    writeFileSync(
      join(project, 'game.ts'),
      readFileSync(join(project, 'game.ts'), 'utf8').replace('state.score++', 'state.scor++'),
    );
    expect(() => npm(project, 'run', 'check')).toThrow(
      expect.objectContaining({ stdout: expect.stringContaining("Did you mean 'score'?") }),
    );
  });
}

test('dev reloads to the same moment, rewinds, and names the line of a mistake', async ({ tab, page }) => {
  const { folder, saved } = scratch();
  const top = "import { COLOR } from './color.ts';";
  const file = saved('game.ts', gameWith({ top, draw: 'screen.clear(COLOR);' }));
  saved('color.ts', 'export const COLOR = 5;');
  await page.goto(await served(['dev', file, '--port', '0']));
  await tab.expectPixel().toBe(5);
  await page.keyboard.press('Space');
  await expect(tab.state).toContainText('score: 1');
  await tab.button('Freeze').click();
  await tab.button('Step forward').click();
  const rewind = page.getByRole('slider', { name: 'Rewind' });
  await rewind.press('Home');
  await expect(tab.state).toHaveText('score: 0 age: 0');
  await tab.button('Step forward').click();
  await expect(tab.state).toContainText('age: 1');
  await rewind.press('End');
  const end = await rewind.getAttribute('max');
  await expect(tab.state).toHaveText(`score: 1 age: ${end}`);
  await expect(page.locator('.timings')).toHaveText(/tick [\d.]+ ms.*draw [\d.]+ ms/s);

  saved(
    'game.ts',
    gameWith({ top, draw: 'screen.clear(COLOR);' }).replace('state.score++', 'state.score += 10'),
  );
  await expect(tab.state).toHaveText(`score: 10 age: ${end}`);
  // Many editors save by putting a new file in the old one's place.
  renameSync(saved('swap', 'export const COLOR = 6;'), join(folder, 'color.ts'));
  await tab.expectPixel().toBe(6);

  const fault = page.locator('.fault');
  saved('game.ts', gameWith({ draw: 'state.age--;' }));
  await expect(fault).toContainText(/game\.ts:10draw\(\) changes state\.age/);
  saved('game.ts', gameWith({ top: "import dot from './dot.pic';", draw: 'screen.drawSprite(dot, 1, 1);' }));
  await expect(fault).toContainText(/game\.ts:2The picture \.\/dot\.pic cannot be used/);
  await tab.expectPixel().toBe(6);
  saved('dot.pic', '\ufeff1 1\r\n255\r\n');
  await tab.expectPixel().toBe(255);
  await expect(fault).toHaveCount(0);
});

test('an export of one of our games plays from disk with no network, and keeps its scores and replays', async ({
  tab,
  page,
  context,
}) => {
  const file = join(scratch().folder, 'snake.html');
  run('export', 'snake', '-o', file);
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(`${pathToFileURL(file).href}?step=3&seed=1`);
  await tab.canvas.waitFor();
  await page.keyboard.press('ArrowDown');
  for (const name of ['Play', 'Original', 'Start'])
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  await expect(page.locator('[data-phase=playing]')).toBeAttached();
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('[data-phase=over]')).toBeAttached();
  await expect(tab.button('Replay')).toBeAttached();
  await page.reload();
  await tab.canvas.waitFor();
  await page.keyboard.press('ArrowDown');
  await expect(tab.button('Replays')).toBeAttached();
  expect(requests.filter((url) => !url.startsWith(pathToFileURL(file).href))).toEqual([]);
});
