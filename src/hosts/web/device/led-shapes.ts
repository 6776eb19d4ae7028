import type { Color } from '../../../graphics/color.ts';
import { MATRIX } from '../../../graphics/devices.ts';
import { safeColor } from '../../../graphics/safe-colors.ts';
import { Screen } from '../../../graphics/screen.ts';
import { fillSymbol, type SymbolName } from '../../../graphics/symbols.ts';
import { el } from '../ui/dom.ts';

const PITCH = 31;
const RADIUS = 13;

/** Lies over the matrix, and gives the LEDs of some colours a shape in place of their dot. */
export class LedShapes {
  readonly canvas = el('canvas', {
    class: 'shapes',
    width: String(MATRIX.width * PITCH),
    height: String(MATRIX.height * PITCH),
  });
  private readonly overlay = new Screen(this.canvas.width, this.canvas.height);

  show(frame: Screen, shapes: ReadonlyMap<Color, SymbolName>, isSafe: boolean): void {
    const { overlay } = this;
    overlay.pixels.fill(0);
    for (let row = 0; row < frame.height; row++) {
      for (let column = 0; column < frame.width; column++) {
        const color = frame.getPixel(column, row);
        const shape = shapes.get(color);
        if (!shape) continue;
        const [x, y] = [(column + 0.5) * PITCH, (row + 0.5) * PITCH];
        overlay.fillCircle(x, y, PITCH / 2, 0);
        fillSymbol(overlay, shape, x, y, RADIUS, isSafe ? safeColor(color) : color);
        // Every other LED is a dot, so the circle is a ring.
        if (shape === 'circle') overlay.fillCircle(x, y, RADIUS / 2, 0);
      }
    }
    const image = new ImageData(new Uint8ClampedArray(overlay.pixels.buffer), overlay.width);
    this.canvas.getContext('2d')?.putImageData(image, 0, 0);
  }
}
