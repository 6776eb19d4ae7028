import { BUTTONS, type Button } from '../../../engine/input.ts';
import { type KeyNames, STANDARD_KEY_NAMES } from '../../../engine/key-names.ts';
import type { Device } from '../../../graphics/devices.ts';
import { CONTROLS, type Control, type Settings } from '../../../storage/formats/settings.ts';

export type Bindings = Settings['bindings'];
export type Binding = [key: string, otherKey: string, gamepadButton: string];
export const GAMEPAD_SLOT = 2;

// Keys go by position, so that WASD is the same four keys on AZERTY and Dvorak.
const STANDARD: Record<Control, Binding> = {
  up: ['ArrowUp', 'KeyW', 'Pad12'],
  down: ['ArrowDown', 'KeyS', 'Pad13'],
  left: ['ArrowLeft', 'KeyA', 'Pad14'],
  right: ['ArrowRight', 'KeyD', 'Pad15'],
  a: ['Space', 'Enter', 'Pad0'],
  b: ['KeyX', 'Backspace', 'Pad1'],
  c: ['KeyC', 'Period', 'Pad2'],
  e: ['KeyE', 'Comma', 'Pad11'],
  q: ['KeyQ', 'KeyM', 'Pad10'],
  z: ['KeyZ', 'Slash', ''],
  1: ['Digit1', 'Numpad1', 'Pad4'],
  2: ['Digit2', 'Numpad2', 'Pad5'],
  3: ['Digit3', 'Numpad3', 'Pad6'],
  4: ['Digit4', 'Numpad4', 'Pad7'],
  green: ['KeyG', 'Space', 'Pad0'],
  red: ['KeyR', 'Enter', 'Pad1'],
  pause: ['KeyP', '', 'Pad9'],
  hint: ['KeyH', '', 'Pad3'],
  settings: ['', '', 'Pad8'],
};

/** A control that is missing here works on both devices. Those of different devices may share a key. */
const ONLY_ON: Partial<Record<Control, Device['id']>> = {
  a: 'touchscreen',
  b: 'touchscreen',
  c: 'touchscreen',
  e: 'touchscreen',
  q: 'touchscreen',
  z: 'touchscreen',
  1: 'touchscreen',
  2: 'touchscreen',
  3: 'touchscreen',
  4: 'touchscreen',
  green: 'matrix',
  red: 'matrix',
};

export function bindingOf(bindings: Bindings, control: Control): Binding {
  return bindings[control] ?? STANDARD[control];
}

export function controlFor(bindings: Bindings, device: Device['id'], code: string): Control | undefined {
  if (code === '') return undefined;
  if (code === 'Escape') return 'pause';
  const wanted = code === 'NumpadEnter' ? 'Enter' : code;
  const kind = device === 'matrix' ? device : 'touchscreen';
  const bound = CONTROLS.filter(
    (control) => (ONLY_ON[control] ?? kind) === kind && bindingOf(bindings, control).includes(wanted),
  );
  // A key that the player chose stays theirs, even if a control added since has it as standard.
  return bound.find((control) => control in bindings) ?? bound[0];
}

function clashesOf(bindings: Bindings, control: Control, code: string): Control[] {
  const sharesDevice = (other: Control): boolean =>
    !ONLY_ON[control] || !ONLY_ON[other] || ONLY_ON[control] === ONLY_ON[other];
  return CONTROLS.filter(
    (other) =>
      code !== '' && other !== control && sharesDevice(other) && bindingOf(bindings, other).includes(code),
  );
}

function put(bindings: Bindings, control: Control, slot: number, code: string): Bindings {
  const binding: Binding = [...bindingOf(bindings, control)];
  if (code !== '' && binding.includes(code)) binding[binding.indexOf(code)] = binding[slot] ?? '';
  binding[slot] = code;
  return { ...bindings, [control]: binding };
}

export interface Rebinding {
  /** The controls that already have the key. */
  clashes: Control[];
  /** The bindings after a swap, in which the clashing controls get the old key. Undefined if that too would clash. */
  bindings: Bindings | undefined;
}

export function rebind(bindings: Bindings, control: Control, slot: number, code: string): Rebinding {
  const clashes = clashesOf(bindings, control, code);
  const replaced = bindingOf(bindings, control)[slot] ?? '';
  const swapped = clashes.reduce(
    (next, other) => put(next, other, bindingOf(next, other).indexOf(code), replaced),
    put(bindings, control, slot, code),
  );
  return {
    clashes,
    bindings: clashes.some((other) => clashesOf(swapped, other, replaced).length > 0) ? undefined : swapped,
  };
}

const PAD_NAMES = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Select',
  'Start',
  'L stick',
  'R stick',
  'Up',
  'Down',
  'Left',
  'Right',
];

export function codeName(code: string): string {
  const [, index] = /^Pad(\d+)$/.exec(code) ?? [];
  if (index !== undefined) return PAD_NAMES[Number(index)] ?? `Button ${index}`;
  return code.replace(/^(Key|Digit|Arrow)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2') || 'None';
}

/** A longer list of keys would not fit a prompt on the screen. */
const MAX_LIST_LENGTH = 22;

/** What prompts call the keys, with these bindings. */
export function keyNamesOf(bindings: Bindings): KeyNames {
  const nameOf = (button: Button): string => {
    const names = bindingOf(bindings, button).slice(0, GAMEPAD_SLOT).filter(Boolean).map(codeName);
    return (ONLY_ON[button] === 'matrix' ? names.join(' or ') : names[0]) || '(no key)';
  };
  const areStandard = (buttons: readonly Button[], slot: number): boolean =>
    buttons.every((button) => bindingOf(bindings, button)[slot] === STANDARD[button][slot]);
  const listOf = (buttons: readonly Button[], standard: string, inShort: string): string => {
    if (areStandard(buttons, 0)) return standard;
    const list = buttons.map(nameOf).join(', ');
    return list.length > MAX_LIST_LENGTH ? inShort : list;
  };
  const directions = ['up', 'left', 'down', 'right'] as const;
  return {
    ...(Object.fromEntries(BUTTONS.map((button) => [button, nameOf(button)])) as Record<Button, string>),
    arrows: listOf(directions, STANDARD_KEY_NAMES.arrows, 'your direction keys'),
    otherArrows: areStandard(directions, 1) ? STANDARD_KEY_NAMES.otherArrows : '',
    digits: listOf(['1', '2', '3', '4'], STANDARD_KEY_NAMES.digits, 'your keys for 1 to 4'),
  };
}
