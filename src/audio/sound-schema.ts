import * as v from 'valibot';
import { type Sound, WAVES } from './tone.ts';

export const MAX_SOUND_FILE_BYTES = 16_000_000;
/** In one call, or in one loop. */
export const MAX_TONES = 5000;
export const MAX_LOOPS = 8;

function from(min: number, max: number): v.GenericSchema<number> {
  const demand = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(demand), v.minValue(min, demand), v.maxValue(max, demand));
}

const Hertz = from(1, 20_000);
const Milliseconds = from(0, 60_000);
const Share = from(0, 1);

const SHARED = {
  delay: v.optional(from(0, 600_000)),
  volume: v.optional(Share),
  channel: v.optional(v.pipe(v.string('must be a name in quotes'), v.maxLength(64, 'must be a short name'))),
};

export const ToneSchema = v.object({
  hz: Hertz,
  ms: Milliseconds,
  toHz: v.optional(Hertz),
  wave: v.optional(v.picklist(WAVES, `must be one of ${WAVES.join(', ')}`)),
  attack: v.optional(Milliseconds),
  decay: v.optional(Milliseconds),
  sustain: v.optional(Share),
  release: v.optional(Milliseconds),
  vibrates: v.optional(v.boolean('must be true or false')),
  ...SHARED,
});

export const RecordingSchema = v.object({
  file: v.pipe(v.string(), v.maxLength(Math.ceil(MAX_SOUND_FILE_BYTES / 3) * 4)),
  ...SHARED,
});

/** The sounds that can be played. The others are left out, so that one bad tone never stops a game. */
export function playable(sounds: readonly unknown[]): Sound[] {
  return sounds
    .slice(0, MAX_TONES)
    .filter((sound): sound is Sound => v.is('file' in Object(sound) ? RecordingSchema : ToneSchema, sound));
}
