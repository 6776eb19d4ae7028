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
  let ending = new AbortController();
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== active) return;
    active = undefined;
    element.classList.remove('held');
    ending.abort();
    drag.up();
  };
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (active !== undefined) drag.up();
    ending.abort();
    ending = new AbortController();
    // On the window, so that the end is heard even if the element has left the page meanwhile.
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, end, { signal: ending.signal });
    active = event.pointerId;
    element.setPointerCapture(active);
    element.classList.add('held');
    drag.down(event);
  });
  element.addEventListener('pointermove', (event) => {
    const isHovering = active === undefined && event.pointerType === 'mouse';
    if (event.pointerId === active || isHovering) drag.move?.(event, !isHovering);
  });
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
  // The focus stays in the game or the menu, where the keys belong.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('click', (event) => {
    // A key or a screen reader clicks without a pointer.
    if (event.detail > 0) return;
    down();
    up();
  });
}
