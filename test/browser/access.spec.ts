import { AxeBuilder } from '@axe-core/playwright';
import { expect, PHONE, test } from './arcade.ts';
import { tour } from './tour.ts';

const SCREENS = { 'on a desktop': {}, 'on an upright phone @slow': PHONE };

for (const [where, screen] of Object.entries(SCREENS))
  test.describe(`without sight, ${where}`, () => {
    test.use(screen);

    /** Collects all that the page's live region says. `hear` gives what is new. */
    async function earsOn(arcade) {
      await arcade.page.locator('[aria-live=polite]').evaluate((region) => {
        window.heard = [];
        new MutationObserver(() => region.textContent && window.heard.push(region.textContent)).observe(
          region,
          { childList: true },
        );
      });
      return () => arcade.page.evaluate(() => window.heard.splice(0));
    }

    test('Simon can be won by keys and announcements alone', async ({ arcade }) => {
      await arcade.openGame('simon&mode=classic&goal=8');
      const hear = await earsOn(arcade);
      await arcade.choose('Play', 'Classic', 'Start');
      const heard = [];
      for (let done = 0; !heard.at(-1)?.includes('Score'); await arcade.wait(500)) {
        heard.push(...(await hear()));
        if (heard.at(-1) !== 'Go.' || done === heard.length) continue;
        done = heard.length;
        await arcade.press(...heard.at(-2).split(': ')[1].match(/\d/g));
      }
      expect(heard.at(-1)).toBe('You win! Score 80. Best 80.');
      // Two menus, two for each round, and two at the end.
      expect(heard).toHaveLength(2 + 2 * 8 + 2);
      await expect(arcade.button('Play again')).toBeFocused();
    });

    test('Ludo can be played to a winner by keys and announcements alone, with one announcement for each act', async ({
      arcade,
    }) => {
      await arcade.openGame('ludo&mode=original&player2=professor&pace=instant');
      const hear = await earsOn(arcade);
      await arcade.choose('Play', 'Original', 'Start');
      const heard = [(await hear()).at(-1)];
      while (!heard.at(-1).includes('wins')) {
        await arcade.press(/Green button: roll/.test(heard.at(-1)) ? 'g' : 'r');
        let news = await hear();
        for (; news.length === 0; news = await hear()) await arcade.wait(200);
        expect(news).toHaveLength(1);
        heard.push(...news);
      }
      expect(heard.join('\n')).toMatch(/Blue rolled \d: token \d from square \d+ to square \d+.*Red's turn/);
      await expect(arcade.position).toContainText('lane 4');
    });

    test('an action game speaks at most once in four seconds', async ({ arcade }) => {
      await arcade.start('snake&mode=feast&foods=20&cell=20&walls=off&step=3');
      const hear = await earsOn(arcade);
      await arcade.press('ArrowUp');
      const statuses = new Set();
      for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowLeft', 'ArrowUp', 'ArrowLeft', 'ArrowUp']) {
        await arcade.wait(250);
        await arcade.press(key);
        statuses.add(await arcade.status.textContent());
      }
      expect(statuses.size).toBeGreaterThan(2);
      expect((await hear()).length).toBeLessThanOrEqual(1);
    });
  });

for (const [where, screen] of Object.entries(SCREENS))
  test.describe(where, () => {
    test.use(screen);

    test('axe finds nothing on any page or dialog', async ({ arcade, page }) => {
      test.slow();
      await tour(arcade, async (name) => {
        // axe needs timers that run.
        await page.clock.resume();
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
            name,
          )
          .toEqual([]);
      });
    });
  });

test("the focus stays on Ludo's View while that changes the device", async ({ arcade, page }) => {
  await arcade.start('ludo&mode=table');
  await arcade.press('Escape');
  await arcade.click('Options');
  for (const view of ['Matrix', 'Board']) {
    await arcade.press('Enter');
    await expect(page.locator(':focus')).toHaveAccessibleName(`View ${view}`);
  }
});
