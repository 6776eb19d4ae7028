import type { InputEvent } from '../../core/input.ts';
import type { Control } from '../../formats/settings.ts';

export type Send = (event: InputEvent) => void;

/** What a page does with keys and gamepad buttons. `source` names the one that went down or up. */
export interface ControlTarget {
  controlFor(code: string): Control | undefined;
  press(control: Control, source: string): void;
  release(source: string): void;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

export function listenToKeys(target: ControlTarget, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat } = event;
    const control = target.controlFor(code);
    if (!control || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    const isOnButton = event.target instanceof Element && event.target.closest('a, button') !== null;
    // A focused button takes Space and Enter itself, but only once for a key that is held.
    if (isOnButton && (code === 'Space' || code.endsWith('Enter')) && !repeat) return;
    event.preventDefault();
    if (!repeat) target.press(control, code);
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => target.release(code), { signal });
}
