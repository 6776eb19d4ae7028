/** One beep, as plain data for the host to play. */
export interface Tone {
  hz: number;
  ms: number;
  /** Glides to this pitch. */
  toHz?: number;
  /** Starts this many milliseconds from now. */
  delay?: number;
  /** Square unless given. For `noise`, a low `hz` rumbles and a high one hisses. */
  wave?: (typeof WAVES)[number];
  /** From 0 to 1; 1 unless given. */
  volume?: number;
  /** The milliseconds that it takes to reach its volume. */
  attack?: number;
  /** The milliseconds that it then takes to fall to `sustain`; the rest of the tone unless given. */
  decay?: number;
  /** The share of its volume that it falls to; 0.6 unless given. */
  sustain?: number;
  /** Its last milliseconds, in which it fades out. */
  release?: number;
  /** A phone or gamepad shakes with it. */
  vibrates?: boolean;
  /** It stops whatever earlier sound has the same channel. */
  channel?: string;
}

/** An imported WAV or MP3 file. */
export interface Recording extends Pick<Tone, 'delay' | 'volume' | 'channel'> {
  /** Its bytes in base64. */
  readonly file: string;
}

export type Sound = Tone | Recording;

/** What plays again and again on each channel: tones, or one recording. */
export type Loops = Readonly<Record<string, readonly Sound[]>>;

export const NO_LOOPS: Loops = {};

export const SILENCE: Tone = { hz: 440, ms: 0, volume: 0 };

/** This channel has its own volume in Settings. */
export const MUSIC_CHANNEL = 'music';

export const WAVES = ['square', 'triangle', 'sawtooth', 'sine', 'noise'] as const;

export function isTone(sound: Sound): sound is Tone {
  return !('file' in sound);
}
