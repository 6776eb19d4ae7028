import { InputError } from '../../../common/errors.ts';
import { toFragment } from '../routes/link.ts';
import { notify, withErrorNotice } from './notices.ts';

/** Browsers refuse addresses of two million characters, and chat programs cut much shorter ones. */
const MAX_LINK_LENGTH = 1_000_000;
const SAFE_LINK_LENGTH = 4000;

/** Copies the text once it is ready, and says whether that worked. If the text fails, the clipboard stays as it was. */
async function copyWhenReady(text: Promise<string>): Promise<boolean> {
  try {
    if (typeof ClipboardItem === 'undefined') await navigator.clipboard.writeText(await text);
    else {
      const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
      // A browser that refuses to copy never looks at this promise, and would report its failure as unhandled.
      blob.catch(() => {});
      // Safari lets a page copy only during the click itself, so it gets a promise of the text at once.
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    }
    return true;
  } catch {
    // The browser may refuse, and outside secure contexts it has no clipboard at all.
    return false;
  }
}

async function makeLink(prefix: string, data: unknown, tooLong: string): Promise<string> {
  const link = location.origin + location.pathname + (await toFragment(await data, prefix));
  if (link.length > MAX_LINK_LENGTH) throw new InputError(tooLong);
  return link;
}

/**
 * Puts the data in the fragment of a link, and that link in the field and on the clipboard.
 * Call it straight from a click, with no `await` before it. Data that is not ready yet can be a promise.
 */
export async function shareLink(
  prefix: string,
  data: unknown,
  field: HTMLInputElement,
  tooLong: string,
): Promise<void> {
  const making = makeLink(prefix, data, tooLong);
  const copying = copyWhenReady(making);
  await withErrorNotice(async () => {
    const link = await making;
    Object.assign(field, { value: link, hidden: false });
    field.select();
    const caution =
      link.length > SAFE_LINK_LENGTH ? ' It is long, so some apps may cut it off; the file is safer.' : '';
    notify('done', `${(await copying) ? 'The link is copied.' : 'Copy the link from the field.'}${caution}`);
  });
}
