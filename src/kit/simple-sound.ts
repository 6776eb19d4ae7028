import { song, tune } from '../audio/notes.ts';
import { type Loops, MUSIC_CHANNEL, SILENCE, type Sound } from '../audio/tone.ts';
import { isSameData } from '../common/copy.ts';
import type { Playable, SoundStyle, Tick } from './definition.ts';

const BEAT_MS = 90;

export function soundsIn(given: Playable, isLoop: boolean): readonly Sound[] {
  if (typeof given === 'string') return isLoop ? song(BEAT_MS, { notes: given }) : tune(given, BEAT_MS);
  return [given].flat(2);
}

function styled(sounds: readonly Sound[], { channel, volume }: SoundStyle): readonly Sound[] {
  if (channel === undefined && volume === undefined) return sounds;
  return sounds.map((sound) => ({ ...sound, channel, volume: (sound.volume ?? 1) * (volume ?? 1) }));
}

/**
 * The calls of a tick that make sound. Loops are kept in the state, so that they play on after Continue or a
 * rewind. `play` is missing if nobody listens.
 */
export function soundCalls(
  state: { loops: Loops },
  play: ((sounds: readonly Sound[]) => void) | undefined,
): Pick<Tick, 'sound' | 'music' | 'stopSound'> {
  const setLoop = (channel: string, sounds: readonly Sound[] | undefined): void => {
    // Asking again for what is playing changes nothing.
    if (isSameData(state.loops[channel], sounds)) return;
    const { [channel]: _, ...others } = state.loops;
    state.loops = sounds ? { ...others, [channel]: sounds } : others;
  };
  const sound: Tick['sound'] = (given, style = {}) => {
    const { channel, loop, volume } = style;
    if (loop) return setLoop(channel ?? MUSIC_CHANNEL, styled(soundsIn(given, true), { volume }));
    if (channel !== undefined) setLoop(channel, undefined);
    play?.(styled(soundsIn(given, false), style));
  };
  return {
    sound,
    music: (given) => sound(given, { loop: true }),
    stopSound: (channel) => sound(SILENCE, { channel }),
  };
}
