import type { Loops, Sound } from '../audio/tone.ts';
import type { Input } from '../engine/input.ts';
import type { KeyNames } from '../engine/key-names.ts';
import type { Replay } from '../engine/replay.ts';
import type { Device } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import type { Report } from './report-schema.ts';

/** The player's settings that a console needs. */
export interface Preferences {
  /** Game speed, in percent. */
  speed: number;
  /** The player has asked for reduced motion. */
  calm: boolean;
  keys: KeyNames;
  /** The player holds the screen upright. */
  isUpright: boolean;
}

/** What a host does to a console, besides giving it input. */
export type HostCommand =
  /** `back` closes one of the report's `levels`. */
  | { type: 'pause' | 'resume' | 'back' }
  | { type: 'focus'; index: number }
  /** `x` is where a pointer pressed the item, if one did. */
  | { type: 'activate'; index: number; x?: number };

/** What a console asks of its host. */
export type HostRequest =
  | { type: 'playTones'; tones: readonly Sound[] }
  /** Comes in every tick in which anything loops, and once more when nothing does. */
  | { type: 'keepLooping'; loops: Loops }
  | { type: 'stopSound' }
  | { type: 'download'; replay: Replay }
  /** Only a host with a viewer is asked this. The replay may come straight from storage, unchecked. */
  | { type: 'watch'; replay: unknown }
  | { type: 'notice'; text: string }
  | { type: 'leave' };

/** How a host (the page, the sandbox or a test) uses a console. Everything that goes in or comes out is plain data. */
export interface GameConsole {
  readonly device: Device;
  /** False while input should wait. */
  readonly isReady: boolean;
  preferences: Preferences;
  tick(input: Input): void;
  runCommand(command: HostCommand): void;
  /** What it has asked for since the last call, in order. */
  takeRequests(): HostRequest[];
  report(): Report;
  /** The game in words, for a screen reader to look up. */
  position(): string;
  /** `blend` is how far the frame is from the tick before to the latest one. */
  draw(screen: Screen, blend: number): void;
}
