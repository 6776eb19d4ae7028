import { clamp, wrap } from '../../../common/arithmetic.ts';
import type { Control } from '../../../storage/formats/settings.ts';
import { closeDialog, currentDialog, isDialogOpen } from '../ui/dialog.ts';

/** A slider crosses its whole range in at most this many presses. */
const SLIDER_STEPS = 20;

function reachable(): HTMLElement[] {
  const scope = currentDialog() ?? document;
  return [...scope.querySelectorAll<HTMLElement>('a, button, select, input')].filter(
    (element) => element.offsetParent !== null && !element.matches(':disabled'),
  );
}

/** Changes a slider or a list by a step. False for anything else. */
function adjust(element: Element | null, step: number): boolean {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = clamp(element.selectedIndex + step, 0, element.length - 1);
  } else if (element instanceof HTMLInputElement && element.type === 'range') {
    element.valueAsNumber +=
      step * Math.max(Number(element.step), (Number(element.max) - Number(element.min)) / SLIDER_STEPS);
  } else {
    return false;
  }
  element.dispatchEvent(new Event('input'));
  return true;
}

/** Lets a gamepad work the page's own links, buttons, lists and sliders, as Tab and Enter do. */
export function steerFocus(control: Control): void {
  const elements = reachable();
  const index = elements.findIndex((element) => element.matches(':focus'));
  const current = elements[index];
  const step = control === 'up' || control === 'left' ? -1 : 1;
  const isSideways = control === 'left' || control === 'right';
  // The browser shows focus rings only after a key, so the style sheet is told of the gamepad.
  document.documentElement.classList.add('gamepad');
  if (control === 'b') {
    if (isDialogOpen()) closeDialog();
    else document.querySelector<HTMLElement>('a[href="?"]')?.click();
  } else if (control === 'a' && current) {
    current.click();
  } else if (!current) {
    elements[0]?.focus();
  } else if (control === 'up' || control === 'down' || (isSideways && !adjust(current, step))) {
    elements[wrap(index + step, elements.length)]?.focus();
  }
}
