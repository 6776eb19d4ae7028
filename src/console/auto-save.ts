import { ticksFor } from '../common/arithmetic.ts';
import { isSameData } from '../common/copy.ts';
import { MAX_PLAY_LENGTH } from '../engine/action-log.ts';
import type { Progress } from '../engine/game.ts';
import type { Play } from '../engine/play.ts';
import { replayOf } from '../engine/replay.ts';
import { playersScore } from '../engine/results.ts';
import { isProgress, MAX_STATISTICS } from '../storage/formats/fields.ts';
import type { GameStore } from '../storage/game-store.ts';

const SAVE_TICKS = ticksFor(500);
/** The longest text that a stored result can hold. */
const MAX_TEXT_LENGTH = 64;

function storable(statistics: Readonly<Record<string, number>>): Record<string, number> {
  const figures = Object.entries(statistics).filter(([, value]) => Number.isFinite(value));
  return Object.fromEntries(
    figures.slice(0, MAX_STATISTICS).map(([label, value]) => [label.slice(0, MAX_TEXT_LENGTH), value]),
  );
}

/** Saves a game as it goes. Its result is saved once, in the tick in which the rules end it. */
export class AutoSave {
  private savedActions: number;
  private sinceSave = 0;
  private hasEnded = false;
  private savedProgress: Progress;

  constructor(
    private readonly play: Play,
    private readonly store: Pick<GameStore, 'saveUnfinished' | 'saveResult' | 'progress'>,
  ) {
    const { session, game, fresh } = play;
    this.savedActions = session.actionCount;
    this.savedProgress = fresh ? (session.setup.progress ?? game.firstProgress) : this.progress();
  }

  /** Call after each tick of the game. */
  tick(): void {
    const { session, game, options, speed } = this.play;
    if (session.outcome === 'playing') {
      const isDue = ++this.sinceSave >= SAVE_TICKS || game.turnBased;
      if (isDue && session.actionCount > this.savedActions) this.saveNow();
    } else if (!this.hasEnded) {
      this.hasEnded = true;
      const verdict = this.play.verdict.slice(0, MAX_TEXT_LENGTH);
      const { outcome } = session;
      const statistics = game.rules.statistics && {
        statistics: storable(game.rules.statistics(session.state)),
      };
      const result = { options, speed, score: playersScore(session).score, verdict, outcome, ...statistics };
      this.saveProgress();
      const replay = session.actionCount > MAX_PLAY_LENGTH ? undefined : replayOf(this.play);
      void this.store.saveResult(result, replay);
    }
  }

  saveNow(): void {
    const { session, fresh } = this.play;
    this.saveProgress();
    if (fresh || session.outcome !== 'playing' || session.actionCount > MAX_PLAY_LENGTH) return;
    this.savedActions = session.actionCount;
    this.sinceSave = 0;
    void this.store.saveUnfinished(replayOf(this.play));
  }

  /** A copy, as storage will give it back. */
  private progress(): Progress {
    const { game, state } = this.play;
    return game.firstProgress === undefined
      ? undefined
      : JSON.parse(JSON.stringify(game.rules.progress?.(state) ?? null));
  }

  private saveProgress(): void {
    const [before, after] = [this.savedProgress, this.progress()];
    // Progress that is too large could not be read again, so the last that fitted stays.
    if (isSameData(before, after) || !isProgress(after)) return;
    this.savedProgress = after;
    void this.store.progress.change(this.play.game.firstProgress, before, after);
  }
}
