import { quote } from '../../../common/errors.ts';
import { counted } from '../../../common/wording.ts';
import type { Game } from '../../../engine/game.ts';
import type { Backup } from '../../../storage/formats/backup-file.ts';
import { type ImportPlan, planImport, runImport } from '../../../storage/import-plan.ts';
import type { RecordStore } from '../../../storage/record-store.ts';
import { SETTING_LABELS } from '../settings/labels.ts';
import { closeDialog, showDialog } from './dialog.ts';
import { button, type Child, el } from './dom.ts';
import { notify } from './notices.ts';

const LIST = new Intl.ListFormat('en-GB');

function additionsOf({ counts }: ImportPlan): string {
  const kinds = {
    draft: counts.drafts,
    score: counts.results,
    replay: counts.replays,
    'unfinished game': counts.saved,
  };
  const progress = counts.progress > 0 ? [`progress in ${counted(counts.progress, 'game')}`] : [];
  return LIST.format([
    ...Object.entries(kinds).flatMap(([kind, count]) => (count > 0 ? counted(count, kind) : [])),
    ...progress,
  ]);
}

function differencesOf({ differingSettings, differingChoices }: ImportPlan): string {
  const menus = differingChoices.length > 0 ? [`the menu choices of ${LIST.format(differingChoices)}`] : [];
  return [...differingSettings.map((name) => SETTING_LABELS[name]), ...menus].join(', ');
}

function previewOf(plan: ImportPlan, fileName: string): Child[] {
  const { finishedThere, finishedInBoth } = plan;
  return [
    `${quote(fileName)} is a backup. It adds ${additionsOf(plan) || 'no scores, games or drafts'}. Nothing here is deleted.`,
    finishedThere > 0 &&
      `It has the ending of ${counted(finishedThere, 'game')} that you left unfinished here.`,
    finishedInBoth > 0 &&
      `For ${counted(finishedInBoth, 'game')} finished in both places, the score here stands.`,
  ].map((line) => line && el('p', {}, line));
}

/** Shows what importing a backup would do, and does it if the player agrees. */
export async function offerImport(
  records: RecordStore,
  games: readonly Game[],
  backup: Backup,
  fileName: string,
): Promise<void> {
  const preview = await planImport(records, games, backup);
  if (preview.additions.size + preview.preferences.size === 0) {
    const doubles = preview.finishedInBoth > 0 ? ' A game that was finished in both places counts once.' : '';
    return notify('done', `Nothing to add: all of that backup is here already.${doubles}`);
  }
  const radio = (checked: boolean): HTMLInputElement =>
    el('input', { type: 'radio', name: 'whose', checked });
  const theirs = radio(!preview.hasOwnPreferences);
  const whose = el(
    'fieldset',
    {},
    el(
      'legend',
      {},
      'Whose settings should stand?',
      el('small', {}, `These differ: ${differencesOf(preview)}.`),
    ),
    el('label', {}, el('span', {}, 'Keep my settings'), radio(preview.hasOwnPreferences)),
    el('label', {}, el('span', {}, "Use the backup's settings"), theirs),
  );
  const agree = el(
    'div',
    { class: 'actions' },
    button({ class: 'plain bright' }, () => closeDialog('yes'), 'Import'),
  );
  const answer = await showDialog(
    'Import?',
    'Cancel',
    ...previewOf(preview, fileName),
    preview.preferences.size > 0 && whose,
    agree,
  );
  if (answer !== 'yes') return;

  // Another tab may have stored something while the dialog was open.
  const plan = await planImport(records, games, backup);
  const takesPreferences = preview.preferences.size > 0 && theirs.checked;
  const isStored = await runImport(records, plan, takesPreferences);
  const report = [
    `Added ${additionsOf(plan) || 'nothing'}.`,
    takesPreferences ? "The backup's settings now stand." : 'Your settings are as they were.',
    !isStored && 'Storage is full or blocked, so this lasts only until you leave.',
  ];
  notify(isStored ? 'done' : 'problem', report.filter(Boolean).join(' '));
}
