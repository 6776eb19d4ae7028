import * as v from 'valibot';
import { spellOut } from '../common/errors.ts';
import { ThumbsSchema } from '../console/report-schema.ts';
import { DEVICE_IDS } from '../graphics/devices.ts';
import type { Definition } from '../kit/definition.ts';
import { MAX_FINGERS, MAX_PLAYERS } from '../kit/input-channels.ts';
import { isProgress } from '../storage/formats/fields.ts';
import { Mistake } from './mistake.ts';

export const MAX_TITLE_LENGTH = 26;

const Text = v.string('must be text in quotes');
const Flag = v.boolean('must be true or false');
const Code = v.function('must be a function');
const Title = v.pipe(
  Text,
  v.regex(/\S/, 'must not be empty'),
  v.maxLength(MAX_TITLE_LENGTH, `must fit the screen: ${MAX_TITLE_LENGTH} characters at most`),
);
const Id = v.pipe(Text, v.regex(/^[\p{L}\p{N}_-]{1,64}$/u, 'must be up to 64 letters, digits and hyphens'));
const Color = v.number('must be a colour such as 0xff8800 or COLORS.orange');
const Revision = v.pipe(
  v.number('must be a number'),
  v.integer('must be whole'),
  v.minValue(1, 'must be 1 or more'),
);
const Options = v.record(
  Text,
  v.object({ label: Text, values: v.array(v.unknown()) }, 'must be made with choice(), amount() or toggle()'),
);
const Modes = v.record(Text, v.object({ label: Text, about: Text }, 'must have a label and an about'));
const Bots = v.record(Text, Code);

function countUpTo(most: number): v.GenericSchema {
  return v.picklist(
    Array.from({ length: most }, (_, index) => index + 1),
    `must be a whole number from 1 to ${most}`,
  );
}

const SimpleSchema = v.strictObject({
  title: Title,
  start: Code,
  update: Code,
  draw: Code,
  ...v.partial(
    v.object({
      device: v.picklist(DEVICE_IDS, "must be 'touchscreen', 'upright' or 'matrix'"),
      players: countUpTo(MAX_PLAYERS),
      people: Code,
      fingers: countUpTo(MAX_FINGERS),
      hover: Flag,
      progress: v.custom(
        (value) => isProgress(value) && v.is(v.record(Text, v.unknown()), value) && !Array.isArray(value),
        'must be an object that holds only numbers, text, true, false, null, lists and objects',
      ),
      scoring: v.strictObject(
        {
          best: v.optional(v.picklist(['highest', 'lowest'], "must be 'highest' or 'lowest'")),
          isTime: v.optional(Flag),
        },
        "must be an object such as { best: 'lowest', isTime: true }",
      ),
      statistics: Code,
      ownMenus: Flag,
      help: Text,
      credits: Text,
      keys: Text,
      color: Color,
      options: Options,
      modes: Modes,
      buttons: Code,
      thumbs: ThumbsSchema,
      describe: Code,
      turnBased: Flag,
      bots: Bots,
      id: Id,
      revision: Revision,
    }),
  ).entries,
});

const FullSchema = v.object({
  id: Id,
  title: Title,
  color: Color,
  credits: v.array(Text, 'must be a list of paragraphs'),
  options: Options,
  modes: v.intersect([Modes, v.object({ original: v.unknown() })]),
  help: Code,
  keys: Code,
  rules: v.object({
    revision: Revision,
    actions: v.array(Text),
    start: Code,
    allows: Code,
    apply: Code,
    outcome: Code,
    score: Code,
  }),
  controller: v.object({ start: Code, tick: Code, finished: Code }),
  view: v.object({ draw: Code, describe: Code, status: Code }),
  bots: Bots,
});

/** Says what is wrong with a file's default export, since an author may not be using a type checker. */
export function checkDefinition(exported: unknown): Definition {
  if (typeof exported !== 'object' || exported === null)
    throw new Mistake(
      'The file has no game. It should end with: export default defineGame({ ... })',
      'defineGame',
    );
  const [issue] =
    v
      .safeParse('rules' in exported ? FullSchema : SimpleSchema, exported)
      .issues?.toSorted((a, b) => Number(b.expected === 'never') - Number(a.expected === 'never')) ?? [];
  if (!issue) return exported as Definition;
  const name = v.getDotPath(issue) ?? '';
  const near = name.split('.').at(-1);
  if (issue.expected === 'never')
    throw new Mistake(`A game has no part called "${name}". Is it misspelt?`, near);
  if (issue.input === undefined) throw new Mistake(`The game's "${name}" is missing.`, 'defineGame');
  const demand = issue.message.startsWith('must') ? issue.message : `must be ${issue.expected}`;
  throw new Mistake(
    `The game's "${name}" ${demand}.${typeof issue.input === 'number' ? '' : ` It is ${spellOut(issue.input)}.`}`,
    near,
  );
}
