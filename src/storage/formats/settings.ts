import * as v from 'valibot';
import { BUTTONS } from '../../engine/input.ts';
import { Speed, Time, wholeNumber } from './fields.ts';
import { Version } from './reading.ts';

/** What a key or a gamepad button can be bound to. */
export const CONTROLS = [...BUTTONS, 'settings'] as const;

export type Control = (typeof CONTROLS)[number];

const USUAL_MUSIC_VOLUME = 70;

const Key = v.pipe(v.string(), v.regex(/^(?!Pad\d|Tab$|Escape$)\w{0,32}$/));

/** Two keys by their `KeyboardEvent.code`, and a gamepad button as `Pad0` and so on. Empty is unbound. */
const Binding = v.tuple([Key, Key, v.pipe(v.string(), v.regex(/^(Pad\d{1,2})?$/))]);

export const SettingsSchema = v.object({
  version: Version,
  changedAt: Time,
  muted: v.boolean(),
  volume: wholeNumber(0, 100),
  /** A share of `volume`. Settings from before there was music lack it. */
  musicVolume: v.optional(wholeNumber(0, 100), USUAL_MUSIC_VOLUME),
  speed: Speed,
  safeColors: v.boolean(),
  ledShapes: v.boolean(),
  motion: v.picklist(['system', 'reduced', 'full']),
  vibration: v.boolean(),
  fullScreen: v.boolean(),
  /** Only those that differ from the standard ones. */
  bindings: v.record(v.picklist(CONTROLS), Binding),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  version: 1,
  changedAt: 0,
  muted: false,
  volume: 80,
  musicVolume: USUAL_MUSIC_VOLUME,
  speed: 100,
  safeColors: false,
  ledShapes: false,
  motion: 'system',
  vibration: true,
  fullScreen: false,
  bindings: {},
};

export type SettingName = Exclude<keyof Settings, 'version' | 'changedAt'>;

/** The names of the settings that differ between the two. */
export function differingSettings(one: Settings, other: Settings): SettingName[] {
  const { version: _, changedAt: __, ...values } = one;
  return (Object.keys(values) as SettingName[]).filter(
    (name) => JSON.stringify(one[name]) !== JSON.stringify(other[name]),
  );
}
