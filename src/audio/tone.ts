/** One beep, as plain data for the host to play. */
export interface Tone {
  hz: number;
  ms: number;
  /** Glides to this pitch. */
  toHz?: number;
  /** Starts this many milliseconds from now. */
  delay?: number;
  /** Square unless given. */
  wave?: 'square' | 'triangle' | 'sawtooth' | 'sine';
  /** From 0 to 1; 1 unless given. */
  volume?: number;
  /** A phone or gamepad shakes with it. */
  vibrates?: boolean;
}

const NOTE_NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

function pitchOf(note: string): number {
  const [, name = '', octave] = /^([A-G]#?)(\d)$/.exec(note) ?? [];
  const semitone = NOTE_NAMES.indexOf(name);
  if (semitone < 0) throw new Error(`"${note}" is not a note. Write notes like C4 or F#5, and - for a rest.`);
  return Math.round(440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12));
}

/** Tones for notes such as `'C5 E5 - G5:2'`, where `-` rests and `:2` lasts two beats. */
export function tune(notes: string, beatMs: number, voice: Pick<Tone, 'wave' | 'volume'> = {}): Tone[] {
  const tones: Tone[] = [];
  let delay = 0;
  for (const word of notes.trim().split(/\s+/)) {
    const [note = '', beats = 1] = word.split(':');
    const ms = beatMs * Number(beats);
    if (note !== '-') tones.push({ ...voice, hz: pitchOf(note), ms, delay });
    delay += ms;
  }
  return tones;
}
