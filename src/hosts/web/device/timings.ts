import { el } from '../ui/dom.ts';

const WINDOW_MS = 500;

/** The overlay of tick and draw times: their mean and worst over the last half second. */
export class Timings {
  readonly element = el('pre', { class: 'timings', hidden: true });
  private readonly samples: Record<'tick' | 'draw', number[]> = { tick: [], draw: [] };
  private shownAt = 0;

  /** The row in Settings that shows and hides it. */
  settingsRow(): HTMLElement {
    const input = el('input', { type: 'checkbox', checked: !this.element.hidden });
    input.addEventListener('input', () => this.element.toggleAttribute('hidden', !input.checked));
    return el(
      'label',
      {},
      el('span', {}, 'Timings', el('small', {}, ' How long each tick and frame takes')),
      input,
    );
  }

  measure(kind: 'tick' | 'draw', work: () => void): void {
    if (this.element.hidden) {
      work();
      return;
    }
    const start = performance.now();
    work();
    this.add(kind, performance.now() - start);
  }

  add(kind: 'tick' | 'draw', ms: number): void {
    const now = performance.now();
    this.samples[kind].push(ms);
    if (kind === 'draw' && now - this.shownAt >= WINDOW_MS) this.show(now);
  }

  private show(now: number): void {
    this.shownAt = now;
    const lines = Object.entries(this.samples).map(([kind, samples]) => {
      const times = samples.splice(0);
      const mean = times.reduce((sum, time) => sum + time, 0) / (times.length || 1);
      return `${kind} ${mean.toFixed(2)} ms, worst ${Math.max(0, ...times).toFixed(1)}`;
    });
    this.element.textContent = lines.join('\n');
  }
}
