import { AxeBuilder } from '@axe-core/playwright';
import { expect, PHONE, PHONE_SIDEWAYS, test } from './arcade.ts';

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
    plug: () =>
      page.evaluate(() => {
        window.pads = [
          { index: 0, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) },
        ];
        dispatchEvent(new Event('gamepadconnected'));
      }),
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
    await pad.press('Right', 'Right', 'A');
    await arcade.canvas.waitFor();
    await pad.press('A', 'A', 'A', 'A');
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
    ['dino', ['A'], /jumping/],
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
    await pad.press('X', 'B');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await pad.press('A');
    await expect(arcade.status).toHaveText('Dino: main menu.');
    await pad.press('X');
    await expect(arcade.status).toHaveText('Dino: Mode.');
  });
});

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

test.describe('without sight', () => {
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
    await arcade.openGame('ludo&player2=professor&pace=instant');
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

/** Calls `look` on every kind of page, menu and dialog. */
async function tour(arcade, look) {
  const { page } = arcade;
  const visit = async (...names) => {
    for (const name of names) {
      await arcade.click(name);
      await look(String(name));
    }
  };
  await arcade.open();
  await arcade.pick('Import backup', 'samples/v1/backup.json');
  await arcade.notice.waitFor();
  await look('home');
  await arcade.click('OK', 'Settings');
  await page.getByRole('dialog').waitFor();
  await look('settings');
  await arcade.open('?game=nothing');
  await look('problem');
  for (const game of ['snake', 'ludo']) {
    await arcade.open(`?game=${game}&mode=original`);
    await look('intro');
    await arcade.skipIntro();
    await look('main menu');
    for (const names of [['Rules'], ['Credits'], ['Statistics', 'Bests', 'Chart'], ['Replays']]) {
      await visit(...names);
      await arcade.click('Back');
    }
    await visit('Play', 'Original', 'Start', 'Pause', 'Options');
  }
  for (const game of ['simon', 'bricks', 'bricks&mode=arcade', 'dino', 'ludo&mode=table']) {
    await arcade.start(game);
    await look(game);
  }
  await arcade.start('ludo&player1=student&player2=student&pace=instant');
  await arcade.press('r', 'r', 'r');
  await arcade.untilOver();
  await look('game over on the matrix');
  await arcade.crashSnake();
  await look('game over');
  await arcade.click('Replay', 'Share link');
  await arcade.notice.waitFor();
  await look('viewer');
}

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

for (const [name, screen] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test.describe(`a phone held ${name}`, () => {
    test.use(screen);

    test("has targets of 44 px, or 24 on the device's own screen, and none beside the device covers it", async ({
      arcade,
      page,
    }) => {
      await tour(arcade, async (place) => {
        const faults = await page.evaluate(() => {
          const device = document.querySelector('.console .display')?.getBoundingClientRect();
          const tooWide =
            document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
          const targets = [
            ...document.querySelectorAll('a, button, select, label, .transport input, .thumbs > *'),
          ];
          return tooWide.concat(
            targets
              .filter((element) => element.offsetParent !== null)
              .flatMap((element) => {
                const { width, height, left, right, top, bottom } = element.getBoundingClientRect();
                const isOnDevice = element.closest('.display') !== null;
                const covers =
                  device &&
                  !isOnDevice &&
                  !element.closest('.notice') &&
                  left < device.right &&
                  right > device.left &&
                  top < device.bottom &&
                  bottom > device.top;
                const isSmall = Math.min(width, height) < (isOnDevice ? 24 : 44);
                return isSmall || covers || left < 0 || right > innerWidth
                  ? [`${element.ariaLabel ?? element.textContent} ${width}x${height}`]
                  : [];
              }),
          );
        });
        expect.soft(faults, place).toEqual([]);
      });
    });
  });
}
