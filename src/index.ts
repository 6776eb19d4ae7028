export { arc, at, clamp, lerp, scatter, TICKS_PER_SECOND, ticksFor, wrap } from './core/arithmetic.ts';
export type { Action, Bot, Controller, Controls, Game, Outcome, Rules, Scene, View } from './core/game.ts';
export { defineGame } from './core/game.ts';
export { anyPress, type Button, directionOf, type Input, type Touch } from './core/input.ts';
export { amount, choice, type Mode, type Option, type OptionValues, toggle } from './core/options.ts';
export { Random } from './core/random.ts';
export { Session, type Setup, type Snapshot } from './core/session.ts';
export { type Tone, tune } from './core/tone.ts';
export { capitalized, counted } from './core/wording.ts';
export { type Device, MATRIX, TOUCHSCREEN } from './devices/devices.ts';
export { type Box, boxContains, type Point } from './graphics/box.ts';
export { type Color, mix, PALETTE } from './graphics/color.ts';
export {
  ageBursts,
  type Burst,
  drawBanner,
  drawBursts,
  drawScoreBar,
  SCORE_BAR_HEIGHT,
} from './graphics/effects.ts';
export { TEXT_SIZES, type TextSize, textWidth, wrapText } from './graphics/font.ts';
export { Screen, type SpriteStyle, type TextStyle } from './graphics/screen.ts';
export { rowsOf, type Sprite, sprite } from './graphics/sprite.ts';
export { fillSymbol, SYMBOLS, type SymbolName } from './graphics/symbols.ts';
