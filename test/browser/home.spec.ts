import { expect, PHONE, test } from './arcade.ts';

test.use(PHONE);

const shown = (arcade) => arcade.page.locator('.console');

async function goBack(arcade) {
  await arcade.page.goBack();
  await arcade.wait(100);
}

test('one tap plays the best mode, and Create is in the first screenful', async ({ arcade, page }) => {
  await page.setViewportSize({ width: 320, height: 500 });
  await arcade.open();
  await expect(arcade.link('Create a game')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.action')).toHaveText(
    ['Classic', 'Feast', 'Arcade', 'Arcade', 'Table'].map((mode) => `Play ${mode}`),
  );
  for (const title of ['Simon', 'Snake', 'Bricks', 'Dino', 'Ludo']) {
    await arcade.open();
    await arcade.card(title).tap();
    await expect(shown(arcade)).toHaveAttribute('data-phase', 'playing');
  }
});

test("Ludo's matrix is one tap away", async ({ arcade }) => {
  await arcade.open();
  await arcade.link('Original Ludo').tap();
  await expect(shown(arcade)).toHaveAttribute('data-device', 'matrix');
  await expect(shown(arcade)).toHaveAttribute('data-phase', 'playing');
});

test('a card shows the best score of the last mode, and continues an unfinished game', async ({ arcade }) => {
  await arcade.crashSnake('snake');
  await arcade.start('dino&mode=arcade');
  await arcade.press('Space');
  await arcade.wait(1000);
  await arcade.press('Escape');
  const position = await arcade.position.textContent();
  await arcade.link('All games').tap();
  await expect(arcade.card('Snake')).toContainText(/Best 3.*Play Original/);
  await expect(arcade.card('Dino')).toContainText('Continue Arcade');
  await arcade.card('Dino').tap();
  await arcade.ready();
  await arcade.wait(500);
  await expect(arcade.position).toHaveText(position);
});

test("the browser's Back closes one level at a time", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.link('Snake menu').tap();
  await arcade.skipIntro();
  await arcade.click('Play', 'Feast', 'Settings');
  await page.getByRole('dialog').waitFor();
  await goBack(arcade);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  for (const status of [/^Snake: Feast/, 'Snake: Mode.', 'Snake: main menu.']) {
    await expect(arcade.status).toHaveText(status);
    await goBack(arcade);
  }
  await expect(page.locator('.card')).toHaveCount(5);
});

test("the browser's Back pauses a game before it leaves it", async ({ arcade }) => {
  await arcade.start('dino');
  await arcade.press('Space');
  await goBack(arcade);
  await expect(arcade.status).toHaveText('Paused.');
});
