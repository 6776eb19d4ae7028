import { CONTROLS, type Control } from '../../../storage/formats/settings.ts';
import { bindingOf, codeName, GAMEPAD_SLOT, rebind } from '../input/bindings.ts';
import { button, el } from '../ui/dom.ts';
import type { SettingsOwner } from './owner.ts';

const CONTROL_NAMES: Record<Control, string> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  a: 'Action',
  b: 'Back',
  c: 'Extra C',
  e: 'Extra E',
  q: 'Extra Q',
  z: 'Extra Z',
  1: 'One',
  2: 'Two',
  3: 'Three',
  4: 'Four',
  green: 'Green',
  red: 'Red',
  pause: 'Pause',
  hint: 'Hint',
  settings: 'Settings',
};
const SLOT_NAMES = ['Key', 'Other key', 'Gamepad'];
const ADVICE = 'Choose one to change it. Escape always pauses, and the left stick always steers.';

interface Slot {
  control: Control;
  slot: number;
  element: HTMLButtonElement;
}

/** The table of keys and gamepad buttons. */
export class Remapper {
  readonly element: HTMLElement;
  private readonly message = el('p', { class: 'advice', 'aria-live': 'polite' }, ADVICE);
  private readonly slots: Slot[] = [];
  private listening: Slot | undefined;
  /** A key that clashed, and that a second press will swap. */
  private warned = '';
  private captured = '';

  constructor(
    private readonly app: SettingsOwner,
    signal: AbortSignal,
  ) {
    const rows = CONTROLS.map((control) => {
      const cells = SLOT_NAMES.map((_, slot) => {
        const entry: Slot = { control, slot, element: button({ class: 'plain' }, () => this.listen(entry)) };
        entry.element.addEventListener('blur', () => this.listening && this.stop(ADVICE));
        this.slots.push(entry);
        return el('td', {}, entry.element);
      });
      return el('tr', {}, el('th', { scope: 'row' }, CONTROL_NAMES[control]), ...cells);
    });
    const heads = ['Control', ...SLOT_NAMES].map((name) => el('th', { scope: 'col' }, name));
    const table = el('table', {}, el('thead', {}, el('tr', {}, ...heads)), el('tbody', {}, ...rows));
    this.element = el('section', { class: 'remapper' }, el('h3', {}, 'Controls'), this.message, table);
    app.watchSettings(() => this.label(), signal);
    addEventListener('keydown', (event) => this.onKey(event), { signal, capture: true });
    // Some browsers click the focused button as Space comes up, which would start listening again.
    addEventListener('keyup', (event) => event.code === this.captured && event.preventDefault(), {
      signal,
      capture: true,
    });
  }

  /** True if the press was meant for the table. */
  takeGamepad(code: string): boolean {
    if (!this.listening) return false;
    if (this.listening.slot === GAMEPAD_SLOT && code.startsWith('Pad')) this.bind(this.listening, code);
    else this.stop(ADVICE);
    return true;
  }

  private onKey(event: KeyboardEvent): void {
    const { listening } = this;
    if (!event.repeat) this.captured = '';
    if (!listening || event.code === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    this.captured = event.code;
    if (event.code === 'Escape') this.stop(ADVICE);
    else if (event.code === 'Delete') this.bind(listening, '');
    else if (event.ctrlKey || event.metaKey || event.altKey)
      this.message.textContent = 'Ctrl, Alt and Meta belong to the browser. Press another key.';
    else if (listening.slot !== GAMEPAD_SLOT)
      this.bind(listening, event.code.replace('NumpadEnter', 'Enter'));
  }

  private listen(entry: Slot): void {
    entry.element.focus();
    this.listening = entry;
    this.warned = '';
    const what = entry.slot === GAMEPAD_SLOT ? 'a gamepad button' : 'a key';
    this.message.textContent = `Press ${what} for ${CONTROL_NAMES[entry.control]}. Delete clears it, and Escape cancels.`;
    this.label();
  }

  private bind({ control, slot }: Slot, code: string): void {
    const { clashes, bindings } = rebind(this.app.settings.bindings, control, slot, code);
    if (bindings && (clashes.length === 0 || code === this.warned)) {
      const replaced = bindingOf(this.app.settings.bindings, control)[slot] ?? '';
      const swaps = clashes.map((other) =>
        replaced
          ? ` ${CONTROL_NAMES[other]} is now ${codeName(replaced)}.`
          : ` ${CONTROL_NAMES[other]} no longer has it.`,
      );
      void this.app.changeSettings({ bindings });
      this.stop(`${CONTROL_NAMES[control]} is now ${codeName(code)}.${swaps.join('')}`);
      return;
    }
    this.warned = code;
    const owners = clashes.map((other) => CONTROL_NAMES[other]).join(' and ');
    this.message.textContent = `${codeName(code)} is already ${owners}. Press ${bindings ? 'it again to swap, or press ' : ''}another.`;
  }

  private stop(message: string): void {
    this.listening = undefined;
    this.message.textContent = message;
    this.label();
  }

  private label(): void {
    for (const entry of this.slots) {
      const { control, slot, element } = entry;
      const name =
        entry === this.listening
          ? 'Press…'
          : codeName(bindingOf(this.app.settings.bindings, control)[slot] ?? '');
      element.textContent = name;
      element.ariaLabel = `${CONTROL_NAMES[control]}, ${SLOT_NAMES[slot]?.toLowerCase()}: ${name}`;
    }
  }
}
