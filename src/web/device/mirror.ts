import { at } from '../../core/arithmetic.ts';
import { TOUCHSCREEN } from '../../devices/devices.ts';
import { type Chart, isInFooter, type Menu, type MenuItem, type TableRow } from '../../shell/menu.ts';
import type { Report } from '../../shell/report.ts';
import { isDialogOpen } from '../input/keyboard.ts';
import { shareOf } from '../input/pointer.ts';
import { button, el } from '../page/dom.ts';
import type { Machine } from './machine.ts';

const DOUBLE_TAP = { ms: 300, pixels: 12 };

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
  private visit = -1;
  private lastClick: { x: number; y: number; time: number; visit: number; place: string } | undefined;

  /** `device` takes the focus while no menu is open. As an application, it gets keys past a screen reader. */
  constructor(
    private readonly machine: Machine,
    private readonly device: HTMLElement,
    private readonly mayFocus: () => boolean,
  ) {
    const attributes = {
      role: 'application',
      tabindex: '0',
      'aria-describedby': 'keys',
    };
    for (const [name, value] of Object.entries(attributes)) device.setAttribute(name, value);
  }

  /** Moving drops the page's focus, so the next update sets it again. */
  moveInto(parent: HTMLElement): void {
    parent.append(this.element);
    this.focus = Number.NaN;
  }

  update({ menu, focus, visit }: Report): void {
    if (menu === this.menu && focus === this.focus) return;
    // Asked first, since drawing the menu anew takes the focused button away.
    const takesFocus = !isDialogOpen() && this.mayFocus();
    if (menu !== this.menu) this.render(menu, visit);
    this.focus = focus;
    for (const [index, item] of this.buttons.entries()) item.classList.toggle('focused', index === focus);
    if (takesFocus)
      (this.buttons[focus] ?? this.device).focus({ preventScroll: this.machine.device === TOUCHSCREEN });
  }

  private render(menu: Menu | undefined, visit: number): void {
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
        ...this.buttons.filter((_, index) => isInFooter(at(menu.items, index)) === inFooter),
      );
    // Asking about scrolling makes the browser lay the page out, and only the matrix's menus scroll.
    const scrolls = this.machine.device !== TOUCHSCREEN;
    const scrolled = scrolls && visit === this.visit ? this.element.firstElementChild?.scrollTop : 0;
    const body = el('div', { class: 'body' }, words, group(false));
    this.visit = visit;
    this.element.replaceChildren(body, group(true));
    if (scrolled) body.scrollTop = scrolled;
    // Long text has no button of its own, and keys must be able to scroll it.
    if (scrolls && body.scrollHeight > body.clientHeight) body.tabIndex = 0;
  }

  /** False for the second half of a double tap, whose first half has opened another page under the finger. */
  private isMeant(
    { clientX: x, clientY: y, detail }: MouseEvent,
    pointerType: string,
    place: string,
  ): boolean {
    const last = this.lastClick;
    const { visit } = this;
    const time = performance.now();
    // Browsers count a mouse's clicks, but not every one counts a finger's.
    const isNear =
      last && time - last.time < DOUBLE_TAP.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
    const isDouble = isNear && (pointerType !== 'mouse' || detail > 1);
    // Where both pages have a button in the very same place, tapping on through them is meant.
    if (isDouble && last.visit !== visit && last.place !== place) return false;
    this.lastClick = { x, y, time, visit, place };
    return true;
  }

  private buttonFor({ label, detail, value, box }: MenuItem, index: number): HTMLButtonElement {
    const { width, height } = TOUCHSCREEN;
    const place = {
      x: percent(box.x, width),
      y: percent(box.y - 2, height),
      width: percent(box.width, width),
      height: percent(box.height + 4, height),
    };
    // A finger that landed before this button was there, as to skip the intro, still clicks it on lifting.
    let pressedBy: string | undefined;
    const element = button(
      {
        'aria-label': value === undefined ? label : `${label} ${value}`,
        'aria-describedby': detail && `menu-detail-${index}`,
        style: Object.entries(place)
          .map(([name, size]) => `--${name}: ${size}`)
          .join(';'),
      },
      (event) => {
        // Keys and screen readers click without a pointer.
        const isPointer = event.detail > 0;
        if (isPointer && !(pressedBy !== undefined && this.isMeant(event, pressedBy, JSON.stringify(box))))
          return;
        const isOnDevice = isPointer && this.machine.device === TOUCHSCREEN;
        this.machine.obey({
          type: 'activate',
          index,
          x: isOnDevice ? shareOf(this.device, event).x * width : undefined,
        });
        this.update(this.machine.report());
      },
      el('span', {}, label),
      value !== undefined && el('b', {}, ` ${value}`),
      detail !== undefined && el('small', { id: `menu-detail-${index}` }, detail),
    );
    const takeFocus = (): void => this.machine.obey({ type: 'focus', index });
    element.addEventListener('focus', takeFocus);
    element.addEventListener('pointerdown', ({ pointerType }) => {
      pressedBy = pointerType;
      takeFocus();
    });
    element.addEventListener('pointermove', (event) => (event.movementX || event.movementY) && takeFocus());
    return element;
  }
}
