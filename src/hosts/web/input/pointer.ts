import type { Button } from '../../../engine/input.ts';
import type { Point } from '../../../graphics/box.ts';
import type { Send } from './keyboard.ts';

const ENDINGS = ['pointerup', 'pointercancel'] as const;

/** Where a pointer is over an element, from 0 to 1 each way. */
export function shareOf(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

interface Drag {
  down(event: PointerEvent): void;
  move?(event: PointerEvent): void;
  up(): void;
  /** An earlier finger is still down, now that a later one has lifted. */
  rest?(event: PointerEvent): void;
}

/** Follows one pointer from where it lands to wherever it ends. Of several fingers, the latest counts. */
export function onDrag(element: HTMLElement, drag: Drag): void {
  const fingers = new Map<number, PointerEvent>();
  const latest = (): PointerEvent | undefined => [...fingers.values()].at(-1);
  const end = ({ pointerId }: PointerEvent): void => {
    const wasLatest = latest()?.pointerId === pointerId;
    fingers.delete(pointerId);
    const earlier = latest();
    if (wasLatest) drag.up();
    if (wasLatest && earlier) drag.rest?.(earlier);
    if (earlier) return;
    element.classList.remove('held');
    for (const type of ENDINGS) removeEventListener(type, end);
  };
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (fingers.size > 0) drag.up();
    fingers.set(event.pointerId, event);
    // On the window, so that the end is heard even if the element has left the page meanwhile.
    for (const type of ENDINGS) addEventListener(type, end);
    element.setPointerCapture(event.pointerId);
    element.classList.add('held');
    drag.down(event);
  });
  element.addEventListener('pointermove', (event) => {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (latest() === event) drag.move?.(event);
  });
  // A long press is play, not a request for the browser's menu.
  element.addEventListener('contextmenu', (event) => event.preventDefault());
}

/** Makes an element the device's touch surface. A mouse with its button up is followed all over `hoverArea`. */
export function listenToTouch(
  element: HTMLElement,
  send: Send,
  toPixel: (share: Point) => Point,
  hoverArea?: HTMLElement,
): void {
  const sender =
    (type: 'touch' | 'move' | 'rest') =>
    (event: PointerEvent): void => {
      const { x, y } = toPixel(shareOf(element, event));
      send({ type, x: Math.floor(x), y: Math.floor(y) });
    };
  const move = sender('move');
  onDrag(element, { down: sender('touch'), move, rest: sender('rest'), up: () => send({ type: 'lift' }) });
  hoverArea?.addEventListener(
    'pointermove',
    (event) => event.pointerType === 'mouse' && event.buttons === 0 && move(event),
  );
}

/** Makes a real button hold one of the device's for as long as it is pressed. */
export function holdsButton(element: HTMLButtonElement, send: Send, button: Button): void {
  const source = `thumb ${button}`;
  const down = (): void => send({ type: 'press', button, source });
  const up = (): void => send({ type: 'release', source });
  onDrag(element, { down, up, rest: down });
  // The focus stays in the game or the menu, where the keys belong.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('click', (event) => {
    // A key or a screen reader clicks without a pointer.
    if (event.detail > 0) return;
    down();
    up();
  });
}
