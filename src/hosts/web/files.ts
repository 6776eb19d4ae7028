import { InputError, quote } from '../../common/errors.ts';
import { counted } from '../../common/wording.ts';
import type { Game } from '../../engine/game.ts';
import { CATALOG, loadGame } from '../../games/catalog.ts';
import { gatherBackup } from '../../storage/backup.ts';
import { openBackup, splitBackup } from '../../storage/formats/backup-file.ts';
import { parseJson } from '../../storage/formats/json.ts';
import {
  BACKUP_FILE,
  checkSize,
  isKind,
  REPLAY_FILE,
  withErrorPrefix,
} from '../../storage/formats/reading.ts';
import { openReplay } from '../../storage/formats/replay-file.ts';
import type { App } from './app.ts';
import { download } from './ui/download.ts';
import { offerImport } from './ui/import-dialog.ts';
import { notify, withErrorNotice } from './ui/notices.ts';
import { readText } from './ui/read-file.ts';

function allGames(): Promise<Game[]> {
  return Promise.all(CATALOG.map(({ id }) => loadGame(id)));
}

export async function exportBackup({ records }: App): Promise<void> {
  const { backup, isComplete } = await gatherBackup(records, await allGames());
  const parts = splitBackup(backup);
  const name = `tickcade-backup-${new Date().toISOString().slice(0, 10)}`;
  const drafts = backup.drafts ? ` and ${counted(backup.drafts.length, 'draft')}` : '';
  const unreadable = records.unreadable.size;
  const summary = [
    `Saved a backup with ${counted(backup.results.length, 'score')}${drafts}.`,
    parts.length > 1 && `It is in ${parts.length} files. Import them all.`,
    unreadable > 0 && `Not in it, but still in this browser: ${counted(unreadable, 'unreadable record')}.`,
    !isComplete &&
      "This browser's storage could not be read, so earlier scores and drafts may be missing from it.",
  ];
  // Browsers allow one download for each click.
  const save = (number: number): void => {
    const ending = parts.length > 1 ? `-part-${number}-of-${parts.length}` : '';
    download(`${name}${ending}.json`, `${JSON.stringify(parts[number - 1])}\n`);
    if (number === parts.length) notify(isComplete ? 'done' : 'problem', summary.filter(Boolean).join(' '));
    else
      notify(
        'question',
        `This backup is too large for one file. Part ${number} of ${parts.length} is saved.`,
        {
          [`Save part ${number + 1}`]: () => save(number + 1),
        },
      );
  };
  save(1);
}

async function readFile(app: App, file: File): Promise<void> {
  const data = parseJson(await readText(file, BACKUP_FILE));
  if (isKind(data, BACKUP_FILE))
    return offerImport(app.records, await allGames(), await openBackup(data, loadGame), file.name);
  if (!isKind(data, REPLAY_FILE)) throw new InputError('It is not a Tickcade replay or backup.');
  checkSize(file.size, REPLAY_FILE);
  const { replay } = await openReplay(data, loadGame);
  app.go('?watch', replay);
}

/** Watches a replay or offers to import a backup, whichever the file is. */
export async function openFile(app: App, file: File): Promise<void> {
  await withErrorNotice(() =>
    withErrorPrefix(`${quote(file.name)} cannot be opened.`, () => readFile(app, file)),
  );
}
