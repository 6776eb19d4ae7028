export { type Instrument, song, tune, type Voice } from '../audio/notes.ts';
export type { Recording, Tone } from '../audio/tone.ts';
export { arc, at, clamp, lerp, scatter, TICKS_PER_SECOND, ticksFor, wrap } from '../common/arithmetic.ts';
export { copyOf } from '../common/copy.ts';
export { atan2, cos, sin } from '../common/trigonometry.ts';
export { capitalized, counted } from '../common/wording.ts';
export type {
  Action,
  Bot,
  Controller,
  Controls,
  Game,
  Outcome,
  Rules,
  Scene,
  Scoring,
  Seats,
  StartContext,
  Thinking,
  View,
} from '../engine/game.ts';
export {
  anyPress,
  type Button,
  directionOf,
  type Input,
  type PlayerInput,
  type Touch,
} from '../engine/input.ts';
export type { KeyNames } from '../engine/key-names.ts';
export { amount, choice, type Mode, type Option, type OptionValues, toggle } from '../engine/options.ts';
export { Random } from '../engine/random.ts';
export { timeText } from '../engine/scoring.ts';
export type { Player } from '../engine/seating.ts';
export { type Arrival, Session, type Setup, type Snapshot } from '../engine/session.ts';
export { type Box, boxContains, centerOf, type Point } from '../graphics/box.ts';
export { type Color, mix, PALETTE, TRANSPARENT } from '../graphics/color.ts';
export { type Device, isUpright, MATRIX, TOUCHSCREEN, UPRIGHT } from '../graphics/devices.ts';
export type { SpriteStyle } from '../graphics/draw-sprite.ts';
export {
  ageBursts,
  type Burst,
  drawBanner,
  drawBursts,
  drawScoreBar,
  SCORE_BAR_HEIGHT,
  shadeCircle,
} from '../graphics/effects.ts';
export {
  measureText,
  TEXT_SIZES,
  type TextSize,
  type TextStyle,
  textWidth,
  wrapText,
} from '../graphics/font.ts';
export { Picture } from '../graphics/picture.ts';
export { Screen } from '../graphics/screen.ts';
export { frameAt, rowsOf, type Sprite, sprite, spriteSheet } from '../graphics/sprite.ts';
export { fillSymbol, SYMBOLS, type SymbolName } from '../graphics/symbols.ts';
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
} from './buttons.ts';
export { follow } from './camera.ts';
export { type Circle, distance, type Hit, overlaps, type Shape, sweep } from './collision.ts';
export { COLORS } from './colors.ts';
export {
  defineBot,
  defineGame,
  type Frame,
  type Hold,
  type Playable,
  type SimpleGame,
  type SoundStyle,
  type Tick,
} from './definition.ts';
export { type Contacts, moveAndSlide, type Obstacle } from './move-and-slide.ts';
export { fillPolygon } from './polygon.ts';
export { type TileKinds, TileMap } from './tile-map.ts';
export { type Tile, tilesOf } from './tiles.ts';
export { type Easing, every, type Timer, tickTimer, timer, tween } from './timers.ts';
