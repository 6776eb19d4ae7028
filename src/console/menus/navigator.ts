import type { Tone } from '../../audio/tone.ts';
import { wrap } from '../../common/arithmetic.ts';
import { type Button, DIRECTIONS, type Input } from '../../engine/input.ts';
import { boxContains } from '../../graphics/box.ts';
import type { Menu } from '../report-schema.ts';
import { type ActiveMenu, backArrowOf, neighborOf, plainMenu } from './menu.ts';

const MOVE_SOUND: Tone = { hz: 440, ms: 25, wave: 'triangle', volume: 0.6 };
const CHOOSE_SOUND: Tone = { hz: 590, toHz: 790, ms: 55, wave: 'triangle' };

interface OpenMenu {
  make(): ActiveMenu;
  sheet: number;
  focus: number;
}

/** The stack of open menus, and how input moves through the top one. */
export class Navigator {
  /** The top menu as plain data. It is the same object until the menu changes. */
  menu: Menu | undefined;
  private current: ActiveMenu | undefined;
  /** Ticks since this menu opened. */
  age = 0;
  /** Goes up whenever another menu opens, and not when the same one changes. */
  menuNumber = 0;
  private stack: OpenMenu[] = [];
  /** The item under the finger when it landed: -1 for none, undefined if it landed on an earlier menu. */
  private touched: number | undefined;

  constructor(private readonly sound: (tone: Tone) => void) {}

  get focus(): number {
    return this.stack.at(-1)?.focus ?? 0;
  }

  set focus(index: number) {
    const top = this.stack.at(-1);
    if (top && this.current?.items[index]) top.focus = index;
  }

  /** How many menus are open, one on top of another. */
  get depth(): number {
    return this.stack.length;
  }

  get sheet(): number {
    return this.stack.at(-1)?.sheet ?? 0;
  }

  open(make: () => ActiveMenu): void {
    this.stack.push({ make, sheet: 0, focus: 0 });
    this.showTop();
    this.focus = this.current?.items.findIndex(({ label }) => label === this.current?.start) ?? 0;
  }

  goBack(): void {
    this.stack.pop();
    this.showTop();
  }

  closeAll(): void {
    this.stack = [];
    this.showTop();
  }

  turnSheet(): void {
    const top = this.stack.at(-1);
    if (top) top.sheet++;
    this.refresh();
  }

  /** Builds the menu anew. The focus stays on the item of the same name. */
  refresh(): void {
    const label = this.current?.items[this.focus]?.label;
    this.current = this.stack.at(-1)?.make();
    this.menu = this.current && plainMenu(this.current);
    const items = this.current?.items ?? [];
    const same = items.findIndex((item) => item.label === label);
    this.focus = same >= 0 ? same : Math.min(this.focus, items.length - 1);
  }

  activate(index: number, x = Number.NaN): void {
    const item = this.current?.items[index];
    if (!item) return;
    this.focus = index;
    if (item.adjust && boxContains(backArrowOf(item), { x, y: item.box.y })) item.adjust(-1);
    else item.run();
    // After the item has run, since that may stop all earlier sound.
    this.sound(CHOOSE_SOUND);
  }

  tick({ pressed, touch }: Input): void {
    const { current } = this;
    this.age++;
    if (!current || current.items.length === 0) return;
    const pointed = current.items.findIndex(({ box }) => boxContains(box, touch));
    if (touch.pressed) this.focus = this.touched = pointed;
    if (touch.released && this.touched === pointed) {
      if (pointed >= 0) this.activate(pointed, touch.x);
      else if (current.leavesOnTouch) current.back?.();
    } else if (pressed[0]) {
      this.press(current, pressed[0]);
    }
  }

  private press(current: ActiveMenu, button: Button): void {
    const adjust = current.items[this.focus]?.adjust;
    if (button === 'a' || button === 'red') {
      this.activate(this.focus);
    } else if (button === 'b' || button === 'pause') {
      current.back?.();
    } else if (button === 'green' || DIRECTIONS.some((direction) => direction === button)) {
      this.sound(MOVE_SOUND);
      if (adjust && (button === 'left' || button === 'right')) adjust(button === 'left' ? -1 : 1);
      else if (button === 'green') this.focus = wrap(this.focus + 1, current.items.length);
      else this.focus = neighborOf(current.items, this.focus, button);
    }
  }

  private showTop(): void {
    this.age = 0;
    this.menuNumber++;
    this.touched = undefined;
    this.current = undefined;
    this.refresh();
  }
}
