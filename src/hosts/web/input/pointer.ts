import type { Button } from '../../../engine/input.ts';
import type { Point } from '../../../graphics/box.ts';
import type { Device } from '../../../graphics/devices.ts';
import type { Send } from './keyboard.ts';

const ENDINGS = ['pointerup', 'pointercancel'] as const;

/** Where a pointer is over an element, from 0 to 1 each way. */
export function shareOf(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

interface Drag {
  /** Whether a pointer that lands here counts. All do unless given. */
  accepts?(event: MouseEvent): boolean;
  down(event: PointerEvent): void;
  move?(event: PointerEvent): void;
  up(event: PointerEvent): void;
}

/** Follows each pointer from where it lands on the element to wherever it ends. */
export function onDrag(element: HTMLElement, drag: Drag): void {
  const pointers = new Set<number>();
  const end = (event: PointerEvent): void => {
    if (pointers.delete(event.pointerId)) drag.up(event);
    if (pointers.size > 0) return;
    element.classList.remove('held');
    for (const type of ENDINGS) removeEventListener(type, end);
  };
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || drag.accepts?.(event) === false) return;
    pointers.add(event.pointerId);
    // On the window, so that the end is heard even if the element has left the page meanwhile.
    for (const type of ENDINGS) addEventListener(type, end);
    element.setPointerCapture(event.pointerId);
    element.classList.add('held');
    drag.down(event);
  });
  element.addEventListener('pointermove', (event) => pointers.has(event.pointerId) && drag.move?.(event));
  // A long press is play, not a request for the browser's menu.
  element.addEventListener(
    'contextmenu',
    (event) => drag.accepts?.(event) === false || event.preventDefault(),
  );
}

/** The device's pixel under a pointer. It is off the screen if the pointer is. */
export function pixelAt(canvas: Element, { width, height }: Device, event: MouseEvent): Point {
  const { x, y } = shareOf(canvas, event);
  return { x: Math.floor(x * width), y: Math.floor(y * height) };
}

/** Passes the touches on an element to the device. */
export function listenToTouch(
  element: HTMLElement,
  send: Send,
  pixelOf: (event: PointerEvent) => Point,
  accepts?: Drag['accepts'],
): void {
  onDrag(element, {
    accepts,
    down(event) {
      send({ type: 'hover', point: undefined });
      send({ type: 'touch', finger: event.pointerId, ...pixelOf(event) });
    },
    move: (event) => send({ type: 'move', finger: event.pointerId, ...pixelOf(event) }),
    up: ({ pointerId }) => send({ type: 'lift', finger: pointerId }),
  });
}

/** Follows a mouse with its button up all over `area`. It hovers only while it is over the canvas. */
export function listenToMouse(
  area: HTMLElement,
  canvas: Element,
  send: Send,
  pixelOf: (event: PointerEvent) => Point,
): void {
  area.addEventListener('pointerleave', () => send({ type: 'hover', point: undefined }));
  area.addEventListener('pointermove', (event) => {
    if (event.pointerType !== 'mouse' || event.buttons !== 0) return;
    const isOver = Object.values(shareOf(canvas, event)).every((share) => share >= 0 && share < 1);
    send({ type: 'hover', point: isOver ? pixelOf(event) : undefined });
    send({ type: 'move', finger: event.pointerId, ...pixelOf(event) });
  });
}

/** While this HTML button is pressed, the device's `button` is held down. */
export function holdsButton(element: HTMLButtonElement, send: Send, button: Button): void {
  const down = (event?: PointerEvent): void =>
    send({ type: 'press', button, source: `thumb ${event?.pointerId}` });
  const up = (event?: PointerEvent): void => send({ type: 'release', source: `thumb ${event?.pointerId}` });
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
