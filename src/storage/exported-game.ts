import type { Game } from '../engine/game.ts';
import { gatherGame } from './backup.ts';
import { type ExportIdentity, ExportSchema, type ProgressRecord } from './formats/records.ts';
import { GameStore } from './game-store.ts';
import { ImportPlan, planGame, planProgress, runImport } from './import-plan.ts';
import { KEYS } from './keys.ts';
import type { RecordStore } from './record-store.ts';

type GameRecords = Awaited<ReturnType<typeof gatherGame>> & { progress?: ProgressRecord };

/** Scores that may or may not be this game's, which only the player can tell. */
export interface ScoresOffer {
  count: number;
  answer(takesThem: boolean): Promise<void>;
}

async function copyInto(records: RecordStore, store: GameStore, copied: GameRecords): Promise<boolean> {
  const plan = new ImportPlan();
  planGame(plan, store, copied);
  if (copied.progress) planProgress(plan, store.progress.record, { ...copied.progress, game: store.name });
  const isStored = await runImport(records, plan, !plan.hasOwnPreferences);
  await store.load();
  return isStored;
}

/**
 * Version 1 stored all games with the same title together. A result belongs to this game if its replay is valid
 * here. If every replay is valid, the results without a replay belong to it too.
 */
async function splitSharedRecords(shared: GameStore): Promise<{ sure: GameRecords; all: GameRecords }> {
  const all = await gatherGame(shared);
  const proven = all.results.filter(({ replay }) => replay);
  const isAllOurs = proven.length === shared.replayIds.size && proven.length + all.saved.length > 0;
  return { all, sure: isAllOurs ? all : { ...all, choices: [], results: proven } };
}

/** An exported game's name in storage keys. */
export function exportedName(game: Game, origin: string): string {
  return `${game.id}~${origin}`;
}

/**
 * Loads an exported game's own records. At its first start, it copies those that were stored for the same game under
 * another name. If it is not sure that some scores belong to this game, it returns an offer for the player.
 */
export async function loadExportedGame(
  records: RecordStore,
  store: GameStore,
  identity: ExportIdentity,
  address: string,
): Promise<ScoresOffer | undefined> {
  const { game } = store;
  const recordsOf = async (origin: string): Promise<GameRecords> => {
    const other = await GameStore.open(records, game, exportedName(game, origin));
    return { ...(await gatherGame(other)), progress: other.progress.record };
  };
  const { failedReads } = records;
  const [, known] = await Promise.all([store.load(), records.readAll(KEYS.exported(game.id), ExportSchema)]);
  const register = async (): Promise<void> => {
    if (records.failedReads === failedReads)
      await records.put(KEYS.exported(game.id, identity.origin), { version: 1, ...identity, address });
  };
  if (known.some(({ origin }) => origin === identity.origin)) {
    void register();
    return undefined;
  }

  const twin = known.find(({ code }) => code === identity.code);
  const predecessor = known.find((other) => other.address === address);
  const shared = await splitSharedRecords(await GameStore.open(records, game));
  const isCopied = await copyInto(records, store, twin ? await recordsOf(twin.origin) : shared.sure);
  const doubtful = predecessor ? await recordsOf(predecessor.origin) : shared.all;
  const count = twin ? 0 : doubtful.results.filter(({ id }) => !store.results.has(id)).length;
  const answer = async (takesThem: boolean): Promise<void> => {
    if (takesThem ? await copyInto(records, store, doubtful) : isCopied) await register();
  };
  if (count === 0) await answer(false);
  return count > 0 ? { count, answer } : undefined;
}
