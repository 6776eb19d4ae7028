import { marked, modeLabel } from '../../storage/scores.ts';
import type { MenuBuilder } from '../shell-context.ts';
import { choosePlay, creditsMenu, opener, rulesMenu } from './game-menus.ts';
import { stacked } from './menu.ts';
import { latestMenu, replaysMenu, unfinishedMenu } from './statistics.ts';

const BUTTONS = { x: 24, y: 94, width: 272, height: 40 };

export const mainMenu: MenuBuilder = (shell) => {
  const { game, options, store, seed, markedSpeed: speed } = shell;
  const best = shell.store.scores.bestFor({ options, speed });
  const facts = [
    Object.keys(game.modes).length > 1 && modeLabel(game, options),
    best > 0 && `Best ${marked(best, speed)}`,
    seed !== undefined && `Seed ${seed}`,
  ];
  const [latest, ...others] = store.unfinished;
  const resume = (id: string): unknown =>
    others.length > 0 ? shell.menus.open(() => unfinishedMenu(shell)) : shell.continueGame(id);
  const rows = [
    [
      ...(latest ? [{ label: 'Continue', share: 1.5, run: () => resume(latest.id) }] : []),
      { label: 'Play', run: () => choosePlay(shell) },
      { label: 'Watch', run: () => shell.watch() },
    ],
    [opener(shell, 'Rules', rulesMenu), opener(shell, 'Statistics', latestMenu)],
    [opener(shell, 'Replays', replaysMenu), opener(shell, 'Credits', creditsMenu)],
  ];
  return {
    look: 'title',
    title: game.title,
    subtitle: facts.filter(Boolean).join(' · '),
    items: stacked(rows, BUTTONS),
    back: () => shell.ask({ type: 'leave' }),
  };
};
