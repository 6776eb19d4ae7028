import { expect, test } from './arcade.ts';

/** A standard gamepad that the test can plug in and work. Chromium cannot emulate a real one. */
async function gamepadOf(arcade) {
  const { page } = arcade;
  await page.addInitScript(() => {
    window.pads = [];
    navigator.getGamepads = () => window.pads;
  });
  const INDEXES = { A: 0, B: 1, X: 2, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
  const set = async (name, pressed) => {
    await page.evaluate(
      ([index, down]) => Object.assign(window.pads[0].buttons[index], { pressed: down }),
      [INDEXES[name], pressed],
    );
    await arcade.wait();
  };
  return {
    set,
    plug: (layout = { mapping: 'standard', axes: [0, 0] }) =>
      page.evaluate((given) => {
        window.pads = [
          { index: 0, ...given, buttons: Array.from({ length: 17 }, () => ({ pressed: false })) },
        ];
        dispatchEvent(new Event('gamepadconnected'));
      }, layout),
    unplug: () => page.evaluate(() => window.pads.pop() && dispatchEvent(new Event('gamepaddisconnected'))),
    tilt: (axes) => page.evaluate((values) => Object.assign(window.pads[0], { axes: values }), axes),
    async press(...names) {
      for (const name of names) for (const pressed of [true, false]) await set(name, pressed);
    },
  };
}

test.describe('a gamepad', () => {
  test('plugged in late goes from the home page through a game and its replay, and back', async ({
    arcade,
    page,
  }) => {
    const pad = await gamepadOf(arcade);
    await arcade.open();
    await pad.plug();
    await pad.press('Right');
    while (!(await page.locator(':focus').textContent()).startsWith('Snake')) await pad.press('Right');
    await pad.press('A');
    await arcade.ready();
    await pad.tilt([0.1, -0.9]);
    await arcade.wait(300);
    await expect(arcade.position).toContainText('heading up');
    await arcade.untilOver();
    await pad.tilt([0, 0]);
    await pad.press('Down', 'A');
    await expect(page.getByRole('slider')).toBeVisible();
    await pad.press('B');
    await expect(page.locator('.card')).toHaveCount(5);
  });

  for (const [query, buttons, sign] of [
    ['simon&mode=classic&seed=7', ['Right'], /Round 2/],
    ['bricks&mode=arcade', ['A', 'Left'], /paddle is at 1[0-5]\d/],
    ['dino&mode=original', ['A'], /jumping/],
    ['ludo&headStart=on', ['B', 'B', 'A'], /Red \(person, enters at square 1\): square [2-7]/],
  ]) {
    test(`starts, plays and pauses ${query}`, async ({ arcade }) => {
      const pad = await gamepadOf(arcade);
      await arcade.openGame(query);
      await pad.plug();
      await pad.press('A', 'A');
      if (await arcade.button('Start').count()) await pad.press('A');
      await arcade.wait(1400);
      await pad.press(...buttons);
      await arcade.wait(200);
      await expect(arcade.position).toHaveText(sign);
      await pad.press('Start');
      await expect(arcade.status).toHaveText('Paused.');
    });
  }

  test('of unknown layout steers by its hat, and not by a pedal or a high-numbered button', async ({
    arcade,
  }) => {
    const pad = await gamepadOf(arcade);
    const axes = (hat) => [0, -1, 0, 0, 0, 0, 0, 0, 0, hat];
    await arcade.start('snake');
    await pad.plug({ mapping: '', axes: axes(1.28) });
    await pad.press('Up');
    await expect(arcade.status).toContainText('to go');
    await pad.tilt(axes(1 / 7));
    await arcade.wait(300);
    await expect(arcade.position).toContainText('heading down');
  });

  test('unplugged while held pauses the game and leaves nothing held', async ({ arcade }) => {
    const pad = await gamepadOf(arcade);
    await arcade.start('dino&mode=arcade');
    await pad.plug();
    await pad.set('Down', true);
    await arcade.wait(200);
    await expect(arcade.position).toContainText('ducking');
    await pad.unplug();
    await arcade.wait();
    await arcade.click('Resume');
    await arcade.wait(1800);
    await expect(arcade.position).toContainText('running');
  });

  test('works the settings, and its buttons can be remapped', async ({ arcade, page }) => {
    const pad = await gamepadOf(arcade);
    await arcade.openGame('dino');
    await pad.plug();
    await pad.press('Select');
    await page.getByRole('dialog').waitFor();
    await pad.press('Down', 'Left');
    await expect(page.getByLabel('Volume')).toHaveValue('70');
    await arcade.button('Action, gamepad: A').focus();
    await pad.press('A', 'Start');
    await expect(page.locator('.advice')).toContainText('Start is already Pause');
    await pad.press('X', 'X', 'B');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await pad.press('A');
    await expect(arcade.status).toHaveText('Dino: main menu.');
    await pad.press('X');
    await expect(arcade.status).toHaveText('Dino: Mode.');
  });
});
