import type { Device } from '../../../graphics/devices.ts';
import type { App } from '../app.ts';
import { el } from '../ui/dom.ts';
import { Display, type Drawable } from './display.ts';
import { fitScale } from './fit.ts';
import type { PageLayout } from './page-layout.ts';

const BEZELS: Record<PageLayout, number> = { upright: 0, sideways: 4, stacked: 8, embedded: 8 };

/** A display in its bezel, as large as the room around it allows. */
export class Bezel {
  readonly display: Display;
  readonly element: HTMLElement;
  private readonly frame: HTMLElement;
  private layout: PageLayout | undefined;

  constructor(app: App, device: Device, signal: AbortSignal) {
    this.display = new Display(app, device);
    this.frame = el('div', { class: 'bezel' }, this.display.element);
    this.element = el('div', { class: 'stage' }, this.frame);
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.element);
    signal.addEventListener('abort', () => observer.disconnect());
    this.watchPixelRatio(signal);
  }

  /** This may make the browser lay the page out, so call it after every other change. */
  show(subject: Drawable, blend: number, layout: PageLayout): void {
    if (subject.device !== this.display.device || layout !== this.layout) {
      this.layout = layout;
      this.display.setDevice(subject.device);
      this.fit();
    }
    this.display.show(subject, blend);
  }

  private fit(): void {
    const { layout = 'stacked' } = this;
    const { device, element } = this.display;
    const { width, height } = this.element.getBoundingClientRect();
    const bezel = BEZELS[layout];
    const room = { width: Math.max(64, width - 2 * bezel), height: Math.max(48, height - 2 * bezel) };
    const scale = fitScale(device, room, devicePixelRatio, layout === 'upright' || layout === 'sideways');
    this.frame.style.padding = `${bezel}px`;
    element.style.width = `${(device.width * scale) / devicePixelRatio}px`;
    this.display.setScale(scale);
  }

  /** Moving the window to another monitor changes the ratio without changing any size. */
  private watchPixelRatio(signal: AbortSignal): void {
    const onChange = (): void => {
      this.fit();
      this.watchPixelRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal,
    });
  }
}
