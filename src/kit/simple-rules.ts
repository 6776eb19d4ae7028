import { type Loops, NO_LOOPS, type Sound } from '../audio/tone.ts';
import { clamp } from '../common/arithmetic.ts';
import { copyOf } from '../common/copy.ts';
import { type Action, MAX_SCORE, type Outcome, type Rules } from '../engine/game.ts';
import type { Input } from '../engine/input.ts';
import type { Options } from '../engine/options.ts';
import type { Scored, SimpleGame } from './definition.ts';
import {
  type Channels,
  changeChannel,
  emptyChannels,
  inputFrom,
  isChannelChange,
  RANGE_WITH_CHANNELS,
} from './input-channels.ts';
import type { KeyUse } from './key-use.ts';
import { soundCalls } from './simple-sound.ts';

const MAX_VERDICT_LENGTH = 40;

/** A simple game's own state, with what the console keeps for it. */
export interface SimpleState {
  own: Scored;
  progress: object;
  options: Options;
  revision: number;
  ticks: number;
  /** The latest two actions, from which presses and releases follow. */
  action: Action;
  before: Action;
  /** Missing until one of them changes. */
  channels?: Channels;
  loops: Loops;
  outcome: Outcome;
  verdict: string;
  /** The player who has won a game for several, or null after a draw. */
  winner?: number | null;
}

export type SimpleEvent = { tones: readonly Sound[] } | { words: string };

export function latestInput(game: SimpleGame, { action, before, channels }: Readonly<SimpleState>): Input {
  return inputFrom(game, action, before, channels);
}

export function wholeScore(score: number): number {
  return clamp(Math.floor(score), -MAX_SCORE, MAX_SCORE) || 0;
}

export function playerName(player: number): string {
  return `Player ${player + 1}`;
}

/** Rules in which each action is one tick's input. */
export function simpleRules(game: SimpleGame, keyUse: KeyUse): Rules<SimpleState, Options, SimpleEvent> {
  const bestOf = game.scoring?.best === 'lowest' ? Math.min : Math.max;
  return {
    revision: game.revision ?? 1,
    actions: [],
    range: RANGE_WITH_CHANNELS,

    start(options, random, { revision, progress: stored }) {
      // A part that the author has added since is missing from what was stored.
      const progress = Object.assign(copyOf(game.progress ?? {}), stored);
      return {
        own: game.start(random, options, { revision, progress }),
        progress,
        options,
        revision,
        ticks: 0,
        action: 0,
        before: 0,
        loops: NO_LOOPS,
        outcome: 'playing',
        verdict: '',
      };
    },

    allows: () => true,

    apply(state, action, random, emit) {
      if (isChannelChange(action)) {
        state.channels ??= emptyChannels();
        return changeChannel(state.channels, action);
      }
      const { channels } = state;
      if (channels) Object.assign(channels, { before: channels.now, now: [...channels.next] });
      // If `win` or `lose` is called more than once in a tick, the first call counts.
      const end = (outcome: Outcome, words: string, winner?: number | null): void => {
        if (state.outcome !== 'playing') return;
        state.outcome = outcome;
        state.winner = winner;
        state.verdict = String(words).slice(0, MAX_VERDICT_LENGTH);
      };
      state.before = state.action;
      state.action = action;
      const input = latestInput(game, state);
      const { sound, music, stopSound } = soundCalls(state, emit && ((tones) => emit({ tones })));
      game.update(state.own, {
        // Nobody listens to a simulation, and it needs no touch controls.
        input: emit ? keyUse.watch(input) : input,
        random,
        ticks: state.ticks++,
        options: state.options,
        revision: state.revision,
        progress: state.progress,
        sound,
        music,
        stopSound,
        say: (words) => emit?.({ words: String(words) }),
        win: (words = 'You win!') => end('won', words),
        lose: (words = 'Game over') => end('lost', words),
        declareWinner: (player, words) =>
          end('won', words ?? (player === null ? 'A draw' : `${playerName(player)} wins`), player),
      });
    },

    outcome: (state) => state.outcome,
    score: ({ own }) => wholeScore(own.score ?? bestOf(...(own.scores ?? [0]))),
    progress: (state) => state.progress,
    ...(game.statistics && { statistics: ({ own }) => game.statistics?.(own) ?? {} }),
  };
}
