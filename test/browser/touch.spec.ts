import { PNG } from 'pngjs';
import { expect, PHONE, PHONE_SIDEWAYS, pointIn, test } from './arcade.ts';
import { gameWith, linkTo } from './probe-game.ts';

const SCREENS = {
  'an upright phone': PHONE,
  'a dense phone, which is filled edge to edge': { ...PHONE, deviceScaleFactor: 3 },
  'a phone on its side': PHONE_SIDEWAYS,
  'a desktop zoomed to 125%': {
    viewport: { width: 1152, height: 720 },
    deviceScaleFactor: 1.25,
    hasTouch: true,
  },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('a touch lands on the pixel under the finger, also after turning', async ({ arcade, page }) => {
      await arcade.start('bricks&mode=arcade');
      for (const x of [41, 263]) {
        await page.touchscreen.tap(...(await arcade.pointOf(x, 150)));
        await arcade.wait(300);
        expect(await arcade.paddleX()).toBe(x);
        const before = await arcade.canvas.boundingBox();
        await page.setViewportSize({ width: page.viewportSize().height, height: page.viewportSize().width });
        await expect.poll(async () => (await arcade.canvas.boundingBox()).width).not.toBe(before.width);
        // Turning a phone also pauses, which the emulation does in its own time.
        await page.evaluate(() => dispatchEvent(new Event('blur')));
        await arcade.wait();
        await arcade.click('Resume');
        await arcade.wait(1600);
      }
    });

    test('pixels are even and sharp', async ({ arcade, page }) => {
      await arcade.openGame('simon');
      await arcade.click('Rules');
      const box = await arcade.canvas.boundingBox();
      const scale = Math.round(Math.max(box.width, box.height) * screen.deviceScaleFactor) / 320;
      const { width, data } = PNG.sync.read(await page.screenshot());
      const y = Math.round(
        (await arcade.pointOf(0, box.width > box.height ? 44 : 50))[1] * screen.deviceScaleFactor,
      );
      const [left, right] = [box.x, box.x + box.width].map((x) => Math.round(x * screen.deviceScaleFactor));
      const edges = [];
      for (let x = left + 2; x < right - 2; x++)
        if (data[(y * width + x) * 4] !== data[(y * width + x - 1) * 4]) edges.push(x);
      expect(edges.length).toBeGreaterThan(60);
      // At a whole scale every edge is on the grid. At any other, it is spread over one display pixel at most.
      const offGrid = edges.map((x) => Math.abs(x - edges[0] - scale * Math.round((x - edges[0]) / scale)));
      expect(Math.max(...offGrid)).toBeLessThan(Number.isInteger(scale) ? 0.1 : 2);
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two taps 150 ms apart are two presses, with no zoom and no text selected', async ({
    arcade,
    page,
  }) => {
    await arcade.start('bricks');
    await arcade.press('Space');
    for (const point of [await arcade.pointOf(250, 222), await pointIn(arcade.status)]) {
      for (const _ of [1, 2]) {
        await page.touchscreen.tap(...point);
        await arcade.wait(150);
      }
    }
    expect(await arcade.paddleX()).toBe(200);
    expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, '']);
    await expect(arcade.canvas).toHaveCSS('touch-action', 'none');
  });

  test('the tap that skips the intro, and the second half of a double tap, choose nothing', async ({
    arcade,
    page,
  }) => {
    await arcade.open('?game=snake');
    await arcade.swipe(await arcade.pointOf(200, 200), 'hold');
    await arcade.wait(70);
    await arcade.lift();
    await arcade.wait();
    await expect(arcade.status).toHaveText('Snake: main menu.');
    const play = await pointIn(arcade.button('Play'));
    for (const _ of [1, 2]) {
      await page.touchscreen.tap(...play);
      await arcade.wait(150);
    }
    await expect(arcade.status).toHaveText('Snake: Mode.');
  });

  test('a finger that stays down counts again when a second one lifts', async ({ arcade, page, context }) => {
    await arcade.start('dino&mode=arcade&touch=halves');
    const session = await context.newCDPSession(page);
    const [duck, jump] = [await arcade.pointOf(40, 100), await arcade.pointOf(280, 100)].map(
      ([x, y], id) => ({ x, y, id }),
    );
    for (const [type, touchPoints, doing] of [
      ['touchStart', [duck], 'ducking'],
      ['touchStart', [duck, jump], 'jumping'],
      ['touchEnd', [jump], 'ducking'],
    ]) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await arcade.wait(300);
      await expect(arcade.position).toContainText(doing);
    }
  });

  test('Pause works while another finger ducks', async ({ arcade, page, context }) => {
    await arcade.start('dino&mode=arcade&touch=halves');
    const session = await context.newCDPSession(page);
    const [duck, pause] = [await arcade.pointOf(40, 100), await pointIn(arcade.button('Pause'))].map(
      ([x, y], id) => ({ x, y, id }),
    );
    for (const [type, touchPoints] of [
      ['touchStart', [duck]],
      ['touchStart', [duck, pause]],
      ['touchEnd', [pause]],
      ['touchEnd', []],
    ]) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await arcade.wait(100);
    }
    await expect(arcade.status).toHaveText('Paused.');
  });

  test('a cancelled touch does not stay held', async ({ arcade }) => {
    await arcade.start('dino&mode=arcade&touch=halves');
    await arcade.swipe(await arcade.pointOf(40, 100), 'hold');
    await arcade.wait(300);
    await expect(arcade.position).toContainText('ducking');
    await arcade.lift('touchCancel');
    await arcade.wait(300);
    await expect(arcade.position).toContainText('running');
  });

  test('a swipe steers Snake the way it goes, on the board or below it', async ({ arcade, page }) => {
    await arcade.start('snake&mode=wrap');
    await arcade.swipe([60, 540], [60, 515], [60, 490]);
    await arcade.wait(300);
    await expect(arcade.position).toContainText('heading up');
    await arcade.swipe([60, 800], [90, 800], [120, 800]);
    await arcade.wait(300);
    await expect(arcade.position).toContainText('heading right');
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
  });

  test('below the device, a drag moves the paddle, a tap jumps and a swipe down ducks', async ({
    arcade,
    page,
  }) => {
    await arcade.start('bricks&mode=arcade');
    await arcade.swipe([300, 700], [275, 700], [250, 700]);
    await arcade.wait(300);
    expect(await arcade.paddleX()).toBeLessThan(100);
    await arcade.start('dino&mode=arcade');
    await page.touchscreen.tap(40, 700);
    await arcade.wait(200);
    await expect(arcade.position).toContainText('jumping');
    await arcade.wait(900);
    await arcade.swipe([300, 600], [300, 630], [300, 660], 'hold');
    await arcade.wait(200);
    await expect(arcade.position).toContainText('ducking');
  });

  test('the originals have a pad and buttons below the device', async ({ arcade, page }) => {
    await arcade.start('snake');
    await page.touchscreen.tap(...(await pointIn(page.locator('.direction-pad'), 0.85)));
    await arcade.wait(300);
    await expect(arcade.position).toContainText('heading right');
    await arcade.start('dino');
    await arcade.button('Jump').tap();
    await arcade.wait(300);
    await expect(arcade.position).toContainText('jumping');
  });

  test('a game that asks for both axes and two keys gets diagonals and two buttons', async ({
    arcade,
    page,
  }) => {
    await page.clock.resume();
    const update =
      "state.held = (['up', 'left', 'a', 'b'] as const).filter((key) => input.held.includes(key));";
    await page.goto(arcade.address + linkTo(gameWith({ update, says: "'Held: ' + state.held + '.'" })));
    await arcade.button('Play').tap();
    await expect(page.locator('.thumb')).toHaveText(['A', 'B']);
    await expect(async () => {
      await arcade.swipe(await pointIn(page.locator('.direction-pad'), 0.2, 0.2), 'hold');
      await expect(arcade.status)
        .toHaveText('Held: up,left.', { timeout: 1000 })
        .finally(() => arcade.lift());
    }).toPass();
  });

  test('turning the phone in mid-game turns the board, and pauses the same game', async ({
    arcade,
    page,
  }) => {
    await arcade.start('snake&mode=wrap');
    await arcade.press('ArrowUp');
    await arcade.wait(400);
    const shown = page.locator('.console');
    await expect(shown).toHaveAttribute('data-device', 'upright');
    await page.setViewportSize(PHONE_SIDEWAYS.viewport);
    await arcade.until(/Paused/, () => arcade.wait(20));
    await expect(shown).toHaveAttribute('data-device', 'touchscreen');
    await expect(arcade.position).toContainText(/heading (left|right)/);
  });

  test('the screen stays awake during play, and only then', async ({ arcade, page }) => {
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
    });
    await arcade.start('dino');
    expect(await page.evaluate(() => window.locks)).toBe(1);
    await arcade.click('Pause');
    expect(await page.evaluate(() => window.locks)).toBe(0);
  });
});
