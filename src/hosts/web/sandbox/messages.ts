import * as v from 'valibot';
import { MAX_LOOPS, MAX_TONES, playable } from '../../../audio/sound-schema.ts';
import { MAX_RECORDED_TICKS, type Moment } from '../../../authoring/input-recording.ts';
import type { HostCommand, Preferences } from '../../../console/host-interface.ts';
import { ReportSchema, Words } from '../../../console/report-schema.ts';
import type { Progress } from '../../../engine/game.ts';
import type { Input } from '../../../engine/input.ts';
import { MAX_SEED } from '../../../engine/random.ts';
import { DEVICES } from '../../../graphics/devices.ts';
import {
  between,
  list,
  StoredOptions,
  StoredProgress,
  text,
  wholeNumber,
} from '../../../storage/formats/fields.ts';
import { REPLAY_FILE } from '../../../storage/formats/reading.ts';
import { ReplaySchema } from '../../../storage/formats/replay-file.ts';
import { LIMITS } from './limits.ts';

/** One thing for the game to do: a tick, what a page does to a shell, or a jump in time. */
export type Step =
  { type: 'tick'; input: Input } | HostCommand | { type: 'seek'; tick: number } | { type: 'restart' };

/** What the page sends. Each gets one reply, and until then the sandbox sends only signs of life. */
export interface Question {
  /** Only in the first question. */
  load?: {
    code: string;
    url: string;
    entropy: number;
    hasTools: boolean;
    progress: Progress;
    start: Moment | 'menu' | 'game';
  };
  steps: Step[];
  blend: number;
  preferences: Preferences;
  wantsState: boolean;
}

// A reply comes from a stranger's code, so every part of it has a type and a size.

// A sound that cannot be played is left out and does not stop the game, since it is probably only a mistake.
const Sounds = v.pipe(
  list(v.unknown(), MAX_TONES),
  v.transform((sounds) => playable(sounds)),
);

/** A game from a link may not ask for the other things that a console can, such as to leave the page. */
const Request = v.variant('type', [
  v.object({ type: v.literal('playTones'), tones: Sounds }),
  // Music is large, so `loops` is left out while it is the same as before.
  v.object({
    type: v.literal('keepLooping'),
    loops: v.optional(v.pipe(v.record(text(64), Sounds), v.maxEntries(MAX_LOOPS))),
  }),
  v.object({ type: v.literal('stopSound') }),
  v.object({
    type: v.literal('download'),
    replay: v.pipe(
      ReplaySchema,
      v.check(({ actions }) => actions.length <= REPLAY_FILE.maxBytes),
    ),
  }),
]);

const Tick = wholeNumber(0, MAX_RECORDED_TICKS);

export const ReplySchema = v.object({
  logs: list(Words, LIMITS.logs + 1),
  failure: v.optional(v.object({ message: Words, stack: text(LIMITS.state), near: v.optional(Words) })),
  /** Missing after a failure. */
  frame: v.optional(
    v.pipe(
      v.object({
        pixels: v.instance(Int32Array),
        report: ReportSchema,
        position: Words,
        requests: list(Request, LIMITS.requests),
      }),
      v.check(({ pixels, report }) => {
        const { width, height } = DEVICES[report.device];
        return pixels.length === width * height;
      }),
    ),
  ),
  moment: v.optional(
    v.object({
      seed: wholeNumber(0, MAX_SEED),
      options: StoredOptions,
      progress: v.optional(StoredProgress),
      from: Tick,
      entries: list(text(4000), 1000),
      tick: Tick,
      isTouched: v.boolean(),
    }),
  ),
  /** Only when it has changed. `first` is a new player's. */
  progress: v.optional(v.object({ first: StoredProgress, now: StoredProgress })),
  state: v.optional(text(LIMITS.state)),
  note: v.optional(Words),
  tickMs: list(between(0, 1e6), 1000),
  drawMs: between(0, 1e6),
});

export type Reply = v.InferOutput<typeof ReplySchema>;
