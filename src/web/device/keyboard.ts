import type { Button, InputEvent } from '../../core/input.ts';
import type { Device } from '../../devices/devices.ts';

export type Send = (event: InputEvent) => void;

// By position on the keyboard, so that WASD is the same four keys on AZERTY and Dvorak.
const SHARED_KEYS: Record<string, Button> = {
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  Escape: 'pause',
  KeyP: 'pause',
};

const KEYS: Record<Device['id'], Record<string, Button>> = {
  touchscreen: {
    ...SHARED_KEYS,
    Space: 'a',
    Enter: 'a',
    KeyX: 'b',
    Digit1: '1',
    Digit2: '2',
    Digit3: '3',
    Digit4: '4',
  },
  matrix: { ...SHARED_KEYS, Space: 'green', KeyG: 'green', Enter: 'red', KeyR: 'red' },
};

export function listenToKeys(send: Send, device: () => Device, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const code = event.code.replace('NumpadEnter', 'Enter').replace('Numpad', 'Digit');
    const button = KEYS[device().id][code];
    if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOnControl = event.target instanceof Element && event.target.closest('a, button') !== null;
    // A focused button takes Space and Enter itself, but only once for a key that is held.
    if (isOnControl && (code === 'Space' || code === 'Enter') && !event.repeat) return;
    event.preventDefault();
    if (!event.repeat) send({ type: 'press', button, source: event.code });
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => send({ type: 'release', source: event.code }), { signal });
}
