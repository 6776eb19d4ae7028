import { el } from '../ui/dom.ts';

const MAX_LINES = 200;

/** What the game has logged. A line that repeats is counted, since `update` runs 60 times a second. */
export class Log {
  readonly element = el('pre', {
    class: 'readout',
    role: 'log',
    'aria-live': 'off',
    'aria-label': 'Log',
    tabindex: '0',
    'data-empty': 'console.log() shows here.',
  });
  private lines: { text: string; times: number }[] = [];

  add(texts: readonly string[]): void {
    if (texts.length === 0) return;
    for (const text of texts) {
      const last = this.lines.at(-1);
      if (last?.text === text) last.times++;
      else this.lines.push({ text, times: 1 });
    }
    this.lines = this.lines.slice(-MAX_LINES);
    const { element } = this;
    const isAtEnd = element.scrollTop + element.clientHeight >= element.scrollHeight - 4;
    element.textContent = this.lines
      .map(({ text, times }) => (times > 1 ? `${text} (${times}×)` : text))
      .join('\n');
    if (isAtEnd) element.scrollTop = element.scrollHeight;
  }

  clear(): void {
    this.lines = [];
    this.element.textContent = '';
  }
}
