import { SILENCE, type Tone } from './tone.ts';

/** How notes sound. */
export type Instrument = Pick<Tone, 'wave' | 'volume' | 'attack' | 'decay' | 'sustain' | 'release'>;

/** One line of a song. */
export interface Voice extends Instrument {
  notes: string;
}

const NOTE = /^(?:-|([A-G])([#b]?)(\d))(?::(\d*\.?\d+))?$/;
/** A letter's place is its count of semitones above C. */
const SCALE = 'C D EF G A B';

/** The tones, and how long the notes last with any rests at their end. */
function readNotes(notes: string, beatMs: number, instrument: Instrument): { tones: Tone[]; length: number } {
  const tones: Tone[] = [];
  let delay = 0;
  for (const word of notes.match(/[^\s|]+/g) ?? []) {
    const [isNote, letter, sign, octave, beats = 1] = NOTE.exec(word) ?? [];
    if (!isNote)
      throw new Error(`"${word}" is not a note. Write notes like C4, F#5 or Bb3:2, and - for a rest.`);
    const ms = beatMs * Number(beats);
    if (letter) {
      const semitone = SCALE.indexOf(letter) + Number(sign === '#') - Number(sign === 'b');
      tones.push({
        ...instrument,
        hz: Math.round(440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12)),
        ms,
        delay,
      });
    }
    delay += ms;
  }
  return { tones, length: delay };
}

/** Tones for notes such as `'C5 Eb5 - G5:2'`, where `-` rests and `:2` lasts two beats. A `|` is only for the eye. */
export function tune(notes: string, beatMs: number, instrument: Instrument = {}): Tone[] {
  return readNotes(notes, beatMs, instrument).tones;
}

/** Tones for several voices that play together. A shorter voice repeats until the longest has ended. */
export function song(beatMs: number, ...voices: readonly Voice[]): Tone[] {
  const parts = voices.map(({ notes, ...instrument }) => readNotes(notes, beatMs, instrument));
  const end = Math.max(0, ...parts.map(({ length }) => length));
  const tones = parts.flatMap(({ tones: once, length }) =>
    Array.from({ length: length && Math.ceil(end / length - 1e-9) }, (_, round) =>
      once.map((tone) => ({ ...tone, delay: round * length + (tone.delay ?? 0) })),
    ).flat(),
  );
  const inTime = tones.flatMap((tone) =>
    tone.delay < end ? { ...tone, ms: Math.min(tone.ms, end - tone.delay) } : [],
  );
  // A loop lasts until its last tone ends, so this silent one keeps any rests at the end.
  return [...inTime, { ...SILENCE, delay: end }];
}
