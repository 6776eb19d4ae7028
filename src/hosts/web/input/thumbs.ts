import { type Button, DIRECTIONS, directionOf, type Thumb } from '../../../engine/input.ts';
import type { Device } from '../../../graphics/devices.ts';
import { el } from '../ui/dom.ts';
import { icon } from '../ui/pixels.ts';
import type { Send } from './keyboard.ts';
import { holdsButton, listenToTouch, onDrag, pixelAt, shareOf } from './pointer.ts';

/** With eight directions, each gets an equal slice: an axis counts once it is this share of the other. */
const DIAGONAL_SHARE = Math.tan(Math.PI / 8);

function directionsOf(dx: number, dy: number, hasDiagonals: boolean): Button[] {
  const [across, along] = [Math.abs(dx), Math.abs(dy)];
  const isDiagonal = hasDiagonals && Math.min(across, along) > DIAGONAL_SHARE * Math.max(across, along);
  return isDiagonal ? [directionOf(dx, 0), directionOf(0, dy)] : [directionOf(dx, dy)];
}

/** One surface and not four buttons, so that a thumb can roll from one direction to the next. */
function directionPad(send: Send, hasDiagonals: boolean): HTMLElement {
  const arrows = DIRECTIONS.map((direction) => el('span', { class: direction }, icon('play')));
  const pad = el('div', { class: 'direction-pad', 'aria-hidden': 'true' }, ...arrows);
  let held: Button[] = [];
  const hold = (wanted: Button[]): void => {
    for (const button of held)
      if (!wanted.includes(button)) send({ type: 'release', source: `pad ${button}` });
    for (const button of wanted)
      if (!held.includes(button)) send({ type: 'press', button, source: `pad ${button}` });
    held = wanted;
    pad.dataset.held = held.join(' ');
  };
  /** Of several fingers, the one that landed last steers. */
  let steering: number | undefined;
  const follow = (event: PointerEvent): void => {
    if (event.type === 'pointerdown') steering = event.pointerId;
    if (event.pointerId !== (steering ?? event.pointerId)) return;
    const { x, y } = shareOf(pad, event);
    const [dx, dy] = [x - 0.5, y - 0.5];
    if (Math.hypot(dx, dy) >= 0.1) hold(directionsOf(dx, dy, hasDiagonals));
  };
  const up = ({ pointerId }: PointerEvent): void => {
    if (pointerId !== (steering ?? pointerId)) return;
    steering = undefined;
    hold([]);
  };
  onDrag(pad, { down: follow, move: follow, up });
  return pad;
}

function strip(send: Send, device: () => Device): HTMLElement {
  const element = el('div', { class: 'strip', 'aria-hidden': 'true' }, 'Slide or tap');
  listenToTouch(element, send, (event) => ({
    x: pixelAt(element, device(), event).x,
    y: device().height - 1,
  }));
  return element;
}

function controlFor(thumb: Thumb, send: Send, device: () => Device): HTMLElement {
  if (thumb === 'strip') return strip(send, device);
  if (typeof thumb === 'string') return directionPad(send, thumb === 'diagonals');
  if ('surface' in thumb) return el('p', { class: 'surface', 'aria-hidden': 'true' }, thumb.surface);
  // The whole button takes the touch, and only its face is seen.
  const element = el(
    'button',
    { type: 'button', class: 'thumb', 'data-button': thumb.button },
    el('span', {}, thumb.label),
  );
  holdsButton(element, send, thumb.button);
  return element;
}

function steers(thumb: Thumb): boolean {
  return (
    typeof thumb === 'string' ||
    ('button' in thumb && DIRECTIONS.some((direction) => direction === thumb.button))
  );
}

/** The left hand steers and the right one acts. Controls that are all of one kind are shared between them. */
function byHand(thumbs: readonly Thumb[]): Record<'left' | 'right', readonly Thumb[]> {
  const [left, right] = [thumbs.filter(steers), thumbs.filter((thumb) => !steers(thumb))];
  if (left.length > 0 && right.length > 0) return { left, right };
  const half = Math.floor(thumbs.length / 2);
  return { left: thumbs.slice(0, half), right: thumbs.slice(half) };
}

/** The second player's controls are sources of their own, so that both can hold the same button. */
function asSecondPlayer(send: Send): Send {
  return (event) => {
    if (event.type === 'press') send({ ...event, source: `second ${event.source}`, player: 1 });
    else send(event.type === 'release' ? { ...event, source: `second ${event.source}` } : event);
  };
}

/** The on-screen controls, in a group for each hand that has any. Two players have one hand each. */
export function thumbControls(
  thumbs: readonly Thumb[],
  isForTwo: boolean,
  send: Send,
  device: () => Device,
): HTMLElement[] {
  return Object.entries(isForTwo ? { left: thumbs, right: thumbs } : byHand(thumbs))
    .filter(([, own]) => own.length > 0)
    .map(([hand, own]) => {
      const sender = isForTwo && hand === 'right' ? asSecondPlayer(send) : send;
      return el(
        'div',
        { class: isForTwo ? 'hand own' : 'hand', 'data-hand': hand },
        ...own.map((thumb) => controlFor(thumb, sender, device)),
      );
    });
}
