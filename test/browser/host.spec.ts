import { expect, test } from './arcade.ts';

test('the home page has five cards with live pictures', async ({ arcade, page }) => {
  await arcade.open();
  await expect(page.locator('.card h2')).toHaveText(['Simon', 'Snake', 'Bricks', 'Dino', 'Ludo']);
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
  test(`${query} gives a message and a way on`, async ({ arcade }) => {
    await arcade.open(query);
    await expect(arcade.notice).toContainText(message);
    await arcade.link('Snake').click();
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
  await arcade.link('Dino menu').click();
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
  expect(await arcade.paddleX()).toBe(296);
});

test('a part of the site that cannot be loaded says so', async ({ arcade, page }) => {
  await arcade.open();
  await page.route('**/files-*.js', (route) => route.abort());
  await page.evaluate(() => addEventListener('unhandledrejection', (event) => event.preventDefault()));
  await arcade.click('Settings', 'Export backup');
  await expect(arcade.notice).toContainText('Connect to the internet, and reload the page');
});

test('the overlay of tick and draw times switches on and off', async ({ arcade, page }) => {
  await arcade.openGame('dino');
  const toggle = async () => {
    await arcade.click('Settings');
    await page.getByLabel('Timings').click();
    await arcade.click('Done');
    await arcade.wait(600);
  };
  await toggle();
  await expect(page.locator('.timings')).toHaveText(/tick [\d.]+ ms.*\ndraw [\d.]+ ms/);
  await toggle();
  await expect(page.locator('.timings')).toBeHidden();
});
