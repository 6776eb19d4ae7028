import type { Button } from '../../core/input.ts';
import type { Send } from './keyboard.ts';

interface Point {
  x: number;
  y: number;
}

/** Where a pointer is over an element, from 0 to 1 each way. */
export function shareOf(element: Element, { clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

interface Drag {
  down(event: PointerEvent): void;
  /** Also called for a mouse whose button is up. */
  move?(event: PointerEvent, isDown: boolean): void;
  up(): void;
}

/** Follows one pointer from where it lands to wherever it ends. A second finger takes over from the first. */
export function onDrag(element: HTMLElement, drag: Drag): void {
  let active: number | undefined;
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== active) return;
    active = undefined;
    element.classList.remove('held');
    drag.up();
  };
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (active !== undefined) drag.up();
    active = event.pointerId;
    element.setPointerCapture(active);
    element.classList.add('held');
    drag.down(event);
  });
  element.addEventListener('pointermove', (event) => {
    const isHovering = active === undefined && event.pointerType === 'mouse';
    if (event.pointerId === active || isHovering) drag.move?.(event, !isHovering);
  });
  element.addEventListener('pointerup', end);
  element.addEventListener('pointercancel', end);
  // A long press is play, not a request for the browser's menu.
  element.addEventListener('contextmenu', (event) => event.preventDefault());
}

/** Makes an element the device's touch surface. */
export function listenToTouch(element: HTMLElement, send: Send, toPixel: (share: Point) => Point): void {
  const pixelOf = (event: PointerEvent): Point => {
    const { x, y } = toPixel(shareOf(element, event));
    return { x: Math.floor(x), y: Math.floor(y) };
  };
  onDrag(element, {
    down: (event) => send({ type: 'touch', ...pixelOf(event) }),
    move: (event) => send({ type: 'move', ...pixelOf(event) }),
    up: () => send({ type: 'lift' }),
  });
}

/** Makes a real button hold one of the device's for as long as it is pressed. */
export function holdsButton(element: HTMLButtonElement, send: Send, button: Button): void {
  const source = `thumb ${button}`;
  const down = (): void => send({ type: 'press', button, source });
  const up = (): void => send({ type: 'release', source });
  onDrag(element, { down, up });
  element.addEventListener('click', (event) => {
    // A key or a screen reader clicks without a pointer. After a pointer, the keys belong to the game again.
    if (event.detail > 0) return element.blur();
    down();
    up();
  });
}
