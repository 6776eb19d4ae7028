import { TOUCHSCREEN } from '../../devices/devices.ts';
import type { Chart, Menu, MenuItem, TableRow } from '../../shell/menu.ts';
import type { Shell } from '../../shell/shell.ts';
import { isDialogOpen } from '../input/keyboard.ts';
import { button, el } from '../page/dom.ts';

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
export class Mirror {
  readonly element = el('section', { class: 'menu', 'aria-labelledby': 'menu-title', hidden: true });
  private menu: Menu | undefined;
  private buttons: HTMLButtonElement[] = [];
  private focus = -1;

  /** `device` takes the focus while no menu is open. As an application, it gets keys past a screen reader. */
  constructor(
    private readonly shell: Shell,
    private readonly device: HTMLElement,
  ) {
    const attributes = {
      role: 'application',
      tabindex: '0',
      'aria-label': shell.game.title,
      'aria-describedby': 'keys',
    };
    for (const [name, value] of Object.entries(attributes)) device.setAttribute(name, value);
  }

  update(): void {
    const { menu, focus } = this.shell;
    if (menu === this.menu && focus === this.focus) return;
    if (menu !== this.menu) this.render(menu);
    this.focus = focus;
    for (const [index, item] of this.buttons.entries()) item.classList.toggle('focused', index === focus);
    if (!isDialogOpen())
      (this.buttons[focus] ?? this.device).focus({ preventScroll: this.shell.device === TOUCHSCREEN });
  }

  private render(menu: Menu | undefined): void {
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
    this.element.replaceChildren(words, el('div', { class: 'items' }, ...this.buttons));
  }

  private buttonFor({ label, detail, value, box }: MenuItem, index: number): HTMLButtonElement {
    const { width, height } = TOUCHSCREEN;
    const place = {
      x: percent(box.x, width),
      y: percent(box.y - 2, height),
      width: percent(box.width, width),
      height: percent(box.height + 4, height),
    };
    const element = button(
      {
        'aria-label': value === undefined ? label : `${label} ${value}`,
        'aria-describedby': detail && `menu-detail-${index}`,
        style: Object.entries(place)
          .map(([name, size]) => `--${name}: ${size}`)
          .join(';'),
      },
      () => {
        this.shell.activate(index);
        this.update();
      },
      el('span', {}, label),
      value !== undefined && el('b', {}, ` ${value}`),
      detail !== undefined && el('small', { id: `menu-detail-${index}` }, detail),
    );
    const takeFocus = (): void => {
      this.shell.focus = index;
    };
    element.addEventListener('focus', takeFocus);
    element.addEventListener('pointerdown', takeFocus);
    element.addEventListener('pointermove', (event) => (event.movementX || event.movementY) && takeFocus());
    return element;
  }
}
