import { expect, test } from '@playwright/test';
import { Screen } from '../../src/graphics/screen.ts';
import { encodeGif } from '../../src/hosts/cli/pictures/gif.ts';

function painted(colorAt) {
  const screen = new Screen(40, 30);
  for (let index = 0; index < 1200; index++) screen.drawPixel(index % 40, index / 40, colorAt(index));
  return screen;
}

test('a GIF shows up to 255 new colours a frame exactly, and more of them nearly', async ({ page }) => {
  const pictures = [
    painted((index) => 0x406080 + (index % 255)),
    painted((index) => (index < 500 ? 0x406080 + (index % 255) : index % 2)),
    painted((index) => (index < 500 ? 0x406080 + (index % 255) : index % 2)),
    painted((index) => ((6 * (index % 40)) << 16) | ((8 * Math.floor(index / 40)) << 8) | 0x10),
  ];
  const gif = Buffer.concat([...encodeGif(pictures.map((picture) => ({ picture, ms: 50 })))]);
  // The decoder exists only in a secure context.
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://localhost/');
  const shown = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: 'image/gif' });
      const context = new OffscreenCanvas(40, 30).getContext('2d');
      const frames = [];
      for (const frameIndex of [0, 1, 2, 3]) {
        context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
        frames.push([...context.getImageData(0, 0, 40, 30).data]);
      }
      return frames;
    },
    [...gif],
  );
  const errors = pictures.map(({ pixels }, frame) =>
    Math.max(
      ...[...new Uint8Array(pixels.buffer)].map((byte, index) => Math.abs(byte - shown[frame][index])),
    ),
  );
  expect(errors.slice(0, 3)).toEqual([0, 0, 0]);
  expect(errors[3]).toBeLessThan(24);
});
