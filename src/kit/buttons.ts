import { spellOut } from '../common/errors.ts';
import { BUTTONS, type Button, type PlayerInput } from '../engine/input.ts';
import type { Box } from '../graphics/box.ts';
import { type Color, mix, PALETTE } from '../graphics/color.ts';
import { fittingSize, TEXT_SIZES, type TextSize } from '../graphics/font.ts';
import type { Screen } from '../graphics/screen.ts';
import { overlaps, type Shape } from './collision.ts';

/** A labelled box on the touchscreen. */
export interface TouchButton extends Box {
  label: string;
  /** A key that works it too. */
  key?: Button;
}

/** What can be pressed: a key such as `'left'`, `'touch'` for anywhere on the screen, a shape, or a button. */
export type Target = Button | 'touch' | Shape | TouchButton;

export interface ButtonStyle {
  color?: Color;
  /** Light or dark to suit the colour, unless given. */
  textColor?: Color;
  /** The label's; as large as fits unless given. */
  size?: TextSize;
  /** Drawn sunk in. */
  down?: boolean;
}

const DEPTH = 2;

/** A button with its top left corner at (x, y). */
export function button(
  label: string,
  x: number,
  y: number,
  width: number,
  height: number,
  key?: Button,
): TouchButton {
  return { label, x, y, width, height, ...(key && { key }) };
}

/** A button for each label, row by row, that together fill `area`. */
export function buttonGrid(labels: readonly string[], columns: number, area: Box, gap = 4): TouchButton[] {
  const pitchX = (area.width + gap) / columns;
  const pitchY = (area.height + gap) / Math.ceil(labels.length / columns);
  return labels.map((label, index) => {
    const x = area.x + Math.round((index % columns) * pitchX);
    const y = area.y + Math.round(Math.floor(index / columns) * pitchY);
    return button(label, x, y, Math.floor(pitchX - gap), Math.floor(pitchY - gap));
  });
}

function isAny(
  change: 'pressed' | 'held' | 'released',
  input: PlayerInput,
  targets: readonly Target[],
): boolean {
  // Keys that a touch can replace need no control on a phone, and a copy of the list hides them from `KeyUse`.
  const isTouchable = targets.some((target) => target === 'touch' || typeof target === 'object');
  const keys = isTouchable ? [...input[change]] : input[change];
  return targets.some((target) => {
    if (target === 'touch') return input.touch[change];
    if (typeof target !== 'object') {
      if (BUTTONS.includes(target)) return keys.includes(target);
      throw new RangeError(
        `There is no key ${spellOut(target)}. The keys are up, down, left, right, a (which is Space), b, c, e, q, z, and '1' to '4'; on the matrix, green and red.`,
      );
    }
    if ('key' in target && target.key && keys.includes(target.key)) return true;
    return input.touch[change] && overlaps(target, input.touch);
  });
}

/** One of the targets went down in this very tick. */
export function isPressed(input: PlayerInput, ...targets: readonly Target[]): boolean {
  return isAny('pressed', input, targets);
}

/** One of the targets is down, for however long. */
export function isHeld(input: PlayerInput, ...targets: readonly Target[]): boolean {
  return isAny('held', input, targets);
}

/** One of the targets was let go in this very tick. */
export function isReleased(input: PlayerInput, ...targets: readonly Target[]): boolean {
  return isAny('released', input, targets);
}

function isLight(color: Color): boolean {
  return 3 * (color >> 16) + 6 * ((color >> 8) & 0xff) + (color & 0xff) > 1100;
}

/** Draws a button and its label. */
export function drawButton(screen: Screen, button: TouchButton, style: ButtonStyle = {}): void {
  const { label, x, y, width, height } = button;
  const {
    color = PALETTE.slate,
    textColor = isLight(color) ? PALETTE.ink : PALETTE.paper,
    down,
    size = fittingSize(label, width - 4, 'normal'),
    ...rest
  } = style;
  const [unknown] = Object.keys(rest);
  if (unknown)
    throw new RangeError(
      `A button's style has no ${spellOut(unknown)}. It may have color, textColor, down and size.`,
    );
  const top = down ? y + DEPTH : y;
  screen.fillRoundedRectangle(x, y + DEPTH, width, height - DEPTH, 5, mix(color, PALETTE.black, 0.45));
  screen.fillRoundedRectangle(x, top, width, height - DEPTH, 5, color);
  const textTop = top + (height - DEPTH - 7 * TEXT_SIZES[size].scale) / 2;
  screen.drawText(label, x + width / 2, textTop, textColor, { size, align: 'center' });
}
