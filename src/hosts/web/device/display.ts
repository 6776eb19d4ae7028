import type { Game } from '../../../engine/game.ts';
import { type Device, MATRIX, TOUCHSCREEN } from '../../../graphics/devices.ts';
import { repaintSafely } from '../../../graphics/safe-colors.ts';
import { Screen } from '../../../graphics/screen.ts';
import type { Settings } from '../../../storage/formats/settings.ts';
import type { App } from '../app.ts';
import { el } from '../ui/dom.ts';
import { LedShapes } from './led-shapes.ts';

export interface Drawable {
  readonly device: Device;
  readonly game: Pick<Game, 'ledShapes'>;
  draw(screen: Screen, blend: number, calm: boolean): void;
}

/** Shows a frame buffer on the page. The style sheet makes the matrix's pixels round, and their copy glow. */
export class Display {
  readonly canvas = el('canvas', { class: 'pixels' });
  readonly element: HTMLElement;
  device: Device = TOUCHSCREEN;
  private readonly source = el('canvas', { class: 'glow' });
  private screen = new Screen(1, 1);
  private image = new ImageData(1, 1);
  private shown = new Int32Array(1);
  private enlargement = 1;
  private shapes: LedShapes | undefined;
  /** Undefined until this device has had a picture. */
  private shownWith: Settings | undefined;

  constructor(
    private readonly app: App,
    device: Device,
  ) {
    this.element = el('div', { class: 'display' }, this.canvas);
    this.setDevice(device);
  }

  /**
   * If the scale is not a whole number, we draw at the next whole scale, and the browser shrinks the canvas
   * smoothly. That keeps pixels the same size, where plain stretching would make some wider than others.
   */
  setScale(scale: number): void {
    const isWhole = Number.isInteger(scale) || this.device === MATRIX;
    const { canvas, device } = this;
    this.enlargement = isWhole ? 1 : Math.ceil(scale);
    canvas.style.imageRendering = isWhole ? '' : 'auto';
    const [width, height] = [device.width * this.enlargement, device.height * this.enlargement];
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    if (this.shownWith) this.present();
  }

  show(subject: Drawable, blend = 1): void {
    this.setDevice(subject.device);
    const { settings, calm } = this.app;
    subject.draw(this.screen, blend, calm);
    // Menus and board games mostly stand still, and an untouched canvas costs the browser nothing.
    const { pixels } = this.screen;
    let index = 0;
    while (index < pixels.length && pixels[index] === this.shown[index]) index++;
    if (index === pixels.length && settings === this.shownWith) return;
    this.shown.set(pixels);
    this.shownWith = settings;
    this.showShapes(this.device === MATRIX && settings.ledShapes ? subject.game.ledShapes : undefined);
    if (settings.safeColors) repaintSafely(this.screen);
    this.image.data.set(new Uint8Array(pixels.buffer));
    this.present();
  }

  private showShapes(shapes: Game['ledShapes']): void {
    if (!shapes) {
      this.shapes?.canvas.remove();
      return;
    }
    this.shapes ??= new LedShapes();
    this.shapes.show(this.screen, shapes, this.app.settings.safeColors);
    this.source.after(this.shapes.canvas);
  }

  setDevice(device: Device): void {
    const { width, height } = device;
    if (this.element.dataset.device === device.id) return;
    this.device = device;
    this.shownWith = undefined;
    this.screen = new Screen(width, height);
    this.image = new ImageData(width, height);
    this.shown = new Int32Array(width * height);
    Object.assign(this.source, { width, height });
    this.element.dataset.device = device.id;
    if (device === MATRIX) this.element.append(this.source);
    else this.source.remove();
    this.setScale(1);
  }

  private present(): void {
    const context = this.canvas.getContext('2d');
    if (!context) return;
    if (this.device === MATRIX || this.enlargement > 1)
      this.source.getContext('2d')?.putImageData(this.image, 0, 0);
    if (this.enlargement === 1) {
      context.putImageData(this.image, 0, 0);
    } else {
      context.imageSmoothingEnabled = false;
      context.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
    }
  }
}
