// The first half of a double tap often changes the screen. The second half then lands on something that the player
// has not seen yet, so it is ignored. A tap somewhere else, or another key, is never held up.

import type { Control } from '../../../storage/formats/settings.ts';

const DOUBLE_MS = 350;
const DOUBLE_PIXELS = 24;

let lastTap: { down: PointerEvent; time: number; hasScreenChanged: boolean } | undefined;
let lastKey: { source: string; time: number; hasPlayBegun: boolean } | undefined;
let isSecondTap = false;

/**
 * Call whenever another page, menu, dialog or question appears. Players type ahead through menus, so keys are held
 * back only from a screen on which they would make a move.
 */
export function noteScreenChange(takesMoves = false): void {
  if (lastTap) lastTap.hasScreenChanged = true;
  if (lastKey) lastKey.hasPlayBegun = takesMoves;
}

/** Call at each press of a key or a gamepad button. True if it should be ignored, which Pause never is. */
export function isDoublePress(control: Control, source: string): boolean {
  const time = performance.now();
  if (lastKey?.source === source && lastKey.hasPlayBegun && time - lastKey.time < DOUBLE_MS)
    return control !== 'pause';
  lastKey = { source, time, hasPlayBegun: false };
  return false;
}

export function buttonAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest('a, button') : null;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isSamePlace(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  return distance < DOUBLE_PIXELS || (buttonAt(first) !== null && buttonAt(first) === buttonAt(second));
}

function onPointerDown(down: PointerEvent): void {
  const time = performance.now();
  isSecondTap =
    lastTap?.hasScreenChanged === true && time - lastTap.time < DOUBLE_MS && isSamePlace(lastTap.down, down);
  if (isSecondTap) swallow(down);
  else lastTap = { down, time, hasScreenChanged: false };
}

function onClick(click: MouseEvent): void {
  // Keys and screen readers click without a pointer.
  if (!lastTap || click.detail === 0) return;
  const { down, hasScreenChanged } = lastTap;
  // Browsers count a mouse's clicks, but not every one counts a finger's.
  const isDouble = isSecondTap && (down.pointerType !== 'mouse' || click.detail > 1);
  // A finger that landed before a button appeared still clicks it on lifting.
  const isOnNewButton = !isSecondTap && hasScreenChanged && buttonAt(click) !== buttonAt(down);
  if (isDouble || isOnNewButton) swallow(click);
}

export function ignoreDoubleTaps(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
}
