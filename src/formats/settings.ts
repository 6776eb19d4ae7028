import * as v from 'valibot';
import { Time } from './fields.ts';
import { Version } from './reading.ts';

export const SettingsSchema = v.object({
  version: Version,
  changedAt: Time,
  muted: v.boolean(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = { version: 1, changedAt: 0, muted: false };
