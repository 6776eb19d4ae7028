import { toFragment } from '../link.ts';
import { notify } from './notices.ts';

/** Browsers refuse addresses of two million characters, and chat programs cut much shorter ones. */
const MAX_LINK_LENGTH = 1_000_000;
const SAFE_LINK_LENGTH = 4000;

/** Puts the data in the fragment of a link, and that link in the field and on the clipboard. */
export async function shareLink(
  prefix: string,
  data: unknown,
  field: HTMLInputElement,
  tooLong: string,
): Promise<void> {
  const link = location.origin + location.pathname + (await toFragment(data, prefix));
  if (link.length > MAX_LINK_LENGTH) {
    notify('problem', tooLong);
    return;
  }
  Object.assign(field, { value: link, hidden: false });
  field.select();
  // Outside secure contexts there is no clipboard, and the selected field is the way to copy.
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  const caution =
    link.length > SAFE_LINK_LENGTH ? ' It is long, so some apps may cut it off; the file is safer.' : '';
  notify('done', `${copied ? 'The link is copied.' : 'Copy the link from the field.'}${caution}`);
}
