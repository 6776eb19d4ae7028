import { Screen } from './screen.ts';

/** A sprite to draw on, with all of a screen's methods. It starts see-through, and may be part of the state. */
export class Picture extends Screen {
  constructor(width: number, height: number) {
    super(width, height);
    this.pixels.fill(0);
  }

  /** The pixel is at least half opaque. Outside the picture, none is. */
  isSolid(x: number, y: number): boolean {
    return this.pixelAt(x, y) < 0;
  }
}
