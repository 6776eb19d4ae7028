import { InputError } from '../common/errors.ts';
import { decodeActions } from '../engine/action-log.ts';
import type { Game } from '../engine/game.ts';
import type { Replay } from '../engine/replay.ts';
import type { Backup } from './formats/backup-file.ts';
import { type Draft, DraftSchema, freeName } from './formats/draft.ts';
import { type ProgressRecord, ProgressSchema } from './formats/records.ts';
import {
  DEFAULT_SETTINGS,
  differingSettings,
  type SettingName,
  type Settings,
  SettingsSchema,
} from './formats/settings.ts';
import { GameStore } from './game-store.ts';
import { KEYS, originOf, variantId } from './keys.ts';
import { isSameJson, mergedProgress } from './progress.ts';
import type { RecordStore } from './record-store.ts';

/** What importing a backup would do. Working it out changes nothing. */
export class ImportPlan {
  /** Records that this profile lacks, by key. */
  readonly additions = new Map<string, unknown>();
  /** The backup's settings and menu choices, where they differ from those here. The player chooses which to keep. */
  readonly preferences = new Map<string, unknown>();
  readonly counts = { results: 0, replays: 0, saved: 0, progress: 0, drafts: 0 };
  /** Games that are unfinished here and finished in the backup, and games that were finished in both places. */
  finishedThere = 0;
  finishedInBoth = 0;
  /** The settings that differ, and the titles of the games whose menu choices do. */
  differingSettings: SettingName[] = [];
  readonly differingChoices: string[] = [];
  /** Somebody has changed a setting or made a menu choice here that the backup would overrule. */
  hasOwnPreferences = false;

  add(kind: keyof ImportPlan['counts'], key: string, record: unknown): void {
    this.additions.set(key, record);
    this.counts[kind]++;
  }
}

/** The later game began with all of the earlier one's actions. */
function continues(later: Replay, earlier: Replay): boolean {
  const actions = decodeActions(later.actions);
  return decodeActions(earlier.actions).every((action, index) => action === actions[index]);
}

function planResults(plan: ImportPlan, store: GameStore, theirs: Backup['results']): void {
  const theirIds = new Set(theirs.map(({ id }) => id));
  const onlyHere = new Set([...store.results.keys()].filter((id) => !theirIds.has(id)).map(originOf));
  for (const { replay, ...result } of theirs) {
    const own = store.results.get(result.id);
    if (own ? own.endedAt !== result.endedAt : onlyHere.has(originOf(result.id))) {
      plan.finishedInBoth++;
      continue;
    }
    if (!own) plan.add('results', KEYS.result(store.name, result.id), { ...result, imported: true });
    if (replay && !store.replayIds.has(result.id))
      plan.add('replays', KEYS.replay(store.name, result.id), replay);
  }
  const finished = new Set([...theirIds].map(originOf));
  plan.finishedThere += store.unfinished.filter(({ id }) => finished.has(originOf(id))).length;
}

/**
 * If a game is both here and in the backup, we keep the one that is further on. If it was continued differently
 * in each, we keep both.
 */
function planUnfinished(plan: ImportPlan, store: GameStore, theirs: Backup['saved']): void {
  const { unfinished } = store;
  for (const record of theirs) {
    const versions = unfinished.filter(({ id }) => originOf(id) === originOf(record.id));
    if (store.isFinished(record.id) || versions.some(({ replay }) => continues(replay, record.replay)))
      continue;
    const earlier = versions.find(({ replay }) => continues(record.replay, replay));
    const id = earlier?.id ?? (versions.length > 0 ? variantId(record.id) : record.id);
    plan.add('saved', KEYS.saved(store.name, id), { ...record, id, imported: true });
  }
}

/** Adds one game's part of a backup to the plan. */
export function planGame(
  plan: ImportPlan,
  store: GameStore,
  backup: Pick<Backup, 'choices' | 'saved' | 'results'>,
): void {
  const { id, title } = store.game;
  planResults(
    plan,
    store,
    backup.results.filter(({ game }) => game === id),
  );
  planUnfinished(
    plan,
    store,
    backup.saved.filter(({ replay }) => replay.game === id),
  );
  const choices = backup.choices.find(({ game }) => game === id);
  if (!choices || isSameJson({ ...choices, changedAt: 0 }, { ...store.choices, changedAt: 0 })) return;
  plan.preferences.set(KEYS.choices(store.name), choices);
  plan.differingChoices.push(title);
  plan.hasOwnPreferences ||= store.choices !== undefined;
}

/** No draft replaces another: two versions of one are both kept. */
function planDrafts(plan: ImportPlan, here: readonly Draft[], theirs: readonly Draft[]): void {
  const all = [...here];
  for (const draft of theirs) {
    if (all.some(({ id, code }) => code === draft.code && originOf(id) === originOf(draft.id))) continue;
    const id = all.some((known) => known.id === draft.id) ? variantId(draft.id) : draft.id;
    const added = { ...draft, id, name: freeName(draft.name, all) };
    all.push(added);
    plan.add('drafts', KEYS.draft(id), added);
  }
}

/** Nothing that either side has earned is lost. */
export function planProgress(
  plan: ImportPlan,
  own: ProgressRecord | undefined,
  theirs: ProgressRecord,
): void {
  const progress = own ? mergedProgress(own.first, own.progress, theirs.progress) : theirs.progress;
  if (!isSameJson(progress, own?.progress))
    plan.add('progress', KEYS.progress(theirs.game), { ...theirs, progress });
}

function planSettings(plan: ImportPlan, own: Settings | undefined, theirs: Settings): void {
  plan.differingSettings = differingSettings(theirs, own ?? DEFAULT_SETTINGS);
  if (plan.differingSettings.length === 0) return;
  plan.preferences.set(KEYS.settings, theirs);
  plan.hasOwnPreferences ||= own !== undefined;
}

export async function planImport(
  records: RecordStore,
  games: readonly Game[],
  backup: Backup,
): Promise<ImportPlan> {
  const { failedReads } = records;
  const plan = new ImportPlan();
  planSettings(plan, await records.read(KEYS.settings, SettingsSchema), backup.settings);
  planDrafts(plan, await records.readAll(KEYS.draft(), DraftSchema), backup.drafts ?? []);
  for (const game of games) planGame(plan, await GameStore.open(records, game), backup);
  for (const theirs of backup.progress ?? [])
    planProgress(plan, await records.read(KEYS.progress(theirs.game), ProgressSchema), theirs);
  // Without knowing what is here, an import could overwrite it.
  if (records.failedReads > failedReads)
    throw new InputError(
      "This browser's storage is blocked or does not answer, so nothing can be added to it.",
    );
  return plan;
}

/** Carries a plan out in one write. False if storage refused, so that it lasts only for this visit. */
export async function runImport(
  records: RecordStore,
  plan: ImportPlan,
  takesPreferences: boolean,
): Promise<boolean> {
  const changes = new Map([...plan.additions, ...(takesPreferences ? plan.preferences : [])]);
  const result = await records.write(changes);
  records.tellWatchers([...changes.keys()]);
  return result === 'stored';
}
