import { playable } from '../../../audio/sound-schema.ts';
import { isTone, type Loops, MUSIC_CHANNEL, NO_LOOPS, type Sound } from '../../../audio/tone.ts';
import { isSameData } from '../../../common/copy.ts';
import { vibrate } from '../input/gamepads.ts';
import type { SettingsOwner } from '../settings/owner.ts';
import { runningContext } from './audio-context.ts';
import { Loop } from './loop.ts';
import { endAt, fadeOut, startRecording, startTone, type Voice } from './voices.ts';

/** More at once would be louder than the player has chosen, and a game may ask for any number. */
const MAX_VOICES = 16;
const MAX_BOOKED = 1000;
const MAX_VIBRATION_MS = 200;
/** Loops are handed to the browser this far ahead, in seconds, so that a late frame leaves no gap. */
const LOOK_AHEAD = 0.5;

/** Plays sounds. While the browser holds sound back they are dropped, so that they never pile up. */
export class Speaker {
  private outputs: Record<'effects' | 'music', GainNode> | undefined;
  private voices: Voice[] = [];
  private wanted = NO_LOOPS;
  private loops = new Map<string, Loop>();
  /** Below 1, everything is played more slowly. */
  private speed = 1;

  constructor(private readonly owner: SettingsOwner) {
    owner.watchSettings(({ muted }) => muted && this.stop());
  }

  /** Also vibrates for a tone that asks for it. */
  play(given: readonly Sound[], speed = 1): void {
    const sounds = playable(given);
    const felt = sounds.filter(isTone).find((tone) => tone.vibrates);
    if (felt && this.owner.settings.vibration) vibrate(Math.min(felt.ms, MAX_VIBRATION_MS));
    for (const channel of new Set(sounds.map((sound) => sound.channel))) if (channel) this.silence(channel);
    const context = this.audibleContext();
    this.speed = speed;
    if (context) this.book(context, sounds, context.currentTime);
  }

  /** Call in every tick in which these should play. They stop by themselves soon after the calls do. */
  keepLooping(wanted: Loops, speed: number): void {
    if (wanted !== this.wanted) this.changeLoops(wanted);
    const context = this.audibleContext();
    if (!context) return;
    this.speed = speed;
    const now = context.currentTime;
    for (const [channel, loop] of this.loops) {
      if (loop.time > now + 0.8 * LOOK_AHEAD) continue;
      const isAfterPause = loop.time <= now;
      if (isAfterPause) loop.time = now;
      const { recording, time, position } = loop;
      const tones = loop.moveTo(now + LOOK_AHEAD, speed, isAfterPause);
      if (recording && isAfterPause)
        this.voices.push(
          startRecording(
            this.outputFor(context, channel),
            { ...recording, channel },
            now,
            speed,
            position / 1000,
          ),
        );
      const voice = recording && this.voices.findLast((each) => each.channel === channel);
      if (voice) endAt(voice, loop.time);
      else
        this.book(
          context,
          tones.map((tone) => ({ ...tone, channel })),
          time,
        );
    }
  }

  /** Ends the sounds that are playing, and those that are yet to start. A loop later goes on from where it was. */
  stop(): void {
    for (const voice of this.voices.splice(0)) fadeOut(voice);
    for (const loop of this.loops.values())
      loop.pause(this.outputs?.music.context.currentTime ?? 0, this.speed);
  }

  private silence(channel: string): void {
    for (const voice of this.voices) if (voice.channel === channel) fadeOut(voice);
    this.voices = this.voices.filter((voice) => voice.channel !== channel);
  }

  private changeLoops(wanted: Loops): void {
    const before = this.loops;
    this.wanted = wanted;
    this.loops = new Map();
    for (const [channel, given] of Object.entries(wanted)) {
      const [known, sounds] = [before.get(channel), playable(given)];
      this.loops.set(channel, known && isSameData(known.sounds, sounds) ? known : new Loop(sounds));
    }
    for (const [channel, loop] of before) if (this.loops.get(channel) !== loop) this.silence(channel);
  }

  private audibleContext(): AudioContext | undefined {
    const { muted, volume } = this.owner.settings;
    return muted || volume === 0 ? undefined : runningContext();
  }

  private outputFor(context: AudioContext, channel: string | undefined): GainNode {
    const { volume, musicVolume } = this.owner.settings;
    if (!this.outputs) {
      this.outputs = { effects: new GainNode(context), music: new GainNode(context) };
      this.outputs.music.connect(this.outputs.effects).connect(context.destination);
    }
    this.outputs.effects.gain.value = volume / 100;
    this.outputs.music.gain.value = musicVolume / 100;
    return channel === MUSIC_CHANNEL ? this.outputs.music : this.outputs.effects;
  }

  /** Their delays count from `time`. */
  private book(context: AudioContext, sounds: readonly Sound[], time: number): void {
    this.voices = this.voices.filter(({ end }) => end > context.currentTime);
    for (const sound of sounds) {
      if (this.voices.length >= MAX_BOOKED) return;
      const start = time + (sound.delay ?? 0) / 1000 / this.speed;
      const end = isTone(sound) ? start + sound.ms / 1000 / this.speed : start + LOOK_AHEAD;
      const together = this.voices.filter((other) => other.start < end && start < other.end).length;
      if (together >= MAX_VOICES || sound.volume === 0) continue;
      const output = this.outputFor(context, sound.channel);
      this.voices.push(
        isTone(sound)
          ? startTone(output, sound, start, this.speed)
          : startRecording(output, sound, start, this.speed),
      );
    }
  }
}

let speaker: Speaker | undefined;

/** The visit's one speaker. Only pages that make sound import this, so the home page does not load it. */
export function speakerOf(owner: SettingsOwner): Speaker {
  speaker ??= new Speaker(owner);
  return speaker;
}
