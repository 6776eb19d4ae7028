import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { identityScript } from '../../../authoring/export-identity.ts';
import { singleFile } from '../../../authoring/single-file.ts';
import { InputError } from '../../../common/errors.ts';
import { BUILD_TARGET } from '../../../common/oldest-browsers.ts';
import { bundle } from '../compile/bundle.ts';
import { oldContent, printerAfter, writing } from '../files/files.ts';
import { builtFile, ownModules } from '../files/own-files.ts';
import { writeWhole } from '../files/whole-file.ts';
import { gameFrom, isPath, sourceOf } from '../games.ts';

const CHECKSUM_COMMENT = /<!-- tickcade export \w+ -->\n$/;

/** Adds the page's checksum at its end, so that a later export can tell whether someone has edited the file. */
function withChecksum(page: string): string {
  return `${page}<!-- tickcade export ${createHash('sha256').update(page).digest('hex').slice(0, 12)} -->\n`;
}

async function write(file: string, page: string): Promise<void> {
  // Git on Windows may have changed the line endings, which does not count as an edit.
  const earlier = (await oldContent(file)).toString().replaceAll('\r\n', '\n');
  if (earlier !== '' && earlier !== withChecksum(earlier.replace(CHECKSUM_COMMENT, '')))
    throw new InputError(
      'It exists, and is not an untouched export. Choose another name with -o, or remove it.',
    );
  await mkdir(dirname(file), { recursive: true });
  await writeWhole(file, [page]);
}

export async function exportGame(name: string, { out }: { out?: string }): Promise<void> {
  const game = await gameFrom(await sourceOf(name));
  const isOwn = isPath(name);
  const entry = `
    import { playArcadeGame, playAuthorsGame } from ${JSON.stringify(builtFile('player.js'))};
    import game from ${JSON.stringify(isOwn ? resolve(name) : builtFile(`game-${game.id}.js`))};
    ${isOwn ? 'playAuthorsGame(game, GAME_IDENTITY)' : 'playArcadeGame(game)'};`;
  const [script] = await bundle({
    stdin: { contents: entry, resolveDir: process.cwd() },
    target: BUILD_TARGET,
    minify: true,
    plugins: [ownModules('bundled')],
  });
  const file = out ?? `${game.id}.html`;
  const { default: css }: { default: string } = await import(
    pathToFileURL(builtFile('player-style.js')).href
  );
  const code = script?.text ?? '';
  // The computer's name is part of the identity, because students in a class often have the same folder paths.
  const identity = isOwn ? identityScript(code, `${hostname()} ${realpathSync(name)}`) : '';
  const page = withChecksum(singleFile(game.title, css, identity + code));
  await writing(file, () => write(file, page));
  printerAfter([file])(
    `Wrote ${file} (${Math.ceil(Buffer.byteLength(page) / 1000)} kB). Open it in a browser, send it, or put it on any web host.`,
  );
}
