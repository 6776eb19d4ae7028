import { BOARD } from '../../src/games/ludo/geometry.ts';
import { expect, PHONE, pointIn, test } from './arcade.ts';
import { layoutFaults } from './layout-faults.ts';
import { tour, tourCreate } from './tour.ts';

const touch = (width, height) => ({ ...PHONE, viewport: { width, height } });
const SCREENS = {
  '320x500': touch(320, 500),
  '360x560 @slow': touch(360, 560),
  '390x844': PHONE,
  '414x622 @slow': touch(414, 622),
  '844x390 @slow': touch(844, 390),
  '1024x768 @slow': touch(1024, 768),
  '1366x650 with a mouse @slow': { viewport: { width: 1366, height: 650 } },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('nothing is cut off, overlaps or is too small to tap', async ({ arcade, page }) => {
      test.slow();
      const look = async (place) => {
        // The device is fitted to a new layout in the browser's next real frame.
        await expect.poll(() => page.evaluate(layoutFaults), { message: place }).toEqual([]);
      };
      await tour(arcade, look);
      await tourCreate(arcade, look);
    });
  });
}

test('the measure sees what is cut off and what overlaps', async ({ arcade, page }) => {
  await arcade.start('snake');
  await page.addStyleTag({ content: '.toolbar { translate: 40px 0 } .words-beside { translate: 0 -100px }' });
  expect(await page.evaluate(layoutFaults)).toEqual(
    expect.arrayContaining(['Settings is cut off', expect.stringContaining('lies over display')]),
  );
});

for (const deviceScaleFactor of [2, 3]) {
  test.describe(`390x844 at ${deviceScaleFactor}x`, () => {
    test.use({ ...PHONE, deviceScaleFactor });

    test('upright games fill 55% of the screen, and wide ones its width', async ({ arcade }) => {
      for (const query of ['simon', 'snake', 'ludo&mode=table', 'bricks', 'dino', 'ludo']) {
        await arcade.start(query);
        const { width, height } = await arcade.canvas.boundingBox();
        expect(width, query).toBeGreaterThanOrEqual(380);
        if (query.includes('table')) expect((width * BOARD.width) / 240).toBeGreaterThanOrEqual(370);
        if (/simon|snake|table/.test(query))
          expect((width * height) / (390 * 844), query).toBeGreaterThanOrEqual(0.55);
      }
    });
  });
}

test('a device that has not yet shrunk to its room leaves the toolbar its taps', async ({ arcade, page }) => {
  await arcade.start('dino');
  await page.addStyleTag({ content: '.bezel { scale: 2 }' });
  await page.mouse.click(...(await pointIn(arcade.button('Pause'))));
  await arcade.wait();
  await expect(arcade.status).toHaveText('Paused.');
});
