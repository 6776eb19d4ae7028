import { pathToFileURL } from 'node:url';
import { run } from '../../scripts/command.ts';
import { PHONE } from './arcade.ts';
import { expect, test } from './create-page.ts';
import { removeWhatAnIphoneLacks } from './iphone-apis.ts';
import { gameWith } from './probe-game.ts';

test.use(PHONE);
test.beforeEach(({ context }) => removeWhatAnIphoneLacks(context));

/** Taps, and then lets enough time pass that the next tap is not half of a double tap. */
async function tap(arcade, target, position) {
  await target.tap({ position });
  await arcade.wait(400);
}

async function startByTouch(arcade, address) {
  // Ten frames a second show all that these tests look for.
  await arcade.page.addInitScript(() => {
    window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 90);
  });
  await arcade.page.goto(address);
  await arcade.ready();
  // The intro ends by itself.
  await arcade.wait(1700);
  await tap(arcade, arcade.button('Play'));
  await tap(arcade, arcade.button('Original'));
  if (await arcade.button('Start').count()) await tap(arcade, arcade.button('Start'));
}

/** Taps the top left of the device until the game is over, which loses each of the games soon enough. */
function loseByTouch(arcade) {
  return arcade.untilOver(async () => {
    await tap(arcade, arcade.canvas, { x: 70, y: 40 });
    await arcade.wait(1200);
  });
}

test('the home page and the settings work, and the APIs really are gone', async ({ arcade, page }) => {
  await arcade.open();
  expect(
    await page.evaluate(() =>
      [document.exitFullscreen, navigator.vibrate, Object.groupBy, window.Iterator?.from].map(
        (api) => typeof api,
      ),
    ),
  ).toEqual(Array(4).fill('undefined'));
  await tap(arcade, arcade.button('Settings'));
  await tap(arcade, arcade.button('Done'));
  await tap(arcade, arcade.card('Snake'));
  await arcade.ready();
});

for (const game of ['simon', 'snake', 'bricks', 'dino']) {
  test(`${game} plays to its end by touch`, async ({ arcade }) => {
    await startByTouch(arcade, `${arcade.address}?game=${game}&seed=3`);
    await loseByTouch(arcade);
    await expect(arcade.notice).toHaveCount(0);
  });
}

test('ludo plays to its end by touch', async ({ arcade, page }) => {
  await startByTouch(arcade, `${arcade.address}?game=ludo&player2=professor&pace=instant&seed=3`);
  // Green rolls, and Red takes the move that is offered. Taps by place are much quicker than by name.
  const boxes = await Promise.all(['Green', 'Red'].map((name) => arcade.button(name).boundingBox()));
  let taps = 0;
  await arcade.untilOver(async () => {
    const { x, y, width, height } = boxes[taps++ % 2];
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await arcade.wait(100);
  });
  await expect(arcade.status).toContainText('wins');
  await expect(arcade.notice).toHaveCount(0);
});

test('an export from the command plays to its end from disk', async ({ arcade }, info) => {
  run('export', 'dino', '-o', info.outputPath('dino.html'));
  // The fixture takes any request to another origin than this one for a fault.
  arcade.address = pathToFileURL(info.outputPath('dino.html')).href;
  await startByTouch(arcade, arcade.address);
  await loseByTouch(arcade);
  await expect(arcade.notice).toHaveCount(0);
});

test.describe(() => {
  test.use({ checksTypes: true, permissions: ['clipboard-write'] });

  test('Create checks, runs, shares and exports a game with a picture', async ({ tab, page }, info) => {
    await tab.openCreate();
    await tab.write(
      gameWith({
        top: "import dot from './dot.pic'; export const count: number = '1';",
        draw: 'screen.drawSprite(dot, 0, 0, { scale: 10 });',
        says: "'Score ' + state.score + ', ' + typeof Reflect.get(Object, 'groupBy')",
      }),
    );
    await tab.pick('Add file', info.outputPath('dot.pic'), '1 1\n255\n');
    await tab.expectPixel(5, 5).toBe(255);
    await tab.button('OK').tap();
    await tab.canvas.tap();
    await expect(tab.status).toHaveText('Score 1, undefined');
    await expect(tab.problems).toContainText("Line 2: Type 'string'");
    await tab.download('Export', info.outputPath('probe.html'));
    await tab.button('Share link').tap();
    await expect(tab.notice).toContainText('The link is copied.');

    await page.goto(pathToFileURL(info.outputPath('probe.html')).href);
    await tab.button('Play').tap();
    await expect(page.locator('[data-phase=playing]')).toBeAttached();
    await tab.canvas.tap({ position: { x: 20, y: 20 } });
    await expect(tab.status).toHaveText('Score 1, undefined');
  });
});
