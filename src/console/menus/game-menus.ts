import { at, wrap } from '../../common/arithmetic.ts';
import { nameOf, type Options, type OptionValue } from '../../engine/options.ts';
import { FULL_SPEED, type Play } from '../../engine/play.ts';
import { replayOf } from '../../engine/replay.ts';
import { playersScore } from '../../engine/results.ts';
import { textWidth } from '../../graphics/font.ts';
import { listedOptions } from '../../storage/choices.ts';
import { changesText, modeLabel, scoreLine } from '../../storage/scores.ts';
import type { MenuBuilder, ShellContext } from '../shell-context.ts';
import { dialogButtons, sheetsOf } from './layout.ts';
import { type ActiveMenu, type Command, footer, listed, stacked } from './menu.ts';

const OPTIONS_PER_SHEET = 6;
const MODES_PER_SHEET = 4;

export function opener(shell: ShellContext, label: string, build: MenuBuilder): Command {
  return { label, run: () => shell.menus.open(() => build(shell)) };
}

export function backButton(shell: ShellContext): Command {
  return { label: 'Back', run: () => shell.menus.goBack() };
}

/** The entries on the current sheet, with a More button and a count if there are several sheets. */
export function paged<Entry>(
  shell: ShellContext,
  entries: readonly Entry[],
  perSheet: number,
): { shown: Entry[]; more: Command[]; count: string } {
  const sheets = Math.max(1, Math.ceil(entries.length / perSheet));
  const sheet = shell.menus.sheet % sheets;
  return {
    shown: entries.slice(sheet * perSheet, (sheet + 1) * perSheet),
    more: sheets > 1 ? [{ label: 'More', run: () => shell.menus.turnSheet() }] : [],
    count: sheets > 1 ? `${sheet + 1}/${sheets}` : '',
  };
}

/** A menu that is only read. Any touch off its buttons leaves it. */
export function reading(
  shell: ShellContext,
  content: Omit<ActiveMenu, 'look' | 'items'>,
  commands: Command[] = [],
): ActiveMenu {
  const items = footer([...commands, backButton(shell)]);
  return { ...content, look: 'sheet', items, back: () => shell.menus.goBack(), leavesOnTouch: true };
}

function prose(
  shell: ShellContext,
  title: string,
  remark: string,
  paragraphs: readonly string[],
): ActiveMenu {
  const { shown, more, count } = paged(shell, sheetsOf(paragraphs), 1);
  return reading(shell, { title, subtitle: `${remark} ${count}`.trim(), text: shown.flat() }, more);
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

function optionCommand(shell: ShellContext, name: string): Command[] {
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
  const valueWidth = Math.max(...[value, ...option.values].map((each) => textWidth(nameOf(option, each))));
  return [{ label: option.label, value: nameOf(option, value), valueWidth, run: () => adjust(1), adjust }];
}

/** The id of the unfinished game that a new game would replace. */
function replaceable({ store }: ShellContext): string | undefined {
  return store.unfinished.find(({ imported }) => !imported)?.id;
}

/** `names` is fixed while the menu is open, so that no row vanishes under the finger. */
function setupMenu(shell: ShellContext, names: readonly string[]): ActiveMenu {
  const { game, options } = shell;
  const conflict = game.conflict?.(options);
  const { shown, more, count } = paged(shell, names, OPTIONS_PER_SHEET);
  const start: Command[] = conflict ? [] : [{ label: 'Start', run: () => shell.start(replaceable(shell)) }];
  return {
    look: 'sheet',
    title: modeLabel(game, options),
    subtitle: conflict ?? count,
    items: [
      ...listed(
        shown.flatMap((name) => optionCommand(shell, name)),
        OPTIONS_PER_SHEET,
      ),
      ...footer([...start, ...more, opener(shell, 'Rules', rulesMenu), backButton(shell)]),
    ],
    start: 'Start',
    back: () => shell.menus.goBack(),
  };
}

function chooseMode(shell: ShellContext, options: Options): void {
  shell.choose(options);
  const names = listedOptions(shell.game, options);
  if (names.length > 0) shell.menus.open(() => setupMenu(shell, names));
  else shell.start(replaceable(shell));
}

const modesMenu: MenuBuilder = (shell) => {
  const modes = Object.entries(shell.game.modes).map(([mode, { label, about }]) => {
    const options = shell.choices.optionsFor(mode);
    // The mode's own line describes its preset, so it may be untrue once an option has been changed.
    return {
      label,
      detail: changesText(shell.game, options) || about,
      run: () => chooseMode(shell, options),
    };
  });
  const warning = `A new game replaces ${shell.store.unfinished.length > 1 ? 'your last' : 'the'} unfinished one`;
  const { shown, more } = paged(shell, modes, MODES_PER_SHEET);
  return {
    look: 'sheet',
    title: 'Mode',
    subtitle: replaceable(shell) ? warning : shell.game.title,
    items: [...listed(shown, MODES_PER_SHEET), ...footer([...more, backButton(shell)])],
    start: modeLabel(shell.game, shell.options),
    back: () => shell.menus.goBack(),
  };
};

/** A game with one mode starts at once, unless the player must first be warned that a saved game will be deleted. */
export function choosePlay(shell: ShellContext): void {
  if (Object.keys(shell.game.modes).length > 1 || replaceable(shell))
    shell.menus.open(() => modesMenu(shell));
  else chooseMode(shell, shell.options);
}

function cosmeticOptions({ game }: ShellContext): string[] {
  return Object.keys(game.options).filter((name) => game.options[name]?.cosmetic);
}

const midGameOptionsMenu: MenuBuilder = (shell) => ({
  look: 'sheet',
  title: 'Options',
  items: [
    ...listed(
      cosmeticOptions(shell).flatMap((name) => optionCommand(shell, name)),
      OPTIONS_PER_SHEET,
    ),
    ...footer([backButton(shell)]),
  ],
  back: () => shell.menus.goBack(),
});

const restartMenu: MenuBuilder = (shell) => ({
  look: 'dialog',
  title: 'Restart?',
  subtitle: 'This game will be lost',
  items: stacked(
    [[{ ...backButton(shell), label: 'Keep it' }], [{ label: 'Start again', run: () => shell.start() }]],
    dialogButtons(0),
  ),
  back: () => shell.menus.goBack(),
});

export function pauseMenu(play: Play): MenuBuilder {
  return (shell) => {
    const notes = shell.game.view.notes?.(play.state) ?? [];
    const options = cosmeticOptions(shell).length > 0 ? [opener(shell, 'Options', midGameOptionsMenu)] : [];
    const rows = [
      [
        { label: 'Resume', run: () => shell.resume() },
        play.fresh ? { label: 'Restart', run: () => shell.start() } : opener(shell, 'Restart', restartMenu),
      ],
      [opener(shell, 'Rules', rulesMenu), ...options, { label: 'Quit', run: () => shell.quit() }],
    ];
    const items = stacked(rows, dialogButtons(notes.length));
    return {
      look: 'dialog',
      title: 'Paused',
      subtitle: scoreLine(play.session, play.speed),
      notes,
      items,
      back: () => shell.resume(),
    };
  };
}

export function gameOverMenu(play: Play): MenuBuilder {
  return (shell) => {
    const { score } = playersScore(play.session);
    const best = `Best ${Math.max(score, play.best)}${play.speed < FULL_SPEED ? ` at ${play.speed}% speed` : ''}`;
    // A first score does not count as a record. Nor does any score in a game with seats, where it may be a loser's.
    const isRecord = score > play.best && play.best > 0 && !shell.game.seats;
    const remark = shell.game.view.remark?.(play.state);
    const text = [isRecord ? `${best}, a new record!` : remark ? `${remark} · ${best}` : best];
    const notes = shell.game.view.notes?.(play.state) ?? [];
    const rows = [
      [{ label: 'Play again', run: () => shell.start() }],
      [
        { label: 'Replay', run: () => shell.openReplay(replayOf(play)) },
        { label: 'Menu', run: () => shell.quit() },
      ],
    ];
    const items = shell.isGuarded ? [] : stacked(rows, dialogButtons(text.length + notes.length));
    return {
      look: 'dialog',
      title: play.verdict,
      subtitle: scoreLine(play.session, play.speed),
      text,
      notes,
      items,
      back: () => shell.quit(),
    };
  };
}
