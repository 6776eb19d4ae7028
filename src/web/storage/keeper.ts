import type { Game } from '../../core/game.ts';
import type { Replay } from '../../core/replay.ts';
import type { ChoicesRecord, ResultRecord, SavedRecord } from '../../formats/records.ts';
import type { Choices } from '../../shell/choices.ts';
import type { Result } from '../../shell/scores.ts';
import { type History, KEYS, type Library, newId } from './library.ts';

/** Keeps what happens in one game, in one tab. */
export class Keeper {
  /** This tab's own slot for a game in progress. */
  private readonly slot = newId();

  private constructor(
    private readonly library: Library,
    private readonly game: Game,
    public history: History,
    readonly choices: Choices | undefined,
    /** The unfinished game on offer. This tab's first save takes its place. */
    public offered: SavedRecord | undefined,
  ) {}

  static async open(library: Library, game: Game): Promise<Keeper> {
    const [history, choices, [saved]] = await Promise.all([
      library.history(game),
      library.choices(game),
      library.saved(game),
    ]);
    return new Keeper(library, game, history, choices, saved);
  }

  async reload(): Promise<void> {
    this.history = await this.library.history(this.game);
  }

  saveChoices({ mode, changes }: Choices): Promise<boolean> {
    const record: ChoicesRecord = { version: 1, game: this.game.id, changedAt: Date.now(), mode, changes };
    return this.library.write(new Map([[KEYS.choices(this.game.id), record]]));
  }

  saveProgress(replay: Replay): Promise<boolean> {
    return this.library.write(this.fillSlot({ version: 1, id: this.slot, savedAt: Date.now(), replay }));
  }

  /** `history` has the result at once, before it is written. */
  async saveResult(result: Omit<Result, 'id' | 'endedAt'>, replay: Replay | undefined): Promise<void> {
    const { results, watchable } = this.history;
    // A clock that has been set back must not put this game before earlier ones.
    const endedAt = results.reduce((latest, earlier) => Math.max(latest, earlier.endedAt + 1), Date.now());
    const record: ResultRecord = { version: 1, game: this.game.id, id: newId(), endedAt, ...result };
    this.history = {
      results: [...results, record],
      watchable: replay ? [...watchable, record.id] : watchable,
    };
    const changes = this.fillSlot(undefined);
    changes
      .set(KEYS.result(this.game.id, record.id), record)
      .set(KEYS.replay(this.game.id, record.id), replay);
    await this.library.write(changes);
    await this.library.prune(this.game, this.history);
  }

  private fillSlot(record: SavedRecord | undefined): Map<string, unknown> {
    const changes = new Map<string, unknown>([[KEYS.saved(this.game.id, this.slot), record]]);
    if (this.offered) changes.set(KEYS.saved(this.game.id, this.offered.id), undefined);
    this.offered = undefined;
    return changes;
  }
}
