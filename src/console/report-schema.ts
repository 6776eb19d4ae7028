// What a console tells its host, as plain data. A console in the sandbox may be a stranger's code, so every part
// has a type and a size. The page's own console needs only the types.

import * as v from 'valibot';
import { BUTTONS, MAX_THUMBS, NAMED_THUMBS } from '../engine/input.ts';
import { DEVICE_IDS } from '../graphics/devices.ts';
import { between, list, text, wholeNumber } from '../storage/formats/fields.ts';

export const MAX_WORDS_LENGTH = 2000;

export const Words = text(MAX_WORDS_LENGTH);
const Count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const Figure = v.pipe(v.number(), v.finite());

const Pixels = between(0, 320);
/** Where the touchscreen draws something. */
const BoxSchema = v.object({ x: Pixels, y: Pixels, width: Pixels, height: Pixels });

const MenuItemSchema = v.object({
  label: Words,
  /** Small print under the label. */
  detail: v.optional(Words),
  /** Shown at the right: an option's value, or a score. */
  value: v.optional(Words),
  /** For an option, the width of its widest value, which stands between two arrows. */
  valueWidth: v.optional(Figure),
  isInFooter: v.optional(v.boolean()),
  box: BoxSchema,
});

const TableRowSchema = v.object({ label: Words, detail: Words, value: Words, box: BoxSchema });

/** Its bars are oldest first. */
const ChartSchema = v.object({
  bars: list(Figure, 100),
  best: Figure,
  top: Figure,
  topLabel: Words,
  firstLabel: Words,
  lastLabel: Words,
});

const MenuSchema = v.object({
  /** A `title` or a `sheet` (a full-screen menu) covers the game. A `dialog` is a box on the dimmed game, and a `result` is one that leaves the game bright. */
  look: v.picklist(['title', 'sheet', 'dialog', 'result']),
  /** That box, and the part of it that holds the words. */
  panel: v.optional(v.object({ box: BoxSchema, words: BoxSchema })),
  title: Words,
  /** A remark beside the title, or a dialog's second line. */
  subtitle: v.optional(Words),
  /** Paragraphs. */
  text: v.optional(list(Words, 20)),
  /** Lines whose columns align. */
  notes: v.optional(list(Words, 20)),
  table: v.optional(list(TableRowSchema, 20)),
  chart: v.optional(ChartSchema),
  items: list(MenuItemSchema, 20),
});

export const ThumbsSchema = v.pipe(
  v.array(
    v.union(
      [
        v.picklist(NAMED_THUMBS),
        v.object({ label: text(40), button: v.picklist(BUTTONS) }),
        v.object({ surface: text(80) }),
      ],
      "must be 'arrows', 'diagonals', 'strip', or a button such as { label: 'Fire', button: 'a' }",
    ),
    "must be a list, such as ['arrows']",
  ),
  v.maxLength(MAX_THUMBS, `must have at most ${MAX_THUMBS} controls`),
);

export const ReportSchema = v.object({
  title: text(64),
  color: wholeNumber(0, 0xffffff),
  device: v.picklist(DEVICE_IDS),
  phase: v.picklist(['intro', 'menus', 'playing', 'paused', 'over']),
  /** The same object until the menu changes. */
  menu: v.optional(MenuSchema),
  focus: wholeNumber(-1, 20),
  /** Goes up whenever another menu opens, and not when the same one changes. */
  menuNumber: Count,
  /** How many times the browser's Back has something to close before it leaves the page. */
  levels: wholeNumber(0, 5),
  /** What the game is asking the player to do, if it says. */
  question: v.optional(Words),
  status: Words,
  announcement: v.optional(Words),
  /** When this number changes, the announcement is read again even if its text is the same. */
  occasion: Count,
  keys: Words,
  thumbs: ThumbsSchema,
  /** Two players each get all of them. */
  hasThumbsForTwo: v.boolean(),
  /** How many players have keys of their own now. */
  players: wholeNumber(1, 4),
  /** The device must shrink if there is no other room for them. */
  needsThumbs: v.boolean(),
  /** A touch anywhere around the device goes to it too. */
  hasSurface: v.boolean(),
  /** Whether a hint can be asked for now; undefined in a game without hints. */
  canHint: v.optional(v.boolean()),
  /** How fast to tick, where 1 is 60 a second. */
  tickRate: between(0.5, 1),
});

/** All that a page shows around the device. */
export type Report = v.InferOutput<typeof ReportSchema>;
export type Phase = Report['phase'];
/** The touchscreen draws it, and the page repeats it as real buttons and text. */
export type Menu = v.InferOutput<typeof MenuSchema>;
export type MenuItem = v.InferOutput<typeof MenuItemSchema>;
export type TableRow = v.InferOutput<typeof TableRowSchema>;
export type Chart = v.InferOutput<typeof ChartSchema>;
