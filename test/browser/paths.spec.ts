import { serving } from '../../scripts/command.ts';
import { CATALOG } from '../../src/games/catalog.ts';
import { expect, test } from './arcade.ts';

test("a game's name as a path leads to the game, from a folder of a static host", async ({
  arcade,
  page,
}) => {
  for (const { id, title } of CATALOG) {
    await arcade.open(id);
    await expect(page).toHaveTitle(`${title} · Tickcade`);
  }
  await page.goto(`${arcade.address}create`);
  await expect(page).toHaveURL(`${arcade.address}?create`);
});

for (const path of ['snake', 'snake/', 'snake/index.html']) {
  test(`${path} keeps the query, and the Back button skips it`, async ({ arcade, page }) => {
    await arcade.open();
    await arcade.open(`${path}?seed=7&mode=maze#top`);
    await expect(page).toHaveURL(`${arcade.address}?game=snake&seed=7&mode=maze#top`);
    await page.goBack();
    await expect(page).toHaveURL(arcade.address);
  });
}

test("a static host's 404 page leads home to the site's own folder", async ({ arcade, page }) => {
  for (const path of ['pong', 'no/such/page/']) {
    await page.route(arcade.address + path, (route) =>
      route.fulfill({ status: 404, path: 'dist/site/404.html' }),
    );
    await page.goto(arcade.address + path);
    await expect(page.getByRole('link', { name: 'Go to the games' })).toHaveAttribute('href', arcade.address);
  }
});

test('play forwards a game, and answers any other path with a page that leads home', async ({
  arcade,
  page,
}) => {
  const { address, stop } = await serving(['play', '--port', '0']);
  try {
    arcade.address = address;
    await arcade.open('dino?seed=7');
    await expect(page).toHaveURL(`${address}?game=dino&seed=7`);
    expect((await page.goto(`${address}no/such/page`)).status()).toBe(404);
    await expect(page.getByRole('heading')).toHaveText('Page not found');
    await page.getByRole('link', { name: 'Go to the games' }).click();
    await expect(page.locator('.card')).toHaveCount(5);
  } finally {
    stop();
  }
});
