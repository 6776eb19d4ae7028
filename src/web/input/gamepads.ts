import { directionOf } from '../../core/input.ts';

/** A stick counts as pushed beyond the first of these, and stays so until it is back within the second. */
const PUSHED = 0.6;
const STILL_PUSHED = 0.4;

export interface GamepadListener {
  /** `code` is `Pad0` and so on, or a direction for the left stick. */
  press(code: string, source: string): void;
  release(source: string): void;
  unplugged(): void;
}

/** Polls every gamepad once a frame, for as long as any is plugged in. */
export function listenToGamepads(listener: GamepadListener): void {
  let held = new Set<string>();
  let isPolling = false;

  const codesDown = ({ index, buttons, axes: [x = 0, y = 0] }: Gamepad): string[] => {
    const direction = directionOf(x, y);
    const isPushed = Math.hypot(x, y) > (held.has(`${index} ${direction}`) ? STILL_PUSHED : PUSHED);
    return [
      ...buttons.flatMap(({ pressed }, button) => (pressed ? [`Pad${button}`] : [])),
      ...(isPushed ? [direction] : []),
    ];
  };

  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const down = new Map(pads.flatMap((pad) => codesDown(pad).map((code) => [`${pad.index} ${code}`, code])));
    const before = held;
    held = new Set(down.keys());
    for (const source of before) if (!down.has(source)) listener.release(source);
    for (const [source, code] of down) if (!before.has(source)) listener.press(code, source);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };

  addEventListener('gamepadconnected', () => isPolling || poll());
  addEventListener('gamepaddisconnected', () => listener.unplugged());
}

export function vibrate(ms: number): void {
  // Before the first tap a browser refuses, and complains on the console.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
  for (const pad of navigator.getGamepads?.() ?? []) {
    pad?.vibrationActuator
      ?.playEffect('dual-rumble', { duration: ms, strongMagnitude: 0.6, weakMagnitude: 0.4 })
      .catch(() => {});
  }
}
