import { PNG } from 'pngjs';
import { expect, PHONE, PHONE_SIDEWAYS, test } from './arcade.ts';

const paddleX = async (arcade) =>
  Number((await arcade.position.textContent()).match(/paddle is at (\d+)/)[1]);

test('the home page has five cards with live pictures', async ({ arcade, page }) => {
  await arcade.open();
  await expect(page.getByRole('link')).toHaveText([
    /Simon/,
    /Snake/,
    /Bricks/,
    /Dino/,
    /Ludo/,
    'Create a game',
  ]);
  await expect(page.locator('.card[style]')).toHaveCount(5);
  const pictures = () =>
    page
      .locator('canvas.pixels')
      .evaluateAll((canvases) => canvases.slice(0, 4).map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await arcade.wait(900);
  expect((await pictures()).map((picture, index) => picture === before[index])).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

for (const [query, message] of [
  ['?game=pong', 'There is no game "pong". The games are: simon, snake, bricks, dino, ludo.'],
  ['?game=snake&mode=turbo', '"turbo" is not a valid mode. Choose from: original, wrap, maze, feast.'],
  ['?game=dino&seed=-1', '"-1" is not a valid seed. Choose a whole number from 0 to 4294967295.'],
  ['?game=<img src=x>', 'There is no game "<img src=x>"'],
  ['#replay=eJyrVkrLL8pNLFGyUirJTM5OTkxJ', 'This link cannot be opened. It is cut off or damaged.'],
]) {
  test(`${query} gives a message and a way on`, async ({ arcade, page }) => {
    await arcade.open(query);
    await expect(arcade.notice).toContainText(message);
    await page.getByRole('link', { name: 'Snake' }).click();
    await expect(arcade.status).toHaveText('Snake: main menu.');
  });
}

test('an address sets the seed and options, and the last choice is remembered', async ({ arcade, page }) => {
  await arcade.start('snake&seed=7&mode=maze&maze=rooms&step=fast&utm_source=mail');
  await expect(arcade.position).toContainText('at column 12, row 8');
  await arcade.click('Pause', 'Options', 'Touch Swipes');
  await arcade.stored();
  await arcade.openGame('snake');
  await arcade.click('Play');
  await expect(arcade.button('Maze')).toBeFocused();
  await arcade.press('Enter');
  await expect(page.locator('.menu button').filter({ has: page.locator('b') })).toContainText([
    'Maze Rooms',
    'Speed Fast',
  ]);
});

test('names that other sites add to an address are ignored, and a misspelt option is pointed out', async ({
  arcade,
}) => {
  await arcade.openGame('snake&ref=x');
  await expect(arcade.status).toHaveText('Snake: main menu.');
  await expect(arcade.notice).toHaveCount(0);
  await arcade.openGame('snake&mod=maze');
  await expect(arcade.notice).toContainText('Did you mean "mode"?');
});

test('Back closes Settings', async ({ arcade, page }) => {
  await arcade.open();
  await page.getByRole('link', { name: 'Dino' }).click();
  await arcade.ready();
  await arcade.click('Settings');
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a game goes on after a vibration in a frame that is forbidden gamepads', async ({ arcade, page }) => {
  const frame = `<iframe allow="gamepad 'none'" src="./?game=snake&seed=1" width="700" height="600"></iframe>`;
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body: frame }));
  await page.goto(`${arcade.address}host.html`);
  const inside = page.frameLocator('iframe');
  await inside.locator('.console:not([aria-busy]) canvas.pixels').click();
  await arcade.wait(1600);
  await arcade.press('Enter', 'Enter', 'Enter', 'ArrowUp');
  await arcade.wait(5000);
  await expect(inside.getByRole('button', { name: 'Play again' })).toBeAttached();
});

test('Pause stops the tones that are sounding', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { stop } = OscillatorNode.prototype;
    window.ends = new Map();
    OscillatorNode.prototype.stop = function noted(when) {
      window.ends.set(this, when);
      stop.call(this, when);
    };
  });
  const longest = () =>
    page.evaluate(() =>
      Math.max(0, ...[...window.ends].map(([tone, end]) => end - tone.context.currentTime)),
    );
  await arcade.start('simon&level=hard');
  await expect.poll(() => arcade.wait(200).then(longest), { intervals: [50] }).toBeGreaterThan(0.2);
  await arcade.press('Escape');
  expect(await longest()).toBeLessThan(0.02);
});

test('the intro shows once a visit, and the Back button works', async ({ arcade, page }) => {
  await arcade.open('?game=dino');
  await expect(arcade.button('Play')).toHaveCount(0);
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.locator('.card')).toHaveCount(5);
  await page.goBack();
  await expect(arcade.button('Play')).toBeFocused();
});

test('a tab hidden for a minute in mid-rally is paused, and nothing has moved', async ({ arcade, page }) => {
  await arcade.start('bricks&mode=arcade');
  await arcade.press('Space');
  await arcade.wait(500);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await arcade.wait();
  const position = await arcade.position.textContent();
  await page.clock.fastForward(60_000);
  await arcade.click('Resume');
  await expect(arcade.status).toHaveText('Get ready.');
  expect([position, await arcade.position.textContent()]).toEqual([
    expect.stringContaining('3 lives'),
    position,
  ]);
});

test('a key that is released while the window has no focus does not stay held', async ({ arcade, page }) => {
  await arcade.start('dino&mode=arcade');
  await page.keyboard.down('ArrowDown');
  await arcade.wait(300);
  await expect(arcade.position).toContainText('ducking');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await arcade.wait();
  await arcade.click('Resume');
  await arcade.wait(1800);
  await expect(arcade.position).toContainText('running');
});

test('a repeating key is one press, and the keys in the WASD positions steer on AZERTY', async ({
  arcade,
  page,
  context,
}) => {
  await arcade.openGame('snake');
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.keyboard.down('Enter');
    await arcade.wait(33);
  }
  await page.keyboard.up('Enter');
  await expect(arcade.status).toHaveText('Snake: Mode.');
  await arcade.choose('Original', 'Start');
  await (await context.newCDPSession(page)).send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'z',
    code: 'KeyW',
  });
  await arcade.wait(300);
  await expect(arcade.position).toContainText('heading up');
});

test('sound starts at a touch, returns after being suspended, and Mute silences it across a reload', async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    const Context = AudioContext;
    window.tones = 0;
    window.AudioContext = function Remembering() {
      window.audio = new Context();
      return window.audio;
    };
    OscillatorNode.prototype.start = function counted(when) {
      window.tones++;
      start.call(this, when);
    };
  });
  const tonesIn = async (ms) => {
    await page.evaluate(() => Object.assign(window, { tones: 0 }) && 0);
    await arcade.wait(ms);
    return page.evaluate(() => window.tones);
  };
  const running = () => expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
  await arcade.start('simon&level=hard');
  await running();
  expect(await tonesIn(1000)).toBe(1);
  await page.evaluate(() => window.audio.suspend());
  expect(await tonesIn(500)).toBe(0);
  await expect(arcade.status).toContainText('Step 2');
  await arcade.canvas.click();
  await running();
  expect(await tonesIn(470)).toBe(1);
  await arcade.click('Mute');
  expect(await tonesIn(500)).toBe(0);
  await arcade.stored();
  await page.reload();
  await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

test('the paddle follows a mouse that has left the device', async ({ arcade, page }) => {
  await arcade.start('bricks&mode=arcade');
  await page.mouse.move(...(await arcade.pointOf(345, 100)));
  await arcade.wait(300);
  expect(await paddleX(arcade)).toBe(296);
});

test('a part of the site that cannot be loaded says so', async ({ arcade, page }) => {
  await arcade.open();
  await page.route('**/files-*.js', (route) => route.abort());
  await page.evaluate(() => addEventListener('unhandledrejection', (event) => event.preventDefault()));
  await arcade.click('Export backup');
  await expect(arcade.notice).toContainText('Connect to the internet, and reload the page');
});

test('the overlay of tick and draw times switches on and off', async ({ arcade, page }) => {
  await arcade.openGame('dino');
  await arcade.click('Timings');
  await arcade.wait(600);
  await expect(page.locator('.timings')).toHaveText(/tick [\d.]+ ms.*\ndraw [\d.]+ ms/);
  await arcade.click('Timings');
  await expect(page.locator('.timings')).toBeHidden();
});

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
        expect(await paddleX(arcade)).toBe(x);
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
      const scale = Math.round(box.width * screen.deviceScaleFactor) / 320;
      const { width, data } = PNG.sync.read(await page.screenshot());
      const y = Math.round((box.y + (box.height * 44.5) / 240) * screen.deviceScaleFactor);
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

  const touch = async (session, type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  const middleOf = async (locator, across = 0.5, down = 0.5) =>
    ((box) => [box.x + box.width * across, box.y + box.height * down])(await locator.boundingBox());

  test('two taps 150 ms apart are two presses, with no zoom and no text selected', async ({
    arcade,
    page,
  }) => {
    await arcade.start('bricks');
    await arcade.press('Space');
    for (const point of [await arcade.pointOf(250, 222), await middleOf(arcade.status)]) {
      for (const _ of [1, 2]) {
        await page.touchscreen.tap(...point);
        await arcade.wait(150);
      }
    }
    expect(await paddleX(arcade)).toBe(200);
    expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, '']);
    await expect(arcade.canvas).toHaveCSS('touch-action', 'none');
  });

  test('the tap that skips the intro, and the second half of a double tap, choose nothing', async ({
    arcade,
    page,
    context,
  }) => {
    await arcade.open('?game=snake');
    const session = await context.newCDPSession(page);
    await touch(session, 'touchStart', await arcade.pointOf(230, 160));
    await arcade.wait(90);
    await touch(session, 'touchEnd');
    await arcade.wait();
    await expect(arcade.status).toHaveText('Snake: main menu.');
    for (const _ of [1, 2]) {
      await page.touchscreen.tap(...(await arcade.pointOf(100, 105)));
      await arcade.wait(150);
    }
    await expect(arcade.status).toHaveText('Snake: Mode.');
  });

  test('a finger that stays down counts again when a second one lifts', async ({ arcade, page, context }) => {
    await arcade.start('dino&mode=arcade');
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
    await arcade.start('dino&mode=arcade');
    const session = await context.newCDPSession(page);
    const [duck, pause] = [await arcade.pointOf(40, 100), await middleOf(arcade.button('Pause'))].map(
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

  test('a cancelled touch does not stay held', async ({ arcade, page, context }) => {
    await arcade.start('dino&mode=arcade');
    const session = await context.newCDPSession(page);
    await touch(session, 'touchStart', await arcade.pointOf(40, 100));
    await arcade.wait(300);
    await expect(arcade.position).toContainText('ducking');
    await touch(session, 'touchCancel');
    await arcade.wait(300);
    await expect(arcade.position).toContainText('running');
  });

  test('a swipe steers, and so does a tap on the pad below the device', async ({ arcade, page, context }) => {
    await arcade.start('snake&mode=wrap');
    const session = await context.newCDPSession(page);
    await touch(session, 'touchStart', await arcade.pointOf(40, 200));
    await touch(session, 'touchMove', await arcade.pointOf(40, 150));
    await touch(session, 'touchEnd');
    await arcade.wait(300);
    await expect(arcade.position).toContainText('heading up');
    await page.touchscreen.tap(...(await middleOf(page.locator('.direction-pad'), 0.85)));
    await arcade.wait(300);
    await expect(arcade.position).toContainText('heading right');
  });

  test('the strip below the device moves the paddle, and buttons there jump', async ({ arcade, page }) => {
    await arcade.start('bricks&mode=arcade');
    await page.touchscreen.tap(...(await middleOf(page.locator('.strip'), 0.252)));
    await arcade.wait(300);
    expect(await paddleX(arcade)).toBe(80);
    await arcade.start('dino');
    await arcade.button('Jump').tap();
    await arcade.wait(300);
    await expect(arcade.position).toContainText('jumping');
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
