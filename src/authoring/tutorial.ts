/** A whole game to start from. */
export interface Starter {
  name: string;
  code: string;
}

/** The game of each numbered section. The tutorial's own page is the only copy of them. */
export function tutorialSteps(markdown: string): Starter[] {
  return markdown.split(/^## (?=\d)/m).flatMap((section) => {
    const code = /```ts\n([^\n]*(?:(?!\n```)[\s\S])*?export default defineGame[\s\S]*?\n)```/.exec(
      section,
    )?.[1];
    return code ? [{ name: section.slice(0, section.indexOf('\n')), code }] : [];
  });
}
