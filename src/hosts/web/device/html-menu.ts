import { at } from '../../../common/arithmetic.ts';
import type { HostCommand } from '../../../console/host-interface.ts';
import type { Chart, Menu, MenuItem, Report, TableRow } from '../../../console/report-schema.ts';
import { DEVICES, type Device, MATRIX, TOUCHSCREEN } from '../../../graphics/devices.ts';
import { shareOf } from '../input/pointer.ts';
import { isDialogOpen } from '../ui/dialog.ts';
import { button, el } from '../ui/dom.ts';

function percent(value: number, whole: number): string {
  return `${(100 * value) / whole}%`;
}

function tableOf(rows: readonly TableRow[]): HTMLElement {
  const cells = rows.map(({ label, detail, value }) =>
    el('tr', {}, el('th', { scope: 'row' }, label), el('td', {}, detail), el('td', {}, value)),
  );
  return el('table', {}, el('tbody', {}, ...cells));
}

function chartOf({ bars, top, firstLabel, lastLabel }: Chart): HTMLElement {
  const description = `Scores from ${firstLabel} to ${lastLabel}: ${bars.map(Math.round).join(', ')}`;
  const columns = bars.map((value) => el('span', { style: `height: ${percent(value, top || 1)}` }));
  return el('div', { class: 'chart', role: 'img', 'aria-label': description }, ...columns);
}

/** The shell's menu as real text and buttons: unseen over the touchscreen's own drawing, or beside the matrix. */
export class HtmlMenu {
  readonly element = el('section', { class: 'menu', 'aria-labelledby': 'menu-title', hidden: true });
  private menu: Menu | undefined;
  private buttons: HTMLButtonElement[] = [];
  private focus = -1;
  private device: Device = TOUCHSCREEN;
  private menuNumber = -1;

  /**
   * `canvas` has the focus while no menu is open. Its role `application` makes screen readers pass keys on to
   * the game.
   */
  constructor(
    private readonly canvas: HTMLElement,
    private readonly mayFocus: () => boolean,
    private readonly runCommand: (command: HostCommand) => void,
  ) {
    const attributes = {
      role: 'application',
      tabindex: '0',
      'aria-describedby': 'keys',
    };
    for (const [name, value] of Object.entries(attributes)) canvas.setAttribute(name, value);
  }

  /** Moving drops the page's focus, so the next update sets it again. */
  moveInto(parent: HTMLElement): void {
    if (this.element.parentElement === parent) return;
    parent.append(this.element);
    this.focus = Number.NaN;
  }

  update({ menu, focus, menuNumber, device }: Report): void {
    this.device = DEVICES[device];
    if (menu === this.menu && focus === this.focus) return;
    // Asked first, since drawing the menu anew takes the focused button away.
    const takesFocus = !isDialogOpen() && this.mayFocus();
    if (menu !== this.menu) this.render(menu, menuNumber);
    this.focus = focus;
    for (const [index, item] of this.buttons.entries()) item.classList.toggle('focused', index === focus);
    if (takesFocus) (this.buttons[focus] ?? this.canvas).focus({ preventScroll: this.isOverDevice });
  }

  private get isOverDevice(): boolean {
    return this.device !== MATRIX;
  }

  private render(menu: Menu | undefined, menuNumber: number): void {
    this.menu = menu;
    this.element.hidden = !menu;
    this.buttons = menu?.items.map((item, index) => this.buttonFor(item, index)) ?? [];
    if (!menu) {
      this.element.replaceChildren();
      return;
    }
    const { title, subtitle, text = [], notes = [], table, chart } = menu;
    const words = el(
      'div',
      { class: 'words' },
      el('h2', { id: 'menu-title' }, title),
      subtitle ? el('p', { class: 'subtitle' }, subtitle) : undefined,
      ...text.map((paragraph) => el('p', {}, paragraph)),

      notes.length > 0 && el('pre', {}, notes.join('\n')),
      table && tableOf(table),
      chart && chartOf(chart),
    );
    const group = (inFooter: boolean): HTMLElement =>
      el(
        'div',
        { class: 'items' },
        ...this.buttons.filter((_, index) => Boolean(at(menu.items, index).isInFooter) === inFooter),
      );
    // Asking about scrolling makes the browser lay the page out, and only the matrix's menus scroll.
    const scrolls = !this.isOverDevice;
    const scrolled =
      scrolls && menuNumber === this.menuNumber ? this.element.firstElementChild?.scrollTop : 0;
    const body = el('div', { class: 'body' }, words, group(false));
    this.menuNumber = menuNumber;
    this.element.replaceChildren(body, group(true));
    if (scrolled) body.scrollTop = scrolled;
    // Long text has no button of its own, and keys must be able to scroll it.
    if (scrolls && body.scrollHeight > body.clientHeight) body.tabIndex = 0;
  }

  private buttonFor({ label, detail, value, box }: MenuItem, index: number): HTMLButtonElement {
    const { width, height } = this.isOverDevice ? this.device : TOUCHSCREEN;
    const place = {
      x: percent(box.x, width),
      y: percent(box.y - 2, height),
      width: percent(box.width, width),
      height: percent(box.height + 4, height),
    };
    const element = button(
      {
        'aria-label': [value === undefined ? label : `${label} ${value}`, detail].filter(Boolean).join('. '),
        style: Object.entries(place)
          .map(([name, size]) => `--${name}: ${size}`)
          .join(';'),
      },
      (event) => {
        // Keys and screen readers click without a pointer.
        const isOnDevice = event.detail > 0 && this.isOverDevice;
        this.runCommand({
          type: 'activate',
          index,
          x: isOnDevice ? shareOf(this.canvas, event).x * width : undefined,
        });
      },
      el('span', {}, label),
      value !== undefined && el('b', {}, ` ${value}`),
      detail !== undefined && el('small', {}, ` ${detail}`),
    );
    const takeFocus = (): void => this.runCommand({ type: 'focus', index });
    element.addEventListener('focus', takeFocus);
    element.addEventListener('pointerdown', takeFocus);
    element.addEventListener('pointermove', (event) => (event.movementX || event.movementY) && takeFocus());
    return element;
  }
}
