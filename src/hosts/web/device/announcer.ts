import { el } from '../ui/dom.ts';

/** Speech cannot keep up with a game, so routine messages are at least this far apart, and only the latest is read. */
const ROUTINE_GAP_MS = 4000;

/** Tells screen readers what is happening, and shows nothing. */
export class Announcer {
  readonly element = el('p', { class: 'unseen announcer', 'aria-live': 'polite' });
  private latest = '';
  private occasion = 0;
  private spokenAt = -Infinity;

  /** Call every frame. Each text is said once for each `occasion`, and an empty one says nothing. */
  say(text: string, isRoutine: boolean, occasion = 0): void {
    const now = performance.now();
    if (
      (text === this.latest && occasion === this.occasion) ||
      (isRoutine && now - this.spokenAt < ROUTINE_GAP_MS)
    )
      return;
    this.latest = text;
    this.occasion = occasion;
    // The same words are spoken again only if something differs.
    this.element.textContent = text && text === this.element.textContent ? `${text}\u00a0` : text;
    this.spokenAt = isRoutine ? now : -Infinity;
  }
}
