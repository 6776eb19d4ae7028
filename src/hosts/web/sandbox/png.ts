import { checkPng, DAMAGED_PNG, spriteFromRgba } from '../../../authoring/image-file.ts';
import { InputError } from '../../../common/errors.ts';
import type { Sprite } from '../../../graphics/sprite.ts';

export async function decodePng(bytes: Uint8Array<ArrayBuffer>): Promise<Sprite> {
  checkPng(bytes);
  const image = await createImageBitmap(new Blob([bytes]), {
    colorSpaceConversion: 'none',
    premultiplyAlpha: 'none',
  }).catch(() => {
    throw new InputError(DAMAGED_PNG);
  });
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context?.drawImage(image, 0, 0);
  return spriteFromRgba(width, height, context?.getImageData(0, 0, width, height).data ?? []);
}
