import type { Tone } from '../audio/tone.ts';
import { InputError } from '../common/errors.ts';
import { Shell } from '../console/shell.ts';
import { decodeActions } from '../engine/action-log.ts';
import type { Game } from '../engine/game.ts';
import type { Input } from '../engine/input.ts';
import { type Options, resolveOptions } from '../engine/options.ts';
import type { Play } from '../engine/play.ts';
import { type Replay, recorded } from '../engine/replay.ts';
import { Session } from '../engine/session.ts';
import type { NewResult, Result } from '../storage/scores.ts';
import { type AuthoredGame, repeats, unrepeatable } from './checked-game.ts';
import { forbidding, NOT_IN_RULES } from './forbidden.ts';
import { InputRecording, type Moment } from './input-recording.ts';

const now = performance.now.bind(performance);
/** A longer game is not played twice to see whether it repeats, since that would be felt. */
const MAX_REPEATED_ACTIONS = 10_000;

export interface DebugSetup {
  entropy: number;
  /** For the author: mistakes are looked for, and the game can be rewound. Otherwise it is only played. */
  hasTools: boolean;
  /** Runs work whose logging has been seen before. */
  quietly(work: () => void): void;
}

/** An author's game in a shell, with scores that last for the visit and a tape to rewind. */
export class DebugConsole {
  readonly shell: Shell;
  /** Something for the author to know, and a replay that the player wants, until they are taken. */
  note: string | undefined;
  download: Replay | undefined;
  stopsSound = false;
  private recording: { play: Play; tape: InputRecording } | undefined;
  /** The shell's game. Its rules are swapped for the unchecked ones while a tape plays back. */
  private readonly game: Game;
  private readonly results: Result[] = [];
  private readonly replays = new Map<string, Replay>();

  constructor(
    private readonly authored: AuthoredGame,
    private readonly setup: DebugSetup,
  ) {
    const { controller } = authored.game;
    const recordingController: Game['controller'] = {
      ...controller,
      tick: (ui, controls) => {
        const { play } = this.shell;
        if (controls === play && play.session.outcome === 'playing') this.tape?.add(controls.input);
        controller.tick(ui, controls);
      },
      pause: (ui, state) => {
        if (ui === this.shell.play?.ui) this.tape?.notePause();
        controller.pause?.(ui, state);
      },
    };
    this.game = setup.hasTools ? { ...authored.checked, controller: recordingController } : authored.game;
    this.shell = new Shell(this.game, { entropy: setup.entropy });
  }

  /** Of the game on the device, if a person is playing one. */
  get tape(): InputRecording | undefined {
    const { play } = this.shell;
    if (!play || play.watching || !this.setup.hasTools) return undefined;
    if (this.recording?.play !== play) {
      const moment = {
        seed: play.session.seed,
        options: play.options,
        entries: [],
        tick: 0,
        isTouched: false,
      };
      this.recording = { play, tape: new InputRecording(moment) };
    }
    return this.recording.tape;
  }

  /** The state as its author knows it. */
  get state(): unknown {
    return this.shell.play && this.authored.own(this.shell.play.state);
  }

  tick(input: Input): Tone[] {
    const tones = this.shell.tick(input);
    const isUnattended = this.tape?.moment.isTouched === false;
    this.serveRequests(isUnattended);
    // While the author only types, the game goes round and round in silence.
    if (isUnattended && this.shell.phase === 'over') this.shell.start();
    return isUnattended ? [] : tones;
  }

  /** Plays the game up to a moment that an earlier version of it had reached. */
  returnTo(moment: Moment): void {
    const tape = new InputRecording({ ...moment, options: this.stillValid(moment.options) });
    if (!tape.isFull) {
      this.playBack(tape, moment.tick);
      return;
    }
    this.note = 'A game of over 30 minutes is not replayed.';
    this.shell.start();
  }

  seek(tick: number): void {
    const { tape } = this;
    if (tape) this.playBack(tape, Math.max(0, Math.min(tick, tape.moment.entries.length)));
  }

  serveRequests(isUnattended = false): void {
    const { shell } = this;
    for (const request of shell.takeRequests()) {
      if (request.type === 'saveResult' && !isUnattended) this.keep(request.result, request.replay);
      else if (request.type === 'watch') shell.watchReplay(request.replay);
      else if (request.type === 'download') this.download = request.replay;
      else if (request.type === 'stopSound') this.stopsSound = true;
      const stored = request.type === 'watchStored' ? this.replays.get(request.id) : undefined;
      if (stored) shell.watchReplay(stored);
    }
  }

  private keep(result: NewResult, replay: Replay | undefined): void {
    const id = String(this.results.length);
    this.results.push({ ...result, id, endedAt: Date.now() });
    if (replay) this.replays.set(id, replay);
    this.shell.remember(this.results, this.replays.keys());
    const { session } = this.shell.play ?? {};
    if (!this.setup.hasTools || !replay || !session || session.actionCount > MAX_REPEATED_ACTIONS) return;
    this.unchecked(() => {
      if (!repeats(session, decodeActions(replay.actions))) throw unrepeatable();
    });
  }

  /** Options that the new code no longer has give way to its defaults. */
  private stillValid(options: Options): Options {
    try {
      return resolveOptions(this.game, options);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return resolveOptions(this.game);
    }
  }

  private unchecked(work: () => void): void {
    this.game.rules = this.authored.game.rules;
    try {
      this.setup.quietly(() => forbidding(NOT_IN_RULES, work));
    } finally {
      this.game.rules = this.authored.checked.rules;
    }
  }

  private playBack(tape: InputRecording, tick: number): void {
    const { seed, options } = tape.moment;
    this.unchecked(() => {
      const play = recorded(new Session(this.game, { seed, options }));
      this.note = tape.playBack(play, tick, now);
      this.recording = { play, tape };
      this.shell.begin(play);
    });
  }
}
