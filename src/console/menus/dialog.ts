import type { Box } from '../../graphics/box.ts';
import { isUpright } from '../../graphics/devices.ts';
import type { ShellContext } from '../shell-context.ts';
import { BUTTON_HEIGHT, dialogLines, GAP } from './layout.ts';
import { type ActiveMenu, type Command, stacked } from './menu.ts';

const EDGE = 6;
const BUTTONS_HEIGHT = 2 * BUTTON_HEIGHT + GAP;
const SIDE_BUTTONS_WIDTH = 148;

type Content = Omit<ActiveMenu, 'look' | 'items' | 'panel'> & { look: 'dialog' | 'result' };

/** A dialog stands in the middle. A result keeps to the edge that is further from the crash. */
function topOf({ layout: { device }, game, play }: ShellContext, { look }: Content, height: number): number {
  const atBottom = device.height - height - 2;
  // Under a wide game, an upright screen has room to spare.
  if (!play || play.device !== device) return atBottom;
  if (look === 'dialog') return Math.floor((device.height - height) / 2);
  const crash = game.view.crashPoint?.(play.state, play.options, device);
  return crash && crash.y > device.height / 2 ? 2 : atBottom;
}

/** A box over the game, with words and two rows of buttons. */
export function dialog(
  shell: ShellContext,
  content: Content,
  rows: readonly (readonly Command[])[],
): ActiveMenu {
  const { body, device } = shell.layout;
  // A wide result has its buttons beside its words, so that it hides less of the game.
  const isSideBySide = content.look === 'result' && !isUpright(device) && !content.notes?.length;
  const inner = body.width - 2 * GAP;
  const wordsWidth = isSideBySide ? inner - SIDE_BUTTONS_WIDTH - GAP : inner;
  const wordsHeight = dialogLines(content, wordsWidth).reduce((sum, { height }) => sum + height, 0);
  const height =
    2 * EDGE + (isSideBySide ? Math.max(wordsHeight, BUTTONS_HEIGHT) : wordsHeight + BUTTONS_HEIGHT);
  const box: Box = { ...body, y: topOf(shell, content, height), height };
  const words: Box = {
    x: box.x + GAP,
    y: box.y + 1 + (isSideBySide ? Math.floor((height - wordsHeight) / 2) : EDGE),
    width: wordsWidth,
    height: wordsHeight,
  };
  const width = isSideBySide ? SIDE_BUTTONS_WIDTH : inner;
  const y = box.y + height - EDGE - BUTTONS_HEIGHT + 1;
  const firstRow = { x: words.x + inner - width, y, width, height: BUTTON_HEIGHT };
  return { ...content, panel: { box, words }, items: stacked(rows, firstRow) };
}
