import { spellOut } from '../common/errors.ts';
import { TEXT_SIZES } from '../graphics/font.ts';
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
  setCamera: ['x', 'y'],
  setClip: ['box'],
};

/** These may also be called with nothing. */
const MAY_BE_EMPTY = ['clear', 'setCamera', 'setClip'];

/** For each part of a style: its type, or the words that it may be. */
const STYLES: Readonly<Record<string, Readonly<Record<string, string | readonly string[]>>>> = {
  drawSprite: {
    flipX: 'any',
    flipY: 'any',
    scale: 'number',
    color: 'number',
    angle: 'number',
    pivot: 'object',
    opacity: 'number',
  },
  drawText: {
    size: Object.keys(TEXT_SIZES),
    scale: 'number',
    align: ['left', 'center', 'right'],
    width: 'number',
    shadow: 'number',
  },
};

function checkStyle(method: string, style: unknown): void {
  const parts = STYLES[method];
  if (!parts || style === undefined) return;
  const listed = (): string => Object.keys(parts).join(', ');
  if (typeof style !== 'object' || style === null)
    throw new Mistake(
      `The style in ${method}() must be an object with any of ${listed()}, and is ${spellOut(style)}.`,
    );
  for (const key of Object.keys(style)) {
    const [wanted, value] = [parts[key], Reflect.get(style, key)];
    if (!wanted) throw new Mistake(`The style in ${method}() has no "${key}". It may have ${listed()}.`);
    const isRight =
      typeof wanted === 'string' ? wanted === 'any' || typeof value === wanted : wanted.includes(value);
    if (!isRight && value !== undefined)
      throw new Mistake(
        `The ${key} in ${method}() must be ${typeof wanted === 'string' ? (wanted === 'object' ? 'a point' : 'a number') : `one of ${wanted.join(', ')}`}, and is ${spellOut(value)}.`,
      );
  }
}

function demandOn(parameter: string, value: unknown): string | undefined {
  if (parameter === 'text') return undefined;
  if (parameter === 'sprite')
    return 'pixels' in Object(value) ? undefined : 'a sprite, from sprite() or an imported picture';
  if (parameter === 'box')
    return 'width' in Object(value) ? undefined : 'a box such as { x: 0, y: 0, width: 160, height: 240 }';
  if (typeof value === 'number') return undefined;
  return parameter === 'color' ? 'a colour such as COLORS.red or 0xff0000' : 'a number';
}

function isNumber(value: unknown): boolean {
  return typeof value === 'number';
}

function checkCall(name: string, parameters: readonly string[], values: readonly unknown[]): void {
  if (values[0] === undefined && MAY_BE_EMPTY.includes(name)) return;
  for (const [index, parameter] of parameters.entries()) {
    const demand = demandOn(parameter, values[index]);
    if (demand)
      throw new Mistake(
        `The ${parameter} in ${name}(${parameters.join(', ')}) must be ${demand}, and is ${spellOut(values[index])}.`,
      );
  }
  checkStyle(name, values[parameters.length]);
}

/** A stand-in for a screen, which throws a `Mistake` at a call with a value of the wrong kind. */
export function checkedScreen(screen: Screen, checkText: (text: string) => void): Screen {
  const methods = Object.entries(PARAMETERS).map(([name, parameters]) => {
    const method = Reflect.get(screen, name).bind(screen);
    const count = parameters.length;
    const takesOnlyNumbers = parameters.every((parameter) => !/sprite|text|box/.test(parameter));
    const checked = (a: unknown, b: unknown, c: unknown, d: unknown, e: unknown, f: unknown): void => {
      // A game may draw every pixel by itself, so the usual call must pass quickly, without making a list.
      const isUsual =
        takesOnlyNumbers &&
        isNumber(a) &&
        isNumber(b) &&
        isNumber(c) &&
        (count < 4 || isNumber(d)) &&
        (count < 5 || isNumber(e)) &&
        (count < 6 || isNumber(f));
      if (!isUsual) checkCall(name, parameters, [a, b, c, d, e, f]);
      if (name === 'drawText') checkText(String(a));
      method(a, b, c, d, e, f);
    };
    return [name, checked];
  });
  return Object.setPrototypeOf(Object.fromEntries(methods), screen);
}
