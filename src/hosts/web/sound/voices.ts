import type { Recording, Tone } from '../../../audio/tone.ts';
import { fromBase64 } from '../../../common/base64.ts';

const LOUDNESS = { square: 0.09, sawtooth: 0.13, triangle: 0.26, sine: 0.22, noise: 0.2 };
const RECORDING_LOUDNESS = 0.6;
/** A tone that starts or stops at full strength clicks. */
const FADE_MS = 6;
/** Noise of this pitch is played at the rate at which it was made. */
const NOISE_HZ = 4000;
const MAX_DECODED = 64;

/** One sound that has been started. Its times are the audio context's. */
export interface Voice {
  start: number;
  end: number;
  channel: string | undefined;
  source: AudioScheduledSourceNode;
  envelope: GainNode;
  output: AudioNode;
}

let noise: AudioBuffer | undefined;
const decoded = new Map<string, Promise<AudioBuffer | undefined>>();

function sourceFor(
  context: BaseAudioContext,
  { wave = 'square' }: Tone,
): [AudioScheduledSourceNode, pitch: AudioParam, perHz: number] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator.frequency, 1];
  }
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      new Float32Array(noise.length).map(() => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  return [source, source.playbackRate, 1 / NOISE_HZ];
}

export function startTone(output: AudioNode, tone: Tone, start: number, speed: number): Voice {
  const { hz, toHz, ms, channel, wave = 'square', volume = 1, sustain = 0.6 } = tone;
  const { attack = FADE_MS, decay = ms, release = FADE_MS } = tone;
  const timeAt = (elapsed: number): number => start + elapsed / 1000 / speed;
  const peak = Math.min(attack, ms);
  const fade = Math.max(peak, ms - release);
  const level = LOUDNESS[wave] * volume;
  const [source, pitch, perHz] = sourceFor(output.context, tone);
  pitch.value = hz * perHz;
  if (toHz) pitch.setValueAtTime(hz * perHz, start).exponentialRampToValueAtTime(toHz * perHz, timeAt(ms));
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, timeAt(peak))
    .linearRampToValueAtTime(level * sustain, timeAt(Math.min(peak + decay, fade)))
    .setValueAtTime(level * sustain, timeAt(fade))
    .linearRampToValueAtTime(0, timeAt(ms));
  source.connect(envelope).connect(output);
  source.start(start);
  source.stop(timeAt(ms));
  return { start, end: timeAt(ms), channel, source, envelope, output };
}

/** Undefined if the browser cannot read the file. */
async function decode(context: BaseAudioContext, file: string): Promise<AudioBuffer | undefined> {
  try {
    return await context.decodeAudioData(fromBase64(file).buffer);
  } catch {
    return undefined;
  }
}

/** A recording is silent until its file has been decoded. With `loopFrom`, in seconds, it repeats until it is stopped. */
export function startRecording(
  output: AudioNode,
  { file, channel, volume = 1 }: Recording,
  start: number,
  speed: number,
  loopFrom?: number,
): Voice {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { playbackRate: speed, loop: loopFrom !== undefined });
  const envelope = new GainNode(context, { gain: RECORDING_LOUDNESS * volume });
  source.connect(envelope).connect(output);
  const voice: Voice = { start, end: Infinity, channel, source, envelope, output };
  if (decoded.size >= MAX_DECODED) decoded.clear();
  if (!decoded.has(file)) decoded.set(file, decode(context, file));
  void decoded.get(file)?.then((buffer) => {
    if (!buffer) voice.end = 0;
    if (!buffer || voice.end <= context.currentTime) return;
    source.buffer = buffer;
    source.start(start, (loopFrom ?? 0) % buffer.duration);
    if (loopFrom === undefined) voice.end = Math.max(start, context.currentTime) + buffer.duration / speed;
    endAt(voice, voice.end);
  });
  return voice;
}

/** A later call may move the end again, as long as it has not come. */
export function endAt(voice: Voice, end: number): void {
  voice.end = end;
  const hasStarted = !(voice.source instanceof AudioBufferSourceNode) || voice.source.buffer !== null;
  if (hasStarted) voice.source.stop(end);
}

export function fadeOut(voice: Voice): void {
  const now = voice.source.context.currentTime;
  // The fade has a node of its own, since Firefox cannot always cancel the envelope's steps.
  const fade = new GainNode(voice.source.context);
  fade.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_MS / 1000);
  voice.envelope.disconnect();
  voice.envelope.connect(fade).connect(voice.output);
  endAt(voice, now + FADE_MS / 1000);
}
