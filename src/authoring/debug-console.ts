import { InputError } from '../common/errors.ts';
import type { HostRequest } from '../console/host-interface.ts';
import { Shell } from '../console/shell.ts';
import { decodeActions } from '../engine/action-log.ts';
import type { Game, Progress } from '../engine/game.ts';
import type { Input } from '../engine/input.ts';
import { type Options, resolveOptions } from '../engine/options.ts';
import type { Play } from '../engine/play.ts';
import { type Replay, recorded } from '../engine/replay.ts';
import { Session } from '../engine/session.ts';
import { GameStore } from '../storage/game-store.ts';
import { MemoryDatabase } from '../storage/memory-database.ts';
import { RecordStore } from '../storage/record-store.ts';
import type { NewResult } from '../storage/scores.ts';
import type { AuthoredGame } from './checked-game.ts';
import { forbidding, NOT_IN_RULES } from './forbidden.ts';
import { InputRecording, type Moment } from './input-recording.ts';
import { repeats, unrepeatable } from './state-checks.ts';

const now = performance.now.bind(performance);
/** A game whose ticks took longer is not played twice to see whether it repeats, because the author would notice the delay. */
const MAX_REPEATED_MS = 1500;

export interface DebugSetup {
  entropy: number;
  /** What the game remembers from before this console. */
  progress?: Progress;
  /** For the author: mistakes are looked for, and the game can be rewound. Otherwise it is only played. */
  hasTools: boolean;
  /** Runs work without showing its log lines, which the author has already seen. */
  quietly(work: () => void): void;
}

/** While an author works, a game is rewound and not continued, so none is kept unfinished. */
class AuthorsStore extends GameStore {
  constructor(
    records: RecordStore,
    game: Game,
    private readonly accepts: (replay: Replay | undefined) => boolean,
  ) {
    super(records, game);
  }

  override async saveUnfinished(): Promise<void> {}

  override saveResult(result: NewResult, replay: Replay | undefined): Promise<void> {
    return this.accepts(replay) ? super.saveResult(result, replay) : Promise.resolve();
  }
}

/** An author's game in a shell, with scores that last for the visit and a recording of its input to rewind. */
export class DebugConsole {
  readonly shell: Shell;
  /** A message for the author. Whoever shows it clears it. */
  note: string | undefined;
  private meanTickMs = 0;
  private latest: { play: Play; recording: InputRecording } | undefined;
  /** The shell's game. Its rules are swapped for the unchecked ones while a recording plays back. */
  private readonly game: Game;

  constructor(
    private readonly authored: AuthoredGame,
    private readonly setup: DebugSetup,
  ) {
    const { controller } = authored.game;
    const recordingController: Game['controller'] = {
      ...controller,
      tick: (ui, controls) => {
        const { play } = this.shell;
        if (controls === play && play.session.outcome === 'playing') this.recording?.add(play);
        controller.tick(ui, controls);
      },
      pause: (ui, state) => {
        if (ui === this.shell.play?.ui) this.recording?.notePause();
        controller.pause?.(ui, state);
      },
    };
    this.game = setup.hasTools ? { ...authored.checked, controller: recordingController } : authored.game;
    const records = new RecordStore(new MemoryDatabase());
    const store = setup.hasTools
      ? new AuthorsStore(records, this.game, (replay) => this.checkResult(replay))
      : new GameStore(records, this.game);
    if (setup.progress !== undefined)
      void store.progress.change(this.game.firstProgress ?? null, undefined, setup.progress);
    this.shell = new Shell(store, { entropy: setup.entropy });
  }

  /** The recorded input of the current game, if a person is playing one. */
  get recording(): InputRecording | undefined {
    const { play } = this.shell;
    if (!play || play.watching || !this.setup.hasTools) return undefined;
    if (this.latest?.play !== play) {
      const moment = {
        seed: play.session.seed ?? 0,
        options: play.options,
        progress: play.session.setup.progress,
        entries: [],
        tick: 0,
        isTouched: false,
      };
      this.latest = { play, recording: new InputRecording(moment) };
    }
    return this.latest.recording;
  }

  /** The author's own state, without what the console adds to it. */
  get state(): unknown {
    return this.shell.play && this.authored.own(this.shell.play.state);
  }

  tick(input: Input): void {
    const start = now();
    this.shell.tick(input);
    this.meanTickMs += (now() - start - this.meanTickMs) / 16;
    if (this.isUnattended && this.shell.phase === 'over') this.shell.start();
  }

  takeRequests(): HostRequest[] {
    const { isUnattended } = this;
    return this.shell
      .takeRequests()
      .filter(({ type }) => !(isUnattended && (type === 'playTones' || type === 'keepLooping')));
  }

  /** Plays the game up to a moment that an earlier version of it had reached. */
  returnTo(moment: Moment): void {
    const recording = new InputRecording({ ...moment, options: this.stillValid(moment.options) });
    if (!recording.isFull) {
      this.playBack(recording, moment.tick);
      return;
    }
    this.note = 'A game of over 30 minutes is not replayed.';
    this.shell.start();
  }

  seek(tick: number): void {
    const { recording } = this;
    if (recording) this.playBack(recording, Math.max(0, Math.min(tick, recording.moment.entries.length)));
  }

  /**
   * The author has not given the game any input. Until they do, it is silent, restarts when it ends, and saves
   * no score.
   */
  private get isUnattended(): boolean {
    return this.recording?.moment.isTouched === false;
  }

  /** Whether a finished game counts. Throws if its actions give another game the second time. */
  private checkResult(replay: Replay | undefined): boolean {
    if (this.isUnattended) return false;
    const { session } = this.shell.play ?? {};
    if (!replay || !session || session.actionCount * this.meanTickMs > MAX_REPEATED_MS) return true;
    this.unchecked(() => {
      if (!repeats(session, decodeActions(replay.actions))) throw unrepeatable();
    });
    return true;
  }

  /** If the new code refuses these options, all of them go back to its defaults. */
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

  private playBack(recording: InputRecording, tick: number): void {
    const { seed, options, progress } = recording.moment;
    this.unchecked(() => {
      const play = recorded(new Session(this.game, { seed, options, progress }));
      this.note = recording.playBack(play, tick, now);
      this.latest = { play, recording };
      this.shell.begin(play);
    });
  }
}
