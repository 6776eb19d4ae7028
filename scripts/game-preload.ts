import type { Plugin } from 'vite';

/** Has the page ask for a game's files at once. Otherwise they would wait until its own script had come and run. */
export function gamePreload(): Plugin {
  return {
    name: 'game-preload',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const filesOf = (source: RegExp): [id: string, files: string[]][] =>
          chunks.flatMap(({ moduleIds, fileName, imports }) =>
            moduleIds
              .flatMap((id) => source.exec(id)?.[1] ?? [])
              .map((id): [string, string[]] => [
                id,
                [fileName, ...imports].filter((file) => !html.includes(file)),
              ]),
          );
        const page = filesOf(/web\/routes\/(game)\.ts/).flatMap(([, files]) => files);
        const games = Object.fromEntries(
          filesOf(/games\/(\w+)\/game\.ts/).map(([id, files]) => [id, [...new Set([...page, ...files])]]),
        );
        const children = `for(const href of new Map(${JSON.stringify(Object.entries(games))}).get(new URLSearchParams(location.search).get("game"))??[])document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))`;
        // Before the style sheet, which a later script would have to wait for.
        return html.replace('</title>', () => `</title><script>${children}</script>`);
      },
    },
  };
}
