import type { Play } from '../engine/play.ts';
import { PALETTE } from '../graphics/color.ts';
import { MATRIX } from '../graphics/devices.ts';
import { drawBanner } from '../graphics/effects.ts';
import { Screen } from '../graphics/screen.ts';
import { drawShrunk } from '../graphics/shrink.ts';
import { paintMenu, TITLE_BAND_HEIGHT } from './menus/paint.ts';
import type { ShellContext } from './shell-context.ts';
import { heldPrompt } from './status.ts';

/** Long enough for every animation of a menu to have ended. */
const SETTLED_TICKS = 100;

/** A wide game is drawn here first, when an upright menu is open. */
let widePicture: Screen | undefined;

function drawGame(screen: Screen, shell: ShellContext, play: Play, blend: number): void {
  const { menu } = shell.menus;
  const { width, height } = play.device;
  let picture = screen;
  if (width !== screen.width) picture = widePicture ??= new Screen(width, height);
  picture.showsText = !menu || play.device === MATRIX;
  play.draw(picture, blend, shell.preferences.calm);
  picture.showsText = true;
  if (picture === screen) return;
  screen.clear(PALETTE.ink);
  drawShrunk(screen, picture, menu?.look === 'title' ? TITLE_BAND_HEIGHT - 14 : 0);
}

function drawCountdown(screen: Screen, count: number, { game }: ShellContext): void {
  screen.fillRoundedRectangle(screen.width / 2 - 24, 26, 48, 51, 10, PALETTE.ink);
  screen.drawText(String(count), screen.width / 2, 34, game.color, { size: 'huge', align: 'center' });
}

/** Draws the game, or the demo that stands in for it, and whatever the console shows over that. */
export function drawConsole(
  screen: Screen,
  shell: ShellContext,
  play: () => Play | undefined,
  blend: number,
): void {
  const { menus, countdown, phase, isHeld, preferences } = shell;
  const { menu } = menus;
  const drawsMenus = shell.device !== MATRIX;
  const isMoving = shell.play
    ? phase !== 'paused' && !countdown && !isHeld && shell.watchPace === 1
    : !preferences.calm;
  const shown = drawsMenus && (menu?.look === 'sheet' || phase === 'intro') ? undefined : play();
  if (shown) drawGame(screen, shell, shown, isMoving ? blend : 1);
  else screen.clear(drawsMenus ? PALETTE.ink : PALETTE.black);
  if (!drawsMenus) return;
  const age = preferences.calm && phase === 'intro' ? SETTLED_TICKS : menus.age;
  if (menu) paintMenu(screen, menu, menus.focus, shell.game.color, age);
  if (countdown) drawCountdown(screen, countdown.count, shell);
  if (isHeld) drawBanner(screen, heldPrompt(shell).join('\n'), 44);
}
