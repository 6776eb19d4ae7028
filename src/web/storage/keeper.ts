import type { Game } from '../../core/game.ts';
import type { Replay } from '../../core/replay.ts';
import type { ChoicesRecord, ResultRecord, SavedRecord } from '../../formats/records.ts';
import type { Choices } from '../../shell/choices.ts';
import type { Result } from '../../shell/scores.ts';
import { type History, KEYS, type Library, newId, originOf } from './library.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Keeps what happens in one game, in one tab. */
export class Keeper {
  /** Names the game under way, in this tab alone: first as a saved game, and then as a result. */
  private id = newId();

  private constructor(
    private readonly library: Library,
    private readonly game: Game,
    public history: History,
    readonly choices: Choices | undefined,
    /** The unfinished game on offer. The next game to be saved here takes its place. */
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

  /** Takes in other tabs' results. None is ever removed, so any that this reading lacks still stand. */
  async reload(): Promise<void> {
    const { results, watchable } = await this.library.history(this.game);
    const all = new Map([...this.history.results, ...results].map((result) => [result.id, result]));
    this.history = { results: [...all.values()], watchable };
  }

  startNew(): void {
    this.id = newId();
  }

  /** The latest unfinished game, read afresh, since another tab may have played on. */
  async takeUp(): Promise<Replay | undefined> {
    [this.offered] = await this.library.saved(this.game);
    this.startNew();
    if (this.offered) this.id = `${originOf(this.offered.id)}-${this.id}`;
    return this.offered?.replay;
  }

  async saveChoices({ mode, changes }: Choices): Promise<void> {
    const record: ChoicesRecord = { version: 1, game: this.game.id, changedAt: Date.now(), mode, changes };
    await this.library.put(KEYS.choices(this.game.id), record);
  }

  async saveProgress(replay: Replay): Promise<void> {
    const replaced = this.offered?.id === this.id ? undefined : this.offered;
    this.offered = { version: 1, id: this.id, savedAt: Date.now(), replay };
    await this.replace(replaced, this.library.put(KEYS.saved(this.game.id, this.id), this.offered));
  }

  /** `history` has the result at once, before it is written. */
  async saveResult(result: Omit<Result, 'id' | 'endedAt'>, replay: Replay | undefined): Promise<void> {
    const { library, game, id, offered } = this;
    const { results, watchable } = this.history;
    // A clock that has been corrected must not put this game before the last. One that was years out is ignored.
    const now = Date.now();
    const endedAt = results.reduce(
      (latest, earlier) => (earlier.endedAt < now + DAY_MS ? Math.max(latest, earlier.endedAt + 1) : latest),
      now,
    );
    const record: ResultRecord = { version: 1, game: game.id, id, endedAt, ...result };
    this.history = { results: [...results, record], watchable: replay ? [...watchable, id] : watchable };
    this.offered = undefined;
    this.startNew();
    // The replay goes by itself, so that the score is kept even where there is no room for it.
    const written = library.write(
      new Map([
        [KEYS.result(game.id, id), record],
        [KEYS.saved(game.id, id), undefined],
      ]),
    );
    await Promise.all([this.replace(offered, written), library.put(KEYS.replay(game.id, id), replay)]);
    await library.prune(game, this.history);
    await library.retry();
  }

  /** Removes a saved game once its successor is written, unless another tab has played it on meanwhile. */
  private async replace(old: SavedRecord | undefined, successor: Promise<boolean>): Promise<void> {
    if (!(await successor) || !old) return;
    const key = KEYS.saved(this.game.id, old.id);
    if (await this.library.isUnchanged(key, old)) await this.library.put(key, undefined);
  }
}
