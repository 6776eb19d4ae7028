import type { Device } from '../../../graphics/devices.ts';
import type { App } from '../app.ts';
import { el } from '../ui/dom.ts';
import { Display } from './display.ts';
import { fitScale } from './fit.ts';

const BEZEL = 8;

/** A display in its bezel, as large as the room around it allows. */
export class Bezel {
  readonly display: Display;
  readonly element: HTMLElement;

  constructor(app: App, device: Device, signal: AbortSignal) {
    this.display = new Display(app, device);
    this.element = el(
      'div',
      { class: 'stage' },
      el('div', { class: 'bezel', style: `padding: ${BEZEL}px` }, this.display.element),
    );
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.element);
    signal.addEventListener('abort', () => observer.disconnect());
    this.watchPixelRatio(signal);
  }

  fit(): void {
    const { device, element } = this.display;
    const { width, height } = this.element.getBoundingClientRect();
    const room = { width: Math.max(64, width - 2 * BEZEL), height: Math.max(48, height - 2 * BEZEL) };
    const scale = fitScale(device, room, devicePixelRatio);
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
