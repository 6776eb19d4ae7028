// The parts that full-screen menus are built from.

import type { MenuBuilder, ShellContext } from '../shell-context.ts';
import { fillSheets, GAP, LINE_HEIGHT, linesIn } from './layout.ts';
import { type ActiveMenu, type Command, column, footer } from './menu.ts';

/** A button's label, without the lines of detail under it. */
const LABEL_HEIGHT = 28;

export function opener(shell: ShellContext, label: string, build: MenuBuilder): Command {
  return { label, run: () => shell.menus.open(() => build(shell)) };
}

export function backButton(shell: ShellContext): Command {
  return { label: 'Back', run: () => shell.menus.goBack() };
}

/** The entries on the current sheet, with a More button and a count if there are several sheets. */
export function paged<Entry>(
  shell: ShellContext,
  sheets: readonly Entry[][],
): { shown: Entry[]; more: Command[]; count: string } {
  const sheet = shell.menus.sheet % sheets.length;
  const hasMore = sheets.length > 1;
  return {
    shown: sheets[sheet] ?? [],
    more: hasMore ? [{ label: 'More', run: () => shell.menus.turnSheet() }] : [],
    count: hasMore ? `${sheet + 1}/${sheets.length}` : '',
  };
}

/** A list of commands, on as many sheets as it needs. Each row is as tall as its words. */
export function listMenu(
  shell: ShellContext,
  content: Pick<ActiveMenu, 'title' | 'subtitle' | 'start'>,
  commands: readonly Command[],
  buttons: (more: Command[]) => Command[] = (more) => more,
): ActiveMenu {
  const { layout } = shell;
  const heightOf = ({ detail }: Command): number =>
    detail === undefined
      ? layout.optionHeight
      : LABEL_HEIGHT + linesIn(layout.body, detail).length * LINE_HEIGHT;
  const { shown, more, count } = paged(shell, fillSheets(commands, heightOf, layout.body.height, GAP));
  return {
    ...content,
    look: 'sheet',
    subtitle: content.subtitle ?? count,
    items: [...column(layout, shown, heightOf), ...footer(layout, [...buttons(more), backButton(shell)])],
    back: () => shell.menus.goBack(),
  };
}

/** A menu that is only read. Any touch off its buttons leaves it. */
export function reading(
  shell: ShellContext,
  content: Omit<ActiveMenu, 'look' | 'items'>,
  commands: Command[] = [],
): ActiveMenu {
  const items = footer(shell.layout, [...commands, backButton(shell)]);
  return { ...content, look: 'sheet', items, back: () => shell.menus.goBack(), leavesOnTouch: true };
}
