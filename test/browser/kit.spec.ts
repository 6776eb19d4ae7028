import { pathToFileURL } from 'node:url';
import { encode as encodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { PHONE } from './arcade.ts';
import { expect, test } from './create-page.ts';
import { gameWith, linkTo } from './probe-game.ts';
import { wavOf } from './wav.ts';

async function openLink(tab, parts) {
  await tab.page.goto('about:blank');
  await tab.page.goto(tab.address + linkTo(gameWith(parts)));
  await tab.play();
}

const COINS = {
  more: 'progress: { coins: 0 },',
  update:
    "if (isPressed(input, 'a')) progress.coins++; if (isPressed(input, 'b')) lose(); state.coins = progress.coins;",
  says: "'Coins ' + state.coins",
};

async function earnOneCoin(tab) {
  await expect(tab.status).toHaveText('Coins 0');
  await tab.page.keyboard.press('Space');
  await expect(tab.status).toHaveText('Coins 1');
  await tab.page.keyboard.press('x');
  await tab.button('Play again').waitFor();
}

test("a link's progress is there at the next visit, and another link with the same title does not get it", async ({
  tab,
}) => {
  await openLink(tab, COINS);
  await earnOneCoin(tab);
  await openLink(tab, COINS);
  await expect(tab.status).toHaveText('Coins 1');
  await openLink(tab, { ...COINS, top: '// Another game' });
  await expect(tab.status).toHaveText('Coins 0');
});

test('an export from Create carries a JPEG, a half see-through PNG and a sound, and keeps its progress', async ({
  tab,
  page,
}, info) => {
  await tab.openCreate();
  await tab.write(
    gameWith({
      ...COINS,
      top: "import photo from './photo.jpg';\nimport veil from './veil.png';\nimport boom from './boom.wav';",
      update: `${COINS.update} sound(boom);`,
      draw: 'screen.drawSprite(photo, 0, 0); screen.drawSprite(veil, 0, 0, { scale: 8 });',
    }),
  );
  await tab.pick(
    'Add file',
    info.outputPath('photo.jpg'),
    encodeJpeg({ width: 8, height: 8, data: Buffer.alloc(256, 255) }, 100).data,
  );
  await tab.pick(
    'Add file',
    info.outputPath('veil.png'),
    PNG.sync.write({ width: 1, height: 1, data: Buffer.of(0, 0, 255, 128) }),
  );
  await tab.pick('Add file', info.outputPath('boom.wav'), wavOf(0.1));
  await expect(tab.notice).toContainText('Play it with sound(boom)');
  await tab.expectPixel().toBe(0x7e7eff);
  await tab.download('Export', info.outputPath('probe.html'));
  await page.goto(pathToFileURL(info.outputPath('probe.html')).href);
  await tab.play();
  await tab.expectPixel().toBe(0x7e7eff);
  await earnOneCoin(tab);
  await page.reload();
  await tab.play();
  await expect(tab.status).toHaveText('Coins 1');
});

const TWO_PLAYERS = {
  more: 'players: 2,',
  update:
    "state.held = input.players.map(({ held }) => ['left', 'a'].filter((key) => held.includes(key)).join(' '));",
  says: "'Held: ' + state.held?.join('/') + '.'",
};

test('two players share the keyboard', async ({ tab, page }) => {
  await openLink(tab, TWO_PLAYERS);
  await expect(page.locator('.keys')).toContainText('Player 2: Up Left Down Right, Enter');
  await page.keyboard.down('a');
  await page.keyboard.down('Enter');
  await expect(tab.status).toHaveText('Held: left/a.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two players each get controls', async ({ tab, page }) => {
    await openLink(tab, TWO_PLAYERS);
    await expect(page.locator('.thumb')).toHaveText(['Left', 'A', 'Left', 'A']);
    await page.locator('.thumb').last().hover();
    await page.mouse.down();
    await expect(tab.status).toHaveText('Held: /a.');
  });
});

for (const [name, top] of [
  [
    'a song',
    "import { song } from 'tickcade'; const THEME = song(100, { notes: 'C4 E4' }, { notes: 'C6', wave: 'noise' });",
  ],
  ['a WAV file', `import THEME from 'data:audio/wav;name=a.wav;base64,${wavOf(0.2).toString('base64')}';`],
]) {
  test(`${name} loops, stops at a pause and goes on after it, and follows the music volume`, async ({
    tab,
    page,
  }) => {
    await page.addInitScript(() => {
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function listened(target) {
        if (target === this.context.destination)
          window.meter = connect.call(this, new AnalyserNode(this.context));
        return connect.call(this, target);
      };
    });
    const loudness = () =>
      page.evaluate(() => {
        const samples = new Float32Array(2048);
        window.meter?.getFloatTimeDomainData(samples);
        return Math.max(...samples);
      });
    await openLink(tab, {
      top,
      more: 'turnBased: true,',
      update: "if (state.age === 1) music(THEME); if (isPressed(input, 'b')) stopSound('music');",
      says: 'String(state.age > 70)',
    });
    await expect(tab.status).toHaveText('true');
    const resume = () => page.keyboard.press('Escape');
    const setMusic = async (value) => {
      await tab.button('Settings').click();
      await page.getByLabel('Music').fill(value);
      await tab.button('Done').click();
      await expect.poll(loudness).toBe(0);
      await resume();
      await expect(tab.status).toHaveText('true');
    };
    await expect.poll(loudness).toBeGreaterThan(0.02);
    await setMusic('0');
    await expect(async () => {
      for (let look = 0; look < 10; look++) expect(await loudness()).toBe(0);
    }).toPass();
    await setMusic('100');
    await expect.poll(loudness).toBeGreaterThan(0.02);
    await page.keyboard.press('x');
    await expect.poll(loudness).toBe(0);
  });
}

test('a game whose every update takes 300 ms is told that it is slow, and is not stopped @slow', async ({
  tab,
  page,
}) => {
  await tab.openCreate();
  // The checks forbid the clock in `update`, but not one that is fetched this way.
  const top = 'const now = Object.getPrototypeOf(performance).now.bind(performance);';
  await tab.write(gameWith({ top, update: 'for (const end = now() + 300; now() < end; );' }));
  await expect(page.locator('.note')).toContainText(/The game is slow: update takes 3\d\d ms/, {
    timeout: 40_000,
  });
  await expect(tab.problems).not.toContainText('loop');
});

test('a picture of 2048 by 1536 and a terrain of 76,800 cells run on a slow device @slow', async ({
  tab,
  page,
  context,
}, info) => {
  await tab.openCreate();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await tab.write(
    gameWith({
      top: "import sky from './sky.png';",
      update: 'state.cells ??= Array(76_800).fill(1); state.cells[state.age % 999]++;',
      draw: 'screen.drawSprite(sky, 0, 0);',
    }),
  );
  await tab.pick(
    'Add file',
    info.outputPath('sky.png'),
    PNG.sync.write({ width: 2048, height: 1536, data: Buffer.alloc(2048 * 1536 * 4, 255) }),
  );
  await tab.expectPixel().toBe(0xffffff);
});
