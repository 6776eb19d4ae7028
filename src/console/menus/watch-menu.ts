import { at, wrap } from '../../common/arithmetic.ts';
import type { Play } from '../../engine/play.ts';
import type { Replay } from '../../engine/replay.ts';
import { modeLabel, scoreLine } from '../../storage/scores.ts';
import type { MenuBuilder, ShellContext } from '../shell-context.ts';
import { dialog } from './dialog.ts';
import type { ActiveMenu, Command } from './menu.ts';

const PACES = [1, 4, 16];

function following<Item>(items: readonly Item[], item: Item): Item {
  return at(items, wrap(items.indexOf(item) + 1, items.length));
}

function extras(shell: ShellContext, { options }: Play, replay: Replay | undefined): Command[] {
  if (replay) return [{ label: 'Download', share: 1.9, run: () => shell.ask({ type: 'download', replay }) }];
  const modes = Object.keys(shell.game.modes);
  const next = shell.choices.optionsFor(following(modes, options.mode));
  return modes.length > 1 ? [{ label: 'Next mode', share: 1.9, run: () => shell.watch(next) }] : [];
}

/** What a watcher sees on pausing, and at the end. Without a replay, the computer is playing. */
export function watchMenu(play: Play, replay?: Replay): MenuBuilder {
  return (shell): ActiveMenu => {
    const again = (): void => (replay ? shell.watchReplay(replay) : shell.watch(play.options));
    const speedUp = (): void => {
      shell.watchPace = following(PACES, shell.watchPace);
      shell.menus.refresh();
    };
    const rows = [
      play.finished
        ? [{ label: 'Watch again', run: again }]
        : [
            { label: 'Resume', run: () => shell.resume() },
            { label: `Speed ${shell.watchPace}×`, run: speedUp },
          ],
      [...extras(shell, play, replay), { label: 'Menu', run: () => shell.quit() }],
    ];
    return dialog(
      shell,
      {
        look: play.finished ? 'result' : 'dialog',
        title: play.finished ? play.verdict : 'Paused',
        subtitle: scoreLine(play.session),
        text: [`${replay ? 'A replay' : "The computer's game"} · ${modeLabel(shell.game, play.options)}`],
        back: () => (play.finished ? shell.quit() : shell.resume()),
      },
      rows,
    );
  };
}
