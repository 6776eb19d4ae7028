import { copyOf, isSameData } from '../common/copy.ts';
import { ActionLog, decodeActions } from '../engine/action-log.ts';
import type { Game } from '../engine/game.ts';
import type { Play } from '../engine/play.ts';
import { Session, type Snapshot } from '../engine/session.ts';
import { forbidding, NOT_IN_RULES } from './forbidden.ts';
import { unrepeatable } from './state-checks.ts';

/**
 * Looks for a variable outside the state during a test, by playing the game again from its start. It does so each
 * time that the game has become twice as long, and at its end. A test may set a scene, and that is then the start.
 */
export class RepeatCheck {
  private scene: Snapshot | undefined;
  /** The state after the latest tick, once the test has been handed it. */
  private lastSeen: unknown;
  private checkedAt = 0;

  /** `game` is the same game without checks. */
  constructor(
    private readonly play: Play,
    private readonly game: Game,
    private readonly quietly: <Result>(work: () => Result) => Result,
  ) {
    play.log = new ActionLog();
  }

  /** Call before the test gets the live state. */
  noteAccess(): void {
    this.lastSeen ??= copyOf(this.play.state);
  }

  /** Runs some ticks, and throws if the game so far does not repeat. */
  around(ticks: () => void): void {
    const { play } = this;
    const { session } = play;
    if (this.lastSeen !== undefined && !isSameData(this.lastSeen, play.state)) {
      this.scene = session.snapshot();
      play.log = new ActionLog();
      this.checkedAt = 0;
    }
    ticks();
    if (this.lastSeen !== undefined) this.lastSeen = copyOf(play.state);
    const played = session.actionCount - (this.scene?.actionCount ?? 0);
    if (played === this.checkedAt || (played < 2 * this.checkedAt && session.outcome === 'playing')) return;
    this.checkedAt = played;
    // A scene is a copy, in which `===` with a constant goes otherwise. So it is compared with a second copy.
    const expected = this.scene ? this.playedAgain() : copyOf(play.state);
    if (!isSameData(expected, this.playedAgain())) throw unrepeatable();
  }

  private playedAgain(): unknown {
    const { game, scene, play } = this;
    const setup = { ...play.session.setup, script: decodeActions(String(play.log)) };
    const run = (): unknown =>
      (scene ? Session.restore(game, scene, setup) : new Session(game, setup)).run().state;
    return this.quietly(() => forbidding(NOT_IN_RULES, run));
  }
}
