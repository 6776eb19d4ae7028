import { el } from '../page/dom.ts';

/** Speech cannot keep up with a game, so routine news is this far apart at least, and the latest wins. */
const ROUTINE_GAP_MS = 4000;

/** Tells screen readers what is happening, and shows nothing. */
export class Announcer {
  readonly element = el('p', { class: 'unseen announcer', 'aria-live': 'polite' });
  private latest = '';
  private spokenAt = -Infinity;

  /** Call every frame. Each text is said once; an empty one says nothing, but lets the last be said again. */
  say(text: string, isRoutine: boolean): void {
    const now = performance.now();
    if (text === this.latest || (isRoutine && now - this.spokenAt < ROUTINE_GAP_MS)) return;
    this.latest = text;
    this.element.textContent = text;
    this.spokenAt = isRoutine ? now : -Infinity;
  }
}
