import type { Tone } from '../../../audio/tone.ts';

const LOUDNESS = { square: 0.09, sawtooth: 0.13, triangle: 0.26, sine: 0.22 };
/** A tone that starts or stops at full strength clicks. */
const FADE_SECONDS = 0.006;
/** More at once would be louder than the player has chosen, and a game may ask for any number. */
const MAX_VOICES = 10;
const MAX_BOOKED = 1000;

/** Plays tones. While the browser holds sound back they are dropped, so that they never pile up. */
export class Speaker {
  private context: AudioContext | undefined;
  /** Every tone goes through this, so that all can fade out at once. */
  private output: GainNode | undefined;
  private booked: { start: number; end: number; oscillator: OscillatorNode }[] = [];

  constructor() {
    // Browsers start sound, or restart it after a phone call, only when the user acts. A touch counts when it lifts.
    for (const gesture of ['pointerdown', 'pointerup', 'keydown'])
      addEventListener(gesture, () => this.wake(), true);
  }

  play(tones: readonly Tone[], loudness: number, speed: number): void {
    const { context } = this;
    if (context?.state !== 'running') return;
    if (tones.length === 0) return;
    this.output ??= new GainNode(context);
    this.output.connect(context.destination);
    this.booked = this.booked.filter(({ end }) => end > context.currentTime);
    for (const { hz, toHz, ms, delay = 0, wave = 'square', volume = 1 } of tones) {
      const start = context.currentTime + delay / 1000 / speed;
      const end = start + ms / 1000 / speed;
      const voices = this.booked.filter((other) => other.start < end && start < other.end).length;
      if (voices >= MAX_VOICES || this.booked.length >= MAX_BOOKED) continue;
      const level = LOUDNESS[wave] * volume * loudness;
      const oscillator = new OscillatorNode(context, { type: wave, frequency: hz });
      const envelope = new GainNode(context, { gain: 0 });
      if (toHz) oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(level, start + FADE_SECONDS)
        .linearRampToValueAtTime(level * 0.6, Math.max(start, end - FADE_SECONDS))
        .linearRampToValueAtTime(0, end);
      this.booked.push({ start, end, oscillator });
      oscillator.connect(envelope).connect(this.output);
      oscillator.start(start);
      oscillator.stop(end);
    }
  }

  /** Ends the tones that are sounding, and those that are yet to start. */
  stop(): void {
    const now = this.context?.currentTime ?? 0;
    this.output?.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
    for (const { oscillator } of this.booked) oscillator.stop(now + FADE_SECONDS);
    this.output = undefined;
    this.booked = [];
  }

  private wake(): void {
    if (!this.context && navigator.userActivation?.hasBeenActive === false) return;
    this.context ??= new AudioContext();
    // If it is refused, the next gesture tries again.
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }
}
