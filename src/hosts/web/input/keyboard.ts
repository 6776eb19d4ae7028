import type { InputEvent } from '../../../engine/input-queue.ts';
import type { Control } from '../../../storage/formats/settings.ts';
import { isDialogOpen } from '../ui/dialog.ts';
import { buttonAt, isDoublePress } from './double-presses.ts';

export type Send = (event: InputEvent) => void;

/** What a page does with keys and gamepad buttons. `source` names the one that went down or up. */
export interface ControlTarget {
  controlFor(code: string): Control | undefined;
  /** Whose key it is, in a game for several players. */
  playerFor?(code: string): number;
  press(control: Control, source: string, player?: number): void;
  release(source: string): void;
}

export function listenToKeys(target: ControlTarget, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat } = event;
    const control = target.controlFor(code);
    if (!control || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    const isMeant = !repeat && !isDoublePress(control, code);
    // A focused button takes Space and Enter itself, but only once for a key that is held.
    if (isMeant && buttonAt(event) && (code === 'Space' || code.endsWith('Enter'))) return;
    event.preventDefault();
    if (isMeant) target.press(control, code, target.playerFor?.(code));
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => target.release(code), { signal });
}
