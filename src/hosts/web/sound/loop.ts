import { isTone, type Recording, type Sound, type Tone } from '../../../audio/tone.ts';

/** A shorter loop would be a buzz of thousands of tones. */
const SHORTEST_MS = 50;

/** Knows how far a loop has been handed to the browser, which plays it a little later. */
export class Loop {
  readonly recording: Recording | undefined;
  /** The place in the loop, in milliseconds and counting every round, and the audio context's time for it. */
  position = 0;
  time = 0;
  private readonly tones: readonly Tone[];
  private readonly length: number;

  constructor(readonly sounds: readonly Sound[]) {
    this.recording = sounds.find((sound): sound is Recording => !isTone(sound));
    this.tones = sounds.filter(isTone);
    this.length = Math.max(SHORTEST_MS, ...this.tones.map(({ delay = 0, ms }) => delay + ms));
  }

  /**
   * Moves to a time, and returns the tones that start on the way, with delays from where it was. After a pause, that
   * includes the rest of any tone that was sounding.
   */
  moveTo(time: number, speed: number, isAfterPause = false): Tone[] {
    const { position: from, length } = this;
    this.position += (time - this.time) * 1000 * speed;
    this.time = time;
    const due: Tone[] = [];
    for (let round = Math.floor(from / length); round * length < this.position; round++) {
      for (const tone of this.tones) {
        const start = round * length + (tone.delay ?? 0);
        const missed = Math.max(0, from - start);
        if (start < this.position && (missed === 0 || (isAfterPause && missed < tone.ms)))
          due.push({ ...tone, ms: tone.ms - missed, delay: start + missed - from });
      }
    }
    return due;
  }

  /** Takes back what has not been heard by this time. */
  pause(now: number, speed: number): void {
    this.position = Math.max(0, this.position - Math.max(0, this.time - now) * 1000 * speed);
    this.time = 0;
  }
}
