import * as v from 'valibot';
import { MAX_TONES, RecordingSchema, ToneSchema } from '../audio/sound-schema.ts';
import { spellOut } from '../common/errors.ts';
import type { Playable, Tick } from '../kit/definition.ts';
import { soundsIn } from '../kit/simple-sound.ts';
import { Mistake } from './mistake.ts';

const STRICT_TONE = v.strictObject(ToneSchema.entries);
const STRICT_RECORDING = v.strictObject(RecordingSchema.entries);
const STYLE = v.strictObject({
  channel: ToneSchema.entries.channel,
  loop: v.optional(v.boolean('must be true or false')),
  volume: ToneSchema.entries.volume,
});

function checkParts(what: string, schema: v.GenericSchema & { entries: object }, value: unknown): void {
  const issues = v.safeParse(schema, value).issues ?? [];
  const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
  if (!issue) return;
  const name = v.getDotPath(issue);
  if (!name)
    throw new Mistake(`${what} must be an object such as { volume: 0.5 }, and is ${spellOut(value)}.`);
  if (issue.expected === 'never')
    throw new Mistake(`${what} has no "${name}". It may have ${Object.keys(schema.entries).join(', ')}.`);
  if (issue.input === undefined) throw new Mistake(`${what} needs "${name}".`);
  throw new Mistake(`${what}'s ${name} ${issue.message}, and is ${spellOut(issue.input)}.`);
}

/** Music may be asked for in every tick, and need be checked only once. */
const checkedSounds = new WeakSet<object>();

function checkSound(given: Playable): void {
  if (checkedSounds.has(given as object)) return;
  const sounds = soundsIn(given, false);
  if (sounds.length > MAX_TONES)
    throw new Mistake(`This sound has ${sounds.length} tones, and the limit is ${MAX_TONES}.`);
  for (const sound of sounds) {
    if (typeof sound !== 'object' || sound === null)
      throw new Mistake(
        `${spellOut(sound)} is not a sound. Give notes such as 'C5 E5', a tone such as { hz: 440, ms: 100 }, or an imported sound.`,
      );
    checkParts(
      'file' in sound ? 'A sound' : 'A tone',
      'file' in sound ? STRICT_RECORDING : STRICT_TONE,
      sound,
    );
  }
  if (typeof given === 'object') checkedSounds.add(given);
}

/** The same tick, whose calls throw a `Mistake` when they are given something that would not work. */
export function checkedTick(tick: Tick, players: number, checkText: (text: string) => void): Tick {
  const checkedEnd =
    (end: Tick['win']): Tick['win'] =>
    (words) => {
      checkText(String(words));
      end(words);
    };
  return {
    ...tick,
    win: checkedEnd(tick.win),
    lose: checkedEnd(tick.lose),
    sound(sound, style) {
      checkSound(sound);
      if (style !== undefined) checkParts("A sound's style", STYLE, style);
      tick.sound(sound, style);
    },
    music(sound) {
      checkSound(sound);
      tick.music(sound);
    },
    stopSound(channel) {
      if (typeof channel !== 'string')
        throw new Mistake(
          `stopSound() needs the name of a channel, such as 'music', and is given ${spellOut(channel)}.`,
        );
      tick.stopSound(channel);
    },
    declareWinner(player, words) {
      if (players < 2)
        throw new Mistake(
          'declareWinner() is for a game with "players: 2" or more. With one player, call win() or lose().',
        );
      if (player !== null && !(Number.isInteger(player) && player >= 0 && player < players))
        throw new Mistake(
          `The winner must be a player from 0 to ${players - 1}, or null for a draw, and is ${spellOut(player)}.`,
        );
      checkText(String(words));
      tick.declareWinner(player, words);
    },
  };
}
