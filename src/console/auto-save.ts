import { ticksFor } from '../common/arithmetic.ts';
import { MAX_PLAY_LENGTH } from '../engine/action-log.ts';
import type { Play } from '../engine/play.ts';
import { replayOf } from '../engine/replay.ts';
import { playersScore } from '../engine/results.ts';
import type { GameStore } from '../storage/game-store.ts';

const SAVE_TICKS = ticksFor(500);
/** The longest verdict that a stored result can hold. */
const MAX_VERDICT_LENGTH = 64;

/** Saves a game as it goes. Its result is saved once, in the tick in which the rules end it. */
export class AutoSave {
  private savedActions: number;
  private sinceSave = 0;
  private hasEnded = false;

  constructor(
    private readonly play: Play,
    private readonly store: Pick<GameStore, 'saveUnfinished' | 'saveResult'>,
  ) {
    this.savedActions = play.session.actionCount;
  }

  /** Call after each tick of the game. */
  tick(): void {
    const { session, game, options, speed } = this.play;
    if (session.outcome === 'playing') {
      const isDue = ++this.sinceSave >= SAVE_TICKS || game.turnBased;
      if (isDue && session.actionCount > this.savedActions) this.saveNow();
    } else if (!this.hasEnded) {
      this.hasEnded = true;
      const verdict = this.play.verdict.slice(0, MAX_VERDICT_LENGTH);
      const result = { options, speed, score: playersScore(session).score, verdict };
      const replay = session.actionCount > MAX_PLAY_LENGTH ? undefined : replayOf(this.play);
      void this.store.saveResult(result, replay);
    }
  }

  saveNow(): void {
    const { session, fresh } = this.play;
    if (fresh || session.outcome !== 'playing' || session.actionCount > MAX_PLAY_LENGTH) return;
    this.savedActions = session.actionCount;
    this.sinceSave = 0;
    void this.store.saveUnfinished(replayOf(this.play));
  }
}
