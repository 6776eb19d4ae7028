import { at, wrap } from '../../common/arithmetic.ts';
import { nameOf, type Options, type OptionValue } from '../../engine/options.ts';
import { textWidth } from '../../graphics/font.ts';
import { listedOptions } from '../../storage/choices.ts';
import { changeNames, modeLabel } from '../../storage/scores.ts';
import type { MenuBuilder, ShellContext } from '../shell-context.ts';
import { sheetsOf } from './layout.ts';
import type { ActiveMenu, Command } from './menu.ts';
import { listMenu, opener, paged, reading } from './sheets.ts';

function prose(
  shell: ShellContext,
  title: string,
  remark: string,
  paragraphs: readonly string[],
): ActiveMenu {
  const { shown, more, count } = paged(shell, sheetsOf(shell.layout, paragraphs));
  return reading(shell, { title, subtitle: `${remark} ${count}`.trim(), text: shown }, more);
}

export const rulesMenu: MenuBuilder = (shell) =>
  prose(
    shell,
    'Rules',
    modeLabel(shell.game, shell.options),
    shell.game.help(shell.options, shell.preferences.keys),
  );

export const creditsMenu: MenuBuilder = (shell) =>
  prose(shell, 'Credits', shell.game.title, [
    ...shell.game.credits,
    'Made with Tickcade, which is free software under the MIT licence.',
  ]);

export const introMenu: MenuBuilder = ({ game }) => ({
  look: 'title',
  title: game.title,
  subtitle: 'on Tickcade',
  items: [],
});

export function optionCommand(shell: ShellContext, name: string): Command[] {
  const option = shell.game.options[name];
  const value = shell.options[name];
  if (!option || value === undefined) return [];
  const adjust = (step: number): void => {
    const next: OptionValue = at(
      option.values,
      wrap(option.values.indexOf(value) + step, option.values.length),
    );
    shell.choose({ ...shell.options, [name]: next });
  };
  const widths = [value, ...option.values].map((each) => textWidth(nameOf(option, each)));
  const valueWidth = Math.min(Math.max(...widths), shell.layout.body.width / 2);
  return [{ label: option.label, value: nameOf(option, value), valueWidth, run: () => adjust(1), adjust }];
}

/** The id of the unfinished game that a new game would replace. */
function replaceable({ store }: ShellContext): string | undefined {
  return store.unfinished.find(({ imported }) => !imported)?.id;
}

/** `names` only grows while the menu is open, so that no row vanishes under the finger. */
function setupMenu(shell: ShellContext, names: Set<string>): ActiveMenu {
  const { game, options } = shell;
  for (const name of listedOptions(game, options)) names.add(name);
  const conflict = game.conflict?.(options);
  const start: Command[] = conflict ? [] : [{ label: 'Start', run: () => shell.start(replaceable(shell)) }];
  return listMenu(
    shell,
    { title: modeLabel(game, options), subtitle: conflict, start: 'Start' },
    [...names].flatMap((name) => optionCommand(shell, name)),
    (more) => [...start, ...more, opener(shell, 'Rules', rulesMenu)],
  );
}

function chooseMode(shell: ShellContext, options: Options): void {
  shell.choose(options);
  const names = new Set(listedOptions(shell.game, options));
  if (names.size > 0) shell.menus.open(() => setupMenu(shell, names));
  else shell.start(replaceable(shell));
}

const modesMenu: MenuBuilder = (shell) => {
  const { game } = shell;
  const modes = Object.entries(game.modes).map(([mode, { label, about }]) => {
    const options = shell.choices.optionsFor(mode);
    // The mode's own line describes its preset, so it may be untrue once an option has been changed.
    const detail = changeNames(game, options, true).join(', ') || about;
    return { label, detail, run: () => chooseMode(shell, options) };
  });
  const warning = `A new game replaces ${shell.store.unfinished.length > 1 ? 'your last' : 'the'} unfinished one`;
  const subtitle = replaceable(shell) ? warning : game.title;
  return listMenu(shell, { title: 'Mode', subtitle, start: modeLabel(game, shell.options) }, modes);
};

/** A game with one mode starts at once, unless the player must first be warned that a saved game will be deleted. */
export function choosePlay(shell: ShellContext): void {
  if (Object.keys(shell.game.modes).length > 1 || replaceable(shell))
    shell.menus.open(() => modesMenu(shell));
  else chooseMode(shell, shell.options);
}
