import { type Tone, tune } from '../audio/tone.ts';
import { clamp } from '../common/arithmetic.ts';
import { type Action, MAX_SCORE, type Outcome, type Rules } from '../engine/game.ts';
import type { Input } from '../engine/input.ts';
import type { Options } from '../engine/options.ts';
import type { SimpleGame } from './definition.ts';
import {
  type Channels,
  changeChannel,
  emptyChannels,
  hasChannels,
  isChannelChange,
  RANGE_WITH_CHANNELS,
  withChannels,
} from './input-channels.ts';
import type { KeyUse } from './key-use.ts';
import { PACKED_RANGE, unpackInput } from './packed-input.ts';

const BEAT_MS = 90;
const MAX_VERDICT_LENGTH = 40;

/** A simple game's own state, with what the console keeps for it. */
export interface SimpleState {
  own: { score: number };
  options: Options;
  revision: number;
  ticks: number;
  /** The latest two actions, from which presses and releases follow. */
  action: Action;
  before: Action;
  channels?: Channels;
  outcome: Outcome;
  verdict: string;
}

export type SimpleEvent = { tones: readonly Tone[] } | { words: string };

export function latestInput(game: SimpleGame, { action, before, channels }: Readonly<SimpleState>): Input {
  return withChannels(game, unpackInput(game, action, before), channels);
}

/** Rules in which each action is one tick's input. */
export function simpleRules(game: SimpleGame, keyUse: KeyUse): Rules<SimpleState, Options, SimpleEvent> {
  return {
    revision: game.revision ?? 1,
    actions: [],
    range: hasChannels(game) ? RANGE_WITH_CHANNELS : PACKED_RANGE,

    start: (options, random, { revision }) => ({
      own: game.start(random, options, { revision }),
      options,
      revision,
      ticks: 0,
      action: 0,
      before: 0,
      ...(hasChannels(game) && { channels: emptyChannels() }),
      outcome: 'playing',
      verdict: '',
    }),

    allows: () => true,

    apply(state, action, random, emit) {
      const { channels } = state;
      if (channels && isChannelChange(action)) return changeChannel(channels, action);
      if (channels) Object.assign(channels, { before: channels.now, now: [...channels.next] });
      // If `win` or `lose` is called more than once in a tick, the first call counts.
      const end = (outcome: Outcome, words: string): void => {
        if (state.outcome !== 'playing') return;
        state.outcome = outcome;
        state.verdict = String(words).slice(0, MAX_VERDICT_LENGTH);
      };
      state.before = state.action;
      state.action = action;
      const input = latestInput(game, state);
      game.update(state.own, {
        // Nobody listens to a simulation, and it needs no touch controls.
        input: emit ? keyUse.watch(input) : input,
        random,
        ticks: state.ticks++,
        options: state.options,
        revision: state.revision,
        sound: (sound) =>
          emit?.({ tones: typeof sound === 'string' ? tune(sound, BEAT_MS) : [sound].flat() }),
        say: (words) => emit?.({ words: String(words) }),
        win: (words = 'You win!') => end('won', words),
        lose: (words = 'Game over') => end('lost', words),
      });
    },

    outcome: (state) => state.outcome,
    score: (state) => clamp(Math.floor(state.own.score), -MAX_SCORE, MAX_SCORE) || 0,
  };
}
