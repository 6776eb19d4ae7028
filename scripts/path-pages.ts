import type { Plugin } from 'vite';

const STYLE = `:root{color-scheme:dark}body{margin:20vh auto;padding:0 1em;max-width:26em;background:#11121d;color:#f7f4ea;font:18px/1.4 system-ui,sans-serif;text-align:center}a{color:#ffd23f}`;

function page(title: string, body: string, script: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main>${body}</main>
<script type="module">${script}</script>
</html>
`;
}

/** Some hosts serve `snake/index.html` at `/snake/` and some at `/snake`, so the way up depends on the address. */
function forwardingPage(query: string): string {
  return page(
    'Tickcade',
    `<a href="../?${query}">Go on to Tickcade</a>`,
    `const { pathname, search, hash } = location;
const home = pathname.endsWith('/') || pathname.endsWith('/index.html') ? '../' : './';
location.replace(home + '?${query}' + search.replace('?', '&') + hash);`,
  );
}

/** A host shows it at any depth, and the site may be in any folder. Home is the nearest folder above with our `create.json`. */
const NOT_FOUND_PAGE = page(
  'Page not found · Tickcade',
  '<h1>Page not found</h1><p>There is nothing at this address.</p><p><a href="/">Go to the games</a></p>',
  `const parts = location.pathname.split('/');
while (parts.pop() !== undefined && parts.length > 1) {
  const folder = location.origin + parts.join('/') + '/';
  if (!(await fetch(folder + 'create.json', { method: 'HEAD' })).ok) continue;
  document.querySelector('a').href = folder;
  break;
}`,
);

/** Adds pages for the paths that people type: `/snake` and `/create` forward, and `404.html` is for all others. */
export function pathPages(): Plugin {
  return {
    name: 'path-pages',
    generateBundle: {
      // After `create.json` is made, which must list only what Create needs.
      order: 'post',
      handler(_, bundle) {
        const emit = (fileName: string, source: string): void =>
          void this.emitFile({ type: 'asset', fileName, source });
        const games = Object.values(bundle)
          .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
          .flatMap((id) => /src\/games\/(\w+)\/game\.ts$/.exec(id)?.[1] ?? []);
        for (const game of games) emit(`${game}/index.html`, forwardingPage(`game=${game}`));
        emit('create/index.html', forwardingPage('create'));
        emit('404.html', NOT_FOUND_PAGE);
      },
    },
  };
}
