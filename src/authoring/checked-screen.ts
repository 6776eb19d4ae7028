import { spellOut } from '../common/errors.ts';
import type { Screen } from '../graphics/screen.ts';
import { Mistake } from './mistake.ts';

/** What each method must be given. With anything else it would draw in black, or not at all, and not say why. */
const PARAMETERS: Readonly<Record<string, readonly string[]>> = {
  drawPixel: ['x', 'y', 'color'],
  drawLine: ['x1', 'y1', 'x2', 'y2', 'color'],
  drawRectangle: ['x', 'y', 'width', 'height', 'color'],
  fillRectangle: ['x', 'y', 'width', 'height', 'color'],
  fillRoundedRectangle: ['x', 'y', 'width', 'height', 'radius', 'color'],
  drawCircle: ['x', 'y', 'radius', 'color'],
  fillCircle: ['x', 'y', 'radius', 'color'],
  shade: ['x', 'y', 'width', 'height', 'color', 'opacity'],
  drawSprite: ['sprite', 'x', 'y'],
  drawText: ['text', 'x', 'y', 'color'],
  clear: ['color'],
};

function demandOn(parameter: string, value: unknown): string | undefined {
  if (parameter === 'text') return undefined;
  if (parameter === 'sprite')
    return Object(value).pixels ? undefined : 'a sprite, from sprite() or an imported picture';
  if (typeof value === 'number') return undefined;
  return parameter === 'color' ? 'a colour such as COLORS.red or 0xff0000' : 'a number';
}

/** A stand-in for a screen, which throws a `Mistake` at a call with a value of the wrong kind. */
export function checkedScreen(screen: Screen): Screen {
  const methods = Object.entries(PARAMETERS).map(([name, parameters]) => [
    name,
    (...values: unknown[]): void => {
      for (const [index, parameter] of name === 'clear' && values.length === 0 ? [] : parameters.entries()) {
        const demand = demandOn(parameter, values[index]);
        if (demand)
          throw new Mistake(
            `The ${parameter} in ${name}(${parameters.join(', ')}) must be ${demand}, and is ${spellOut(values[index])}.`,
          );
      }
      Reflect.apply(Reflect.get(screen, name), screen, values);
    },
  ]);
  return Object.setPrototypeOf(Object.fromEntries(methods), screen);
}
