import { at, type Controls, type Scene } from 'tickcade';
import type { Hint } from './bots/hint.ts';
import type { Move } from './moves.ts';
import type { LudoOptions } from './options.ts';
import { PACES } from './pace.ts';
import { choices, type LudoEvent, type LudoState, type PlayedMove } from './rules.ts';
import type { Lineup } from './setup.ts';
import { pathOf } from './track.ts';
import type { Phase } from './transitions.ts';

export const LOG_LENGTH = 8;

export interface LogEntry {
  seat: number;
  die: number;
  move: PlayedMove | null;
  /** The roll was to see who begins. */
  opening: boolean;
  /** If it was the last of those opening rolls: the seat that begins, or a tie. */
  rollOff: number | 'tied' | null;
  /** If the move filled the seat's lane, its place from 0. */
  place: number | null;
}

/** The rules settle a whole roll at once. This is the game as shown, which catches up by animation. */
export interface LudoUi {
  phase: Phase;
  /** Ticks in this phase, and how many of them are animation. */
  age: number;
  duration: number;
  pace: LudoOptions['pace'];
  lineup: Lineup;
  tokens: number[][];
  seat: number;
  /** The roll on show, or 0. */
  die: number;
  triesLeft: number | null;
  opening: boolean;
  /** The seat on show is not played by someone at the controls. */
  automatic: boolean;
  /** The token that a confirming press would move, or -1. */
  offered: number;
  /** The advice that was asked for on the choice at hand. */
  hint: Hint | null;
  /** Ticks since a hint was last asked for. */
  sinceHint: number;
  /** How many more ticks to show the message that there is no choice to give a hint on. */
  noHintTicks: number;
  /** A move that the rules have made, and that is yet to be shown in full. */
  move: PlayedMove | null;
  /** Latest first. */
  log: LogEntry[];
  /** What has happened since a person was last asked to act, oldest first. */
  news: LogEntry[];
  /** Ticks since the die was last seen rolling. */
  sinceRoll: number;
  /** The latest roll to end was hurried. */
  hurried: boolean;
  /** Ticks since the turn came to this seat. */
  sinceTurn: number;
}

export type LudoControls = Controls<LudoState, LudoOptions, LudoEvent>;
export type LudoScene = Scene<LudoState, LudoOptions, LudoUi>;

export function isSettingUp({ phase }: Readonly<LudoUi>): boolean {
  return phase === 'setupPeople' || phase === 'setupComputers' || phase === 'setupLevel';
}

/** At the instant pace, the computers' turns are not shown at all. */
export function isSkipping({ pace, automatic }: Readonly<LudoUi>): boolean {
  return pace === 'instant' && automatic;
}

export function waitsForRoll({ phase, automatic }: Readonly<LudoUi>): boolean {
  return phase === 'waitForRoll' && !automatic;
}

export function offeredMove(state: Readonly<LudoState>, ui: Readonly<LudoUi>): Move | undefined {
  return ui.phase === 'waitForChoice' ? choices(state).find(({ token }) => token === ui.offered) : undefined;
}

/** How far the die's animation has come, from 0 to 1. */
export function dieProgress(ui: Readonly<LudoUi>): number {
  const ticks = PACES[ui.pace].die;
  return ui.phase === 'rollDie' && ui.age < ticks ? ui.age / ticks : 1;
}

export interface Walk {
  move: PlayedMove;
  /** The token is `part` of the way from one position to the next. */
  from: number;
  to: number;
  part: number;
  /** Ticks since it arrived; negative on the way. */
  sinceArrival: number;
}

/** Where the moving token is. `blend` adds a part of a tick. */
export function walkOf(ui: Readonly<LudoUi>, blend = 0): Walk | undefined {
  const { move } = ui;
  if (ui.phase !== 'moveToken' || !move) return undefined;
  const path = pathOf(ui.seat, move.from, move.to);
  const last = path.length - 1;
  const ticks = PACES[ui.pace].square;
  const squares = ticks === 0 ? last : Math.min(last, (ui.age + blend) / ticks);
  const step = Math.min(last - 1, Math.floor(squares));
  const sinceArrival = ui.age - last * ticks;
  return { move, from: at(path, step), to: at(path, step + 1), part: squares - step, sinceArrival };
}
