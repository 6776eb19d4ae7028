// The menus that open over a person's game: at a pause, and at the end.

import type { Button, Input } from '../../engine/input.ts';
import { FULL_SPEED, type Play } from '../../engine/play.ts';
import { replayOf } from '../../engine/replay.ts';
import { playersScore } from '../../engine/results.ts';
import { canBeBest, isBetter, scoreText } from '../../engine/scoring.ts';
import { boxContains } from '../../graphics/box.ts';
import { MATRIX } from '../../graphics/devices.ts';
import { scoreLine } from '../../storage/scores.ts';
import type { MenuBuilder, ShellContext } from '../shell-context.ts';
import { dialog } from './dialog.ts';
import { optionCommand, rulesMenu } from './game-menus.ts';
import { backButton, listMenu, opener } from './sheets.ts';
import { replaysMenu } from './statistics.ts';

/** While Play again has the focus, these keys are still the menu's. */
const MENU_KEYS: readonly Button[] = ['down', 'b', 'pause', 'hint'];

function cosmeticOptions({ game }: ShellContext): string[] {
  return Object.keys(game.options).filter((name) => game.options[name]?.cosmetic);
}

const optionsMenu: MenuBuilder = (shell) =>
  listMenu(
    shell,
    { title: 'Options' },
    cosmeticOptions(shell).flatMap((name) => optionCommand(shell, name)),
  );

const restartMenu: MenuBuilder = (shell) =>
  dialog(
    shell,
    {
      look: 'dialog',
      title: 'Restart?',
      subtitle: 'This game will be lost',
      back: () => shell.menus.goBack(),
    },
    [[{ ...backButton(shell), label: 'Keep it' }], [{ label: 'Start again', run: () => shell.start() }]],
  );

export function pauseMenu(play: Play): MenuBuilder {
  return (shell) => {
    const notes = shell.game.view.notes?.(play.state) ?? [];
    const options =
      cosmeticOptions(shell).length > 0 ? [{ ...opener(shell, 'Options', optionsMenu), share: 1.4 }] : [];
    const subtitle = scoreLine(play.session, play.speed);
    return dialog(shell, { look: 'dialog', title: 'Paused', subtitle, notes, back: () => shell.resume() }, [
      [
        { label: 'Resume', run: () => shell.resume() },
        play.fresh ? { label: 'Restart', run: () => shell.start() } : opener(shell, 'Restart', restartMenu),
      ],
      [
        { ...opener(shell, 'Rules', rulesMenu), share: 1.1 },
        ...options,
        // There is no main menu to quit to, and replays would be out of reach.
        shell.game.hasOwnMenus
          ? { ...opener(shell, 'Replays', replaysMenu), share: 1.4 }
          : { label: 'Quit', run: () => shell.quit() },
      ],
    ]);
  };
}

export function gameOverMenu(play: Play): MenuBuilder {
  return (shell) => {
    const { score } = playersScore(play.session);
    const { game } = shell;
    const isBest =
      canBeBest(game, play.session.outcome) &&
      (isBetter(game, score, play.best) || (play.best === 0 && score > 0));
    const best = `Best ${scoreText(game, isBest ? score : play.best)}${play.speed < FULL_SPEED ? ` at ${play.speed}% speed` : ''}`;
    // A first score does not count as a record. Nor does any score in a game with seats, where it may be a loser's.
    const isRecord = isBest && play.best > 0 && !game.seats;
    const hasBest = isBest || play.best > 0 || game.scoring?.best !== 'lowest';
    const remark = game.view.remark?.(play.state);
    const rows = [
      [{ label: 'Play again', run: () => shell.start() }],
      [
        { label: 'Replay', share: 1.4, run: () => shell.openReplay(replayOf(play)) },
        { label: 'Menu', run: () => shell.quit() },
      ],
    ];
    return dialog(
      shell,
      {
        look: 'result',
        title: play.verdict,
        subtitle: scoreLine(play.session, play.speed),
        text: [
          isRecord ? `${best}, a new record!` : [remark, hasBest && best].filter(Boolean).join(' · '),
        ].filter(Boolean),
        notes: shell.game.view.notes?.(play.state) ?? [],
        back: () => shell.quit(),
      },
      shell.isGuarded ? [] : rows,
    );
  };
}

/** At the game-over menu, the game's own controls play again: a touch off the menu, or a key that the menu does not need. */
export function playsAgain({ menus, device }: ShellContext, { pressed, touch }: Input): boolean {
  const panel = menus.menu?.panel?.box;
  if (touch.pressed) return device !== MATRIX && panel !== undefined && !boxContains(panel, touch);
  return menus.focus === 0 && pressed.some((button) => !MENU_KEYS.includes(button));
}
