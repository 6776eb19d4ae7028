import { directionOf } from '../../../engine/input.ts';

/** A stick counts as pushed beyond the first of these, and stays so until it is back within the second. */
const PUSHED = 0.6;
const STILL_PUSHED = 0.4;

export interface GamepadListener {
  /** `code` is `Pad0` and so on, or a direction for the left stick. The first gamepad is player 0, and so on. */
  press(code: string, source: string, player: number): void;
  release(source: string): void;
  unplugged(): void;
}

/** Only on a standard pad are the buttons from here on its direction pad. */
const FIRST_DIRECTION_BUTTON = 12;
/** On other pads those buttons get numbers this much higher, which no control has until the player binds it. */
const UNKNOWN_BUTTON_OFFSET = 20;
const HAT_AXIS = 9;
const UNKNOWN_LAYOUT: GamepadMappingType = '';

type Stick = [x: number, y: number];

/** Plain HTTP may have no gamepads, and a frame may be forbidden them. */
function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** A hat is one axis that runs clockwise from -1 (up) to 1 (up and left). At rest it is beyond 1, or 0 at first. */
function hatStick(value = 0): Stick {
  const angle = (Math.round((value + 1) * 3.5) * Math.PI) / 4;
  return value === 0 || value > 1.1 ? [0, 0] : [Math.sin(angle), -Math.cos(angle)];
}

/** The left stick, and on a pad of unknown layout the axes that usually carry its direction pad. */
function sticksOf({ mapping, axes }: Gamepad): Stick[] {
  const stickAt = (first: number): Stick => [axes[first] ?? 0, axes[first + 1] ?? 0];
  if (mapping !== UNKNOWN_LAYOUT) return [stickAt(0)];
  return [stickAt(0), axes.length === 8 ? stickAt(6) : hatStick(axes[HAT_AXIS])];
}

function buttonCodes({ mapping, buttons }: Gamepad): string[] {
  return buttons.flatMap(({ pressed }, index) => {
    const isKnown = mapping !== UNKNOWN_LAYOUT || index < FIRST_DIRECTION_BUTTON;
    return pressed ? `Pad${isKnown ? index : index + UNKNOWN_BUTTON_OFFSET}` : [];
  });
}

/** Polls every gamepad once a frame, for as long as any is plugged in. */
export function listenToGamepads(listener: GamepadListener): void {
  let held = new Set<string>();
  let isPolling = false;
  /** On a pad of unknown layout, an axis may be a pedal that rests at one end. It steers once seen in the middle. */
  const centred = new Set<string>();

  const directions = (pad: Gamepad): string[] =>
    sticksOf(pad).flatMap(([x, y], number) => {
      const stick = `${pad.index} ${pad.id} ${number}`;
      const direction = directionOf(x, y);
      const isPushed = Math.hypot(x, y) > (held.has(`${pad.index} ${direction}`) ? STILL_PUSHED : PUSHED);
      if (!isPushed || pad.mapping !== UNKNOWN_LAYOUT) centred.add(stick);
      return isPushed && centred.has(stick) ? direction : [];
    });

  const poll = (): void => {
    const pads = connectedGamepads();
    const down = new Map(
      pads.flatMap((pad, player) =>
        [...buttonCodes(pad), ...directions(pad)].map((code) => [`${pad.index} ${code}`, { code, player }]),
      ),
    );
    const before = held;
    held = new Set(down.keys());
    for (const source of before) if (!down.has(source)) listener.release(source);
    for (const [source, { code, player }] of down)
      if (!before.has(source)) listener.press(code, source, player);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };

  addEventListener('gamepadconnected', () => isPolling || poll());
  addEventListener('gamepaddisconnected', () => listener.unplugged());
}

export function canVibrate(): boolean {
  return navigator.vibrate !== undefined || connectedGamepads().some((pad) => pad.vibrationActuator);
}

export function vibrate(ms: number): void {
  // Before the first tap a browser refuses, and complains on the console.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
  for (const pad of connectedGamepads()) {
    pad.vibrationActuator
      ?.playEffect('dual-rumble', { duration: ms, strongMagnitude: 0.6, weakMagnitude: 0.4 })
      .catch(() => {});
  }
}
