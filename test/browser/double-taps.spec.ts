import { expect, PHONE, pointIn, test } from './arcade.ts';

const PEOPLE = 'ludo&mode=table&player2=person&player3=nobody&player4=nobody&rollOff=off&pace=instant&seed=3';

test.use(PHONE);

/** Rolls and moves until a person must choose between tokens, and returns how many presses that took. */
async function playToChoice(arcade) {
  let presses = 0;
  await arcade.until(/\? Tap a token/, async () => {
    await arcade.wait(400);
    await arcade.press('Space');
    presses++;
  });
  await arcade.wait(400);
  return presses;
}

for (const gap of [150, 300]) {
  test.describe(`with ${gap} ms between them`, () => {
    async function twice(arcade, act) {
      for (const ms of [gap, 1000]) {
        await act();
        await arcade.wait(ms);
      }
    }

    for (const way of ['taps', 'presses of Space']) {
      test(`two ${way} to roll move no token`, async ({ arcade, page }) => {
        await arcade.start(PEOPLE);
        const presses = await playToChoice(arcade);
        const choice = await arcade.status.textContent();
        await arcade.start(PEOPLE);
        for (let press = 1; press < presses; press++)
          await arcade.wait(400).then(() => arcade.press('Space'));
        await arcade.wait(400);
        const point = await pointIn(arcade.button('Roll or move'));
        await twice(arcade, () =>
          way === 'taps' ? page.touchscreen.tap(...point) : page.keyboard.press('Space'),
        );
        await expect(arcade.status).toHaveText(choice);
      });
    }

    test('two taps to move roll for nobody, and two on Resume do not reach the board', async ({
      arcade,
      page,
    }) => {
      await arcade.start(PEOPLE);
      await playToChoice(arcade);
      const point = await pointIn(arcade.button('Roll or move'));
      await twice(arcade, () => page.touchscreen.tap(...point));
      const afterMove = await arcade.status.textContent();
      expect(afterMove).toMatch(/: token \d.* to roll\.$/);
      const actions = async () =>
        Object.values(await arcade.stored()).find(({ savedAt }) => savedAt).replay.actions;
      const before = await actions();
      // A move is stored as its token's number, and a roll as 4.
      expect(before).toMatch(/ [0-3]$/);
      await arcade.press('Escape');
      const resume = await pointIn(arcade.button('Resume'));
      await twice(arcade, () => page.touchscreen.tap(...resume));
      expect([await arcade.status.textContent(), await actions()]).toEqual([afterMove, before]);
    });

    test('two taps on a card open its game, which still waits', async ({ arcade, page }) => {
      await arcade.open();
      const point = await pointIn(arcade.card('Dino'));
      await page.touchscreen.tap(...point);
      await arcade.ready();
      await arcade.wait(gap);
      await page.touchscreen.tap(...point);
      await arcade.wait(500);
      await expect(arcade.position).toContainText('After 0.0 seconds');
    });
  });
}

test('a quick tap somewhere else is not held up', async ({ arcade }) => {
  await arcade.openGame('snake');
  for (const name of ['Play', 'Feast', 'Start']) {
    await arcade.button(name).tap();
    await arcade.wait(100);
  }
  await expect(arcade.status).toContainText('to go');
});
