import * as v from 'valibot';
import { MAX_RECORDED_TICKS, type Moment } from '../../../authoring/input-recording.ts';
import type { HostCommand, Report } from '../../../console/report.ts';
import { BUTTONS, type Input } from '../../../engine/input.ts';
import type { KeyNames } from '../../../engine/key-names.ts';
import { MAX_SEED } from '../../../engine/random.ts';
import { MATRIX, TOUCHSCREEN } from '../../../graphics/devices.ts';
import { StoredOptions, wholeNumber } from '../../../storage/formats/fields.ts';
import { REPLAY_FILE } from '../../../storage/formats/reading.ts';
import { ReplaySchema } from '../../../storage/formats/replay-file.ts';
import { LIMITS } from './limits.ts';

/** One thing for the game to do: a tick, what a page does to a shell, or a jump in time. */
export type Step =
  { type: 'tick'; input: Input } | HostCommand | { type: 'seek'; tick: number } | { type: 'restart' };

/** What the page sends. Each gets one reply, and the sandbox says nothing unasked. */
export interface Question {
  /** Only in the first question. */
  load?: { code: string; url: string; entropy: number; hasTools: boolean; start: Moment | 'menu' | 'game' };
  steps: Step[];
  blend: number;
  speed: number;
  calm: boolean;
  keys: KeyNames;
  wantsState: boolean;
}

// A reply comes from a stranger's code, so every part of it has a type and a size.

function list<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  // The length comes first, since a list may claim billions of empty places.
  return v.pipe(
    v.custom<unknown[]>((value) => Array.isArray(value) && value.length <= most),
    v.array(item),
  );
}

function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most));
}

function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

const Words = text(LIMITS.words);
const Count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const Pixels = between(-1000, 1000);
const Figure = v.pipe(v.number(), v.finite());

const Menu = v.object({
  look: v.picklist(['title', 'sheet', 'dialog']),
  title: Words,
  subtitle: v.optional(Words),
  text: v.optional(list(Words, 20)),
  notes: v.optional(list(Words, 20)),
  table: v.optional(list(v.object({ label: Words, detail: Words, value: Words }), 20)),
  chart: v.optional(v.object({ bars: list(Figure, 100), top: Figure, firstLabel: Words, lastLabel: Words })),
  items: list(
    v.object({
      label: Words,
      detail: v.optional(Words),
      value: v.optional(Words),
      box: v.object({ x: between(0, 320), y: between(0, 240), width: between(0, 320), height: Pixels }),
    }),
    20,
  ),
});

const ReportSchema: v.GenericSchema<unknown, Report> = v.object({
  title: text(64),
  color: wholeNumber(0, 0xffffff),
  device: v.picklist([TOUCHSCREEN.id, MATRIX.id]),
  phase: v.picklist(['intro', 'menus', 'playing', 'paused', 'over']),
  menu: v.optional(Menu),
  focus: wholeNumber(-1, 20),
  visit: Count,
  question: v.optional(Words),
  status: Words,
  announcement: v.optional(Words),
  occasion: Count,
  keys: Words,
  thumbs: list(
    v.union([v.picklist(['arrows', 'strip']), v.object({ label: text(40), button: v.picklist(BUTTONS) })]),
    4,
  ),
  canHint: v.optional(v.boolean()),
  tickRate: between(0.5, 1),
});

const Hertz = between(1, 20_000);
const Tone = v.object({
  hz: Hertz,
  ms: between(1, 10_000),
  toHz: v.optional(Hertz),
  delay: v.optional(between(0, 60_000)),
  wave: v.optional(v.picklist(['square', 'triangle', 'sawtooth', 'sine'])),
  volume: v.optional(between(0, 1)),
  vibrates: v.optional(v.boolean()),
});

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
        // A tone that cannot be played is left out, since that is a slip and no attack.
        tones: v.pipe(
          list(v.unknown(), LIMITS.tones),
          v.transform((tones) => tones.flatMap((tone) => (v.is(Tone, tone) ? [tone] : []))),
        ),
      }),
      v.check(({ pixels, report }) => {
        const { width, height } = report.device === MATRIX.id ? MATRIX : TOUCHSCREEN;
        return pixels.length === width * height;
      }),
    ),
  ),
  moment: v.optional(
    v.object({
      seed: wholeNumber(0, MAX_SEED),
      options: StoredOptions,
      from: Tick,
      entries: list(text(1000), 1000),
      tick: Tick,
      isTouched: v.boolean(),
    }),
  ),
  state: v.optional(text(LIMITS.state)),
  note: v.optional(Words),
  /** What is sounding must stop before the frame's tones start. */
  stopsSound: v.optional(v.boolean()),
  download: v.optional(
    v.pipe(
      ReplaySchema,
      v.check(({ actions }) => actions.length <= REPLAY_FILE.maxBytes),
    ),
  ),
  tickMs: list(between(0, 1e6), 1000),
  drawMs: between(0, 1e6),
});

export type Reply = v.InferOutput<typeof ReplySchema>;
