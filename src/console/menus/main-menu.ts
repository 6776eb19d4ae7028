import { isUpright } from '../../graphics/devices.ts';
import { marked, modeLabel } from '../../storage/scores.ts';
import type { MenuBuilder } from '../shell-context.ts';
import { choosePlay, creditsMenu, rulesMenu } from './game-menus.ts';
import { GAP } from './layout.ts';
import { stacked } from './menu.ts';
import { opener } from './sheets.ts';
import { latestMenu, replaysMenu, unfinishedMenu } from './statistics.ts';

const WIDE_BUTTONS = { x: 24, y: 94, width: 272, height: 40 };
/** Upright, the buttons end at the bottom, where a thumb reaches them. */
const LAST_UPRIGHT_BUTTONS = { x: 8, y: 278, width: 224, height: 34 };

export const mainMenu: MenuBuilder = (shell) => {
  const { game, options, store, seed, markedSpeed: speed } = shell;
  const best = shell.store.scores.bestFor({ options, speed });
  const facts = [
    Object.keys(game.modes).length > 1 && modeLabel(game, options),
    best > 0 && `Best ${marked(game, { score: best, speed })}`,
    seed !== undefined && `Seed ${seed}`,
  ];
  const [latest, ...others] = store.unfinished;
  const resume = (id: string): unknown =>
    others.length > 0 ? shell.menus.open(() => unfinishedMenu(shell)) : shell.continueGame(id);
  const continueRow = latest ? [{ label: 'Continue', share: 1.5, run: () => resume(latest.id) }] : [];
  const playRow = [
    { label: 'Play', run: () => choosePlay(shell) },
    { label: 'Watch', run: () => shell.watch() },
  ];
  const isTall = isUpright(shell.layout.device);
  const rows = [
    ...(isTall && latest ? [continueRow, playRow] : [[...continueRow, ...playRow]]),
    [
      opener(shell, 'Rules', rulesMenu),
      { ...opener(shell, 'Statistics', latestMenu), share: isTall ? 1.5 : 1 },
    ],
    [opener(shell, 'Replays', replaysMenu), opener(shell, 'Credits', creditsMenu)],
  ];
  const last = LAST_UPRIGHT_BUTTONS;
  const firstRow = isTall ? { ...last, y: last.y - (rows.length - 1) * (last.height + GAP) } : WIDE_BUTTONS;
  return {
    look: 'title',
    title: game.title,
    subtitle: facts.filter(Boolean).join(' · '),
    items: stacked(rows, firstRow),
    back: () => shell.ask({ type: 'leave' }),
  };
};
