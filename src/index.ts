export { arc, at, clamp, lerp, scatter, TICKS_PER_SECOND, ticksFor, wrap } from './core/arithmetic.ts';
export type {
  Action,
  Bot,
  Controller,
  Controls,
  Game,
  Outcome,
  Rules,
  Scene,
  Seats,
  View,
} from './core/game.ts';
export { anyPress, type Button, directionOf, type Input, type Touch } from './core/input.ts';
export type { KeyNames } from './core/key-names.ts';
export { amount, choice, type Mode, type Option, type OptionValues, toggle } from './core/options.ts';
export { Random } from './core/random.ts';
export { Session, type Setup, type Snapshot } from './core/session.ts';
export { type Tone, tune } from './core/tone.ts';
export { capitalized, counted } from './core/wording.ts';
export { type Device, MATRIX, TOUCHSCREEN } from './devices/devices.ts';
export { type Box, boxContains, centerOf, type Point } from './graphics/box.ts';
export { type Color, mix, PALETTE } from './graphics/color.ts';
export {
  ageBursts,
  type Burst,
  drawBanner,
  drawBursts,
  drawScoreBar,
  SCORE_BAR_HEIGHT,
} from './graphics/effects.ts';
export {
  measureText,
  TEXT_SIZES,
  type TextSize,
  type TextStyle,
  textWidth,
  wrapText,
} from './graphics/font.ts';
export { Screen, type SpriteStyle } from './graphics/screen.ts';
export { rowsOf, type Sprite, sprite, spriteSheet } from './graphics/sprite.ts';
export { fillSymbol, SYMBOLS, type SymbolName } from './graphics/symbols.ts';
export {
  type ButtonStyle,
  button,
  buttonGrid,
  drawButton,
  isHeld,
  isPressed,
  isReleased,
  type Target,
  type TouchButton,
} from './kit/buttons.ts';
export { type Circle, distance, type Hit, overlaps, type Shape, sweep } from './kit/collision.ts';
export { COLORS } from './kit/colors.ts';
export {
  defineBot,
  defineGame,
  type Frame,
  type Hold,
  type SimpleGame,
  type Tick,
} from './kit/definition.ts';
export { fillPolygon } from './kit/polygon.ts';
export { type Tile, tilesOf } from './kit/tiles.ts';
export { type Easing, every, type Timer, tickTimer, timer, tween } from './kit/timers.ts';
export { atan2, cos, sin } from './kit/trigonometry.ts';
