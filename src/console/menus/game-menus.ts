import { at, wrap } from '../../common/arithmetic.ts';
import { nameOf, type Options, type OptionValue } from '../../engine/options.ts';
import { FULL_SPEED, type Play, playersScore } from '../../engine/play.ts';
import { replayOf } from '../../engine/replay.ts';
import { textWidth } from '../../graphics/font.ts';
import { listedOptions } from '../../storage/choices.ts';
import { changesText, modeLabel, scoreLine } from '../../storage/scores.ts';
import type { Shell } from '../shell.ts';
import { dialogButtons, sheetsOf } from './layout.ts';
import { type ActiveMenu, type Command, footer, listed, stacked } from './menu.ts';

/** Builds a page from the shell as it is now. */
export type MenuBuilder = (shell: Shell) => ActiveMenu;

const OPTIONS_PER_SHEET = 6;
const MODES_PER_SHEET = 4;

export function opener(shell: Shell, label: string, page: MenuBuilder): Command {
  return { label, run: () => shell.open(page) };
}

export function backButton(shell: Shell): Command {
  return { label: 'Back', run: () => shell.goBack() };
}

/** The entries on the current sheet, with a More button and a count if there are several sheets. */
export function paged<Entry>(
  shell: Shell,
  entries: readonly Entry[],
  perSheet: number,
): { shown: Entry[]; more: Command[]; count: string } {
  const sheets = Math.max(1, Math.ceil(entries.length / perSheet));
  const sheet = shell.sheet % sheets;
  return {
    shown: entries.slice(sheet * perSheet, (sheet + 1) * perSheet),
    more: sheets > 1 ? [{ label: 'More', run: () => shell.turnSheet() }] : [],
    count: sheets > 1 ? `${sheet + 1}/${sheets}` : '',
  };
}

/** A page that is only read. Any touch off its buttons leaves it. */
export function reading(
  shell: Shell,
  content: Omit<ActiveMenu, 'look' | 'items'>,
  commands: Command[] = [],
): ActiveMenu {
  const items = footer([...commands, backButton(shell)]);
  return { ...content, look: 'sheet', items, back: () => shell.goBack(), leavesOnTouch: true };
}

function prose(shell: Shell, title: string, remark: string, paragraphs: readonly string[]): ActiveMenu {
  const { shown, more, count } = paged(shell, sheetsOf(paragraphs), 1);
  return reading(shell, { title, subtitle: `${remark} ${count}`.trim(), text: shown.flat() }, more);
}

export const rulesMenu: MenuBuilder = (shell) =>
  prose(shell, 'Rules', modeLabel(shell.game, shell.options), shell.game.help(shell.options, shell.keys));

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

function optionCommand(shell: Shell, name: string): Command[] {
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

const setupMenu: MenuBuilder = (shell) => {
  const { game, options } = shell;
  const conflict = game.conflict?.(options);
  const { shown, more, count } = paged(shell, shell.listedOptions, OPTIONS_PER_SHEET);
  const start: Command[] = conflict ? [] : [{ label: 'Start', run: () => shell.start(shell.replaceable) }];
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
    back: () => shell.goBack(),
  };
};

function chooseMode(shell: Shell, options: Options): void {
  shell.choose(options);
  shell.listedOptions = listedOptions(shell.game, options);
  if (shell.listedOptions.length > 0) shell.open(setupMenu);
  else shell.start(shell.replaceable);
}

const modesMenu: MenuBuilder = (shell) => {
  const modes = Object.entries(shell.game.modes).map(([mode, { label, about }]) => {
    const options = shell.optionsFor(mode);
    // The mode's own line describes its preset, so it may be untrue once an option has been changed.
    return {
      label,
      detail: changesText(shell.game, options) || about,
      run: () => chooseMode(shell, options),
    };
  });
  const warning = `A new game replaces ${shell.unfinished.length > 1 ? 'your last' : 'the'} unfinished one`;
  const { shown, more } = paged(shell, modes, MODES_PER_SHEET);
  return {
    look: 'sheet',
    title: 'Mode',
    subtitle: shell.replaceable ? warning : shell.game.title,
    items: [...listed(shown, MODES_PER_SHEET), ...footer([...more, backButton(shell)])],
    start: modeLabel(shell.game, shell.options),
    back: () => shell.goBack(),
  };
};

/** A game with one mode goes straight on, unless the player must first be told that a saved game will go. */
export function choosePlay(shell: Shell): void {
  if (Object.keys(shell.game.modes).length > 1 || shell.replaceable) shell.open(modesMenu);
  else chooseMode(shell, shell.options);
}

function cosmeticOptions({ game }: Shell): string[] {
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
  back: () => shell.goBack(),
});

const restartMenu: MenuBuilder = (shell) => ({
  look: 'dialog',
  title: 'Restart?',
  subtitle: 'This game will be lost',
  items: stacked(
    [[{ ...backButton(shell), label: 'Keep it' }], [{ label: 'Start again', run: () => shell.start() }]],
    dialogButtons(0),
  ),
  back: () => shell.goBack(),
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
    // A first score is no record, and neither is a loser's where somebody wins.
    const isRecord = score > play.best && play.best > 0 && !shell.game.seats;
    const remark = shell.game.view.remark?.(play.state);
    const text = [isRecord ? `${best}, a new record!` : remark ? `${remark} · ${best}` : best];
    const notes = shell.game.view.notes?.(play.state) ?? [];
    const rows = [
      [{ label: 'Play again', run: () => shell.start() }],
      [
        { label: 'Replay', run: () => shell.ask({ type: 'watch', replay: replayOf(play) }) },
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
