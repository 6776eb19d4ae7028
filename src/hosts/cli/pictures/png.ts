import { PNG } from 'pngjs';
import { Screen } from '../../../graphics/screen.ts';
import type { Sprite } from '../../../graphics/sprite.ts';

export function enlarged(frame: Screen, scale: number): Screen {
  if (scale === 1) return frame;
  const picture = new Screen(frame.width * scale, frame.height * scale);
  const { pixels, width } = picture;
  for (let row = 0, to = 0; row < frame.height; row++) {
    for (let from = row * frame.width; from < (row + 1) * frame.width; from++)
      for (let copy = 0; copy < scale; copy++) pixels[to++] = frame.pixels[from] as number;
    for (let copy = 1; copy < scale; copy++, to += width) pixels.copyWithin(to, to - width, to);
  }
  return picture;
}

export function encodePng({ width, height, pixels }: Sprite): Buffer {
  const picture = Object.assign(new PNG(), { width, height, data: Buffer.from(pixels.buffer) });
  // Areas of one colour compress best with no row filter and the default deflate strategy.
  return PNG.sync.write(picture, { filterType: 0, deflateStrategy: 0, deflateLevel: 6 });
}
