// What the browser's Back does. It closes the top menu; or it pauses a game, since a swipe near the phone's edge may
// not have been meant; or it quits to the main menu. After that it leaves the page.

import type { ShellContext } from './shell-context.ts';

function isUnderWay({ phase, play }: ShellContext): boolean {
  return phase === 'playing' && play?.fresh === false;
}

/** How many times `closeLevel` has something to close. */
export function levelsOf(shell: ShellContext): number {
  const innerMenus = Math.max(0, shell.menus.depth - 1);
  return (
    innerMenus +
    Number(isUnderWay(shell)) +
    Number(shell.play !== undefined && !shell.hasSkippedMenu && !shell.game.hasOwnMenus)
  );
}

export function closeLevel(shell: ShellContext): void {
  if (shell.menus.depth > 1) shell.menus.goBack();
  else if (isUnderWay(shell)) shell.pause();
  else if (shell.play) shell.quit();
}
