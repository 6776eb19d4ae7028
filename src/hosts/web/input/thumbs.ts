import { type Button, DIRECTIONS, directionOf, type Thumb } from '../../../engine/input.ts';
import { TOUCHSCREEN } from '../../../graphics/devices.ts';
import { el } from '../ui/dom.ts';
import { icon } from '../ui/pixels.ts';
import type { Send } from './keyboard.ts';
import { holdsButton, listenToTouch, onDrag, shareOf } from './pointer.ts';

/** One surface and not four buttons, so that a thumb can roll from one direction to the next. */
function directionPad(send: Send): HTMLElement {
  const arrows = DIRECTIONS.map((direction) => el('span', { class: direction }, icon('play')));
  const pad = el('div', { class: 'direction-pad', 'aria-hidden': 'true' }, ...arrows);
  const source = 'direction pad';
  const point = (button?: Button): void => {
    if (pad.dataset.held === (button ?? '')) return;
    pad.dataset.held = button ?? '';
    send({ type: 'release', source });
    if (button) send({ type: 'press', button, source });
  };
  /** Of several fingers, the one that landed last steers. */
  let steering: number | undefined;
  const follow = (event: PointerEvent): void => {
    if (event.type === 'pointerdown') steering = event.pointerId;
    if (event.pointerId !== (steering ?? event.pointerId)) return;
    const { x, y } = shareOf(pad, event);
    const [dx, dy] = [x - 0.5, y - 0.5];
    if (Math.hypot(dx, dy) < 0.1) return;
    point(directionOf(dx, dy));
  };
  const up = ({ pointerId }: PointerEvent): void => {
    if (pointerId !== (steering ?? pointerId)) return;
    steering = undefined;
    point();
  };
  onDrag(pad, { down: follow, move: follow, up });
  return pad;
}

function strip(send: Send): HTMLElement {
  const element = el('div', { class: 'strip', 'aria-hidden': 'true' }, 'Slide or tap');
  listenToTouch(element, send, ({ x }) => ({ x: x * TOUCHSCREEN.width, y: TOUCHSCREEN.height - 1 }));
  return element;
}

export function thumbControl(thumb: Thumb, send: Send): HTMLElement {
  if (thumb === 'arrows') return directionPad(send);
  if (thumb === 'strip') return strip(send);
  const element = el('button', { type: 'button', class: 'thumb', 'data-button': thumb.button }, thumb.label);
  holdsButton(element, send, thumb.button);
  return element;
}
