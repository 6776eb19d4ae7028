import { expect, test } from './arcade.ts';

test.describe('settings are remembered:', () => {
  test('remapped keys, with clashes caught', async ({ arcade, page }) => {
    await arcade.withSettings(async () => {
      await arcade.button('Up, other key: W').click();
      await page.keyboard.press('s');
      await expect(page.locator('.advice')).toHaveText(
        'S is already Down. Press it again to swap, or press another.',
      );
      await page.keyboard.press('i');
    });
    await arcade.start('snake');
    await arcade.press('w');
    await expect(arcade.status).toContainText('to go');
    await arcade.press('i');
    await arcade.wait(200);
    await expect(arcade.position).toContainText('heading up');
  });

  test('half speed, which marks the score', async ({ arcade }) => {
    await arcade.withSettings((dialog) => dialog.getByLabel('Game speed').fill('50'));
    await arcade.start('dino');
    await arcade.press('Space');
    await arcade.wait(2000);
    await arcade.press('Escape');
    await expect(arcade.position).toHaveText(/After 1\.0 seconds/);
    await arcade.click('Resume');
    await arcade.untilOver(() => arcade.wait(1000));
    await expect(arcade.status).toHaveText(/Score \d+\*\. Best \d+ at 50% speed/);
  });

  test('the safe palette and shaped LEDs', async ({ arcade, page }) => {
    await arcade.withSettings(async (dialog) => {
      await dialog.getByLabel('Colour-blind-safe palette').check();
      await dialog.getByLabel('Shaped LEDs').check();
    });
    await arcade.start('ludo&player3=person&player4=person');
    expect(
      await arcade.canvas.evaluate((canvas) => [...canvas.getContext('2d').getImageData(2, 2, 1, 1).data]),
    ).toEqual([200, 77, 38, 255]);
    const outlines = await page.locator('canvas.shapes').evaluate((canvas) =>
      [
        [2, 2],
        [11, 2],
        [11, 11],
        [2, 11],
      ].map(([x, y]) => {
        const { data } = canvas.getContext('2d').getImageData(x * 31, y * 31, 31, 31);
        return Array.from({ length: 31 * 31 }, (_, index) =>
          Number(data[4 * index] + data[4 * index + 1] > 0),
        ).join('');
      }),
    );
    expect(new Set(outlines).size).toBe(4);
  });

  test('reduced motion, which follows the system unless it is set', async ({ arcade, page }) => {
    const moves = async () => {
      await arcade.open();
      await expect(page.locator('.card[style]')).toHaveCount(5);
      const picture = () =>
        page
          .locator('canvas.pixels')
          .nth(1)
          .evaluate((canvas) => canvas.toDataURL());
      const before = await picture();
      await arcade.wait(300);
      return before !== (await picture());
    };
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await moves()).toBe(false);
    await arcade.withSettings((dialog) => dialog.getByLabel('Motion').selectOption('Full'));
    expect(await moves()).toBe(true);
  });

  test('vibration', async ({ arcade, page }) => {
    await page.addInitScript(() =>
      Object.assign(navigator, { shakes: 0, vibrate: () => navigator.shakes++ }),
    );
    await arcade.crashSnake();
    expect(await page.evaluate(() => navigator.shakes)).toBe(1);
    await arcade.withSettings((dialog) => dialog.getByLabel('Vibration').uncheck());
    await arcade.crashSnake();
    expect(await page.evaluate(() => navigator.shakes)).toBe(0);
  });

  test('full screen, from the first press of the next visit', async ({ arcade, page }) => {
    const isFull = () =>
      expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await arcade.withSettings(async (dialog) => {
      await dialog.getByLabel('Full screen').check();
      await isFull();
    });
    await arcade.openGame('dino');
    await isFull();
  });
});

test('a swap tells both of its halves, prompts follow it, and a reset can be undone', async ({
  arcade,
  page,
}) => {
  await arcade.withSettings(async (dialog) => {
    await dialog.getByLabel('Volume').fill('30');
    await arcade.button('Action, key: Space').click();
    await arcade.press('x', 'x');
    await expect(page.locator('.advice')).toHaveText('Action is now X. Back is now Space.');
    await arcade.click('Reset all settings');
    await expect(dialog.getByLabel('Volume')).toHaveValue('80');
    await arcade.click('Undo reset');
    await expect(dialog.getByLabel('Volume')).toHaveValue('30');
  });
  await arcade.start('bricks&mode=arcade');
  await expect(arcade.status).toContainText('press X to serve');
});

test('Vibration is not offered where nothing can vibrate', async ({ arcade, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await arcade.withSettings(async (dialog) => {
    await expect(dialog.getByLabel('Volume')).toBeVisible();
    await expect(dialog.getByLabel('Vibration')).toHaveCount(0);
  });
});
