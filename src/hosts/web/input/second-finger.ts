import { buttonAt, swallow } from './double-presses.ts';

/** Browsers click nothing while two fingers are down, but Pause must work while the other thumb holds Duck. */
export function clickWithSecondFinger(): void {
  const fingers = new Map<number, { button: HTMLElement | null; isAlone: boolean }>();
  let hasClicked = false;
  const onDown = (event: PointerEvent): void => {
    hasClicked = false;
    if (event.isPrimary) fingers.clear();
    for (const finger of fingers.values()) finger.isAlone = false;
    fingers.set(event.pointerId, { button: buttonAt(event), isAlone: event.isPrimary });
  };
  const onUp = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const { button, isAlone } = fingers.get(pointerId) ?? {};
    fingers.delete(pointerId);
    // A thumb button has acted already, as the finger landed.
    if (isAlone || !button?.matches('.console :not(.thumb)')) return;
    hasClicked = button.contains(document.elementFromPoint(clientX, clientY));
    if (hasClicked) button.click();
  };
  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  // In case a browser does click.
  addEventListener('click', (event) => hasClicked && event.detail > 0 && swallow(event), true);
}
