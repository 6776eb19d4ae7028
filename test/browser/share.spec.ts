import { expect, test } from './create-page.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const BROWSERS = {
  'with ClipboardItem': () => {},
  'without ClipboardItem': () => delete window.ClipboardItem,
};

const BROWSERS_THAT_CANNOT_COPY = {
  'there is no clipboard': () => delete Navigator.prototype.clipboard,
  'the browser refuses': () => {
    navigator.clipboard.write = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
  },
};

/** Presses Share link in Create, and returns the link in the field. */
async function share(tab, changeBrowser, message) {
  await tab.page.addInitScript(changeBrowser);
  await tab.openCreate();
  await tab.button('Share link').click();
  await expect(tab.notice).toContainText(message);
  const link = await tab.page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link).toContain('#game=');
  return link;
}

for (const [name, changeBrowser] of Object.entries(BROWSERS)) {
  test(`Share link copies ${name}`, async ({ tab, page }) => {
    const link = await share(tab, changeBrowser, 'The link is copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  });
}

for (const [name, changeBrowser] of Object.entries(BROWSERS_THAT_CANNOT_COPY)) {
  test(`Share link offers the field when ${name}`, ({ tab }) =>
    share(tab, changeBrowser, 'Copy the link from the field.'));
}
