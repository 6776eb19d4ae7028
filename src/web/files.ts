import { InputError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { counted } from '../core/wording.ts';
import { openBackup } from '../formats/backup-file.ts';
import { BACKUP_FILE, checkSize, isKind, naming, parseJson, REPLAY_FILE } from '../formats/reading.ts';
import { openReplay } from '../formats/replay-file.ts';
import { CATALOG, loadGame } from '../games/catalog.ts';
import type { App } from './app.ts';
import { download } from './page/download.ts';
import { notify, reporting } from './page/notices.ts';
import { gatherBackup, type Merged, mergeBackup } from './storage/backup.ts';
import { announceChange } from './storage/tabs.ts';

function allGames(): Promise<Game[]> {
  return Promise.all(CATALOG.map(({ id }) => loadGame(id)));
}

export async function exportBackup({ library }: App): Promise<void> {
  const backup = await gatherBackup(library, await allGames());
  download(`tickcade-backup-${new Date().toISOString().slice(0, 10)}.json`, `${JSON.stringify(backup)}\n`);
  const drafts = backup.drafts ? ` and ${counted(backup.drafts.length, 'draft')}` : '';
  const left = library.unreadable.size;
  const remark =
    left > 0 ? ` Not in it, but still in this browser: ${counted(left, 'unreadable record')}.` : '';
  notify('done', `Saved a backup with ${counted(backup.results.length, 'score')}${drafts}.${remark}`);
}

function report({ results, replays, saved, drafts, preferences, stored }: Merged): string {
  if (results + replays + saved + drafts + preferences === 0)
    return 'Nothing to add: all of that backup is here already.';
  const added = `Added ${drafts > 0 ? `${counted(drafts, 'draft')}, ` : ''}${counted(results, 'score')}, ${counted(replays, 'replay')} and ${counted(saved, 'unfinished game')}`;
  return `${added}${preferences > 0 ? ', and took over newer settings' : ''}.${stored ? '' : ' They last only until you leave.'}`;
}

async function readFile(app: App, file: File): Promise<void> {
  checkSize(file.size, BACKUP_FILE);
  const text = await file.text().catch(() => {
    throw new InputError('It is a folder, or cannot be read.');
  });
  const data = parseJson(text);
  if (isKind(data, BACKUP_FILE)) {
    const merged = await mergeBackup(app.library, await allGames(), await openBackup(data, loadGame));
    for (const topic of ['settings', 'results', 'drafts'] as const) announceChange(topic);
    notify('done', report(merged));
    return;
  }
  if (!isKind(data, REPLAY_FILE)) throw new InputError('It is not a Tickcade replay or backup.');
  checkSize(file.size, REPLAY_FILE);
  const { replay } = await openReplay(data, loadGame);
  app.go('?watch', replay);
}

/** Watches a replay or merges a backup, whichever the file is. */
export async function openFile(app: App, file: File): Promise<void> {
  await reporting(() => naming(`${quote(file.name)} cannot be opened.`, () => readFile(app, file)));
}
