import gif from '../../../authoring/assets/gif.ts?bundled';
import jpeg from '../../../authoring/assets/jpeg.ts?bundled';
import png from '../../../authoring/assets/png.ts?bundled';
import { identityScript } from '../../../authoring/export-identity.ts';
import type { Program } from '../../../authoring/problem.ts';
import { singleFile } from '../../../authoring/single-file.ts';
import css from '../styles/player.css?bundled';
import full from './export-full.ts?bundled';
import small from './export-small.ts?bundled';

/** A line of script with the decoders that the code's pictures need, and no others. */
function decodersScript(code: string): string {
  const needed = Object.entries({ png, jpeg, gif }).filter(([format]) =>
    code.includes(`"tickcade/${format}"`),
  );
  return `const GAME_DECODERS={${needed.map(([format, script]) => `"tickcade/${format}":(()=>{${script};return bundled})()`)}};`;
}

export function exportedPage(title: string, { code }: Program, draftId?: string): string {
  // Ludo's Champion and Snake's pilot are large, so only a game that imports them carries them.
  const runtime = /tickcade\/(ludo|snake)/.test(code) ? full : small;
  return singleFile(
    title,
    css,
    `const GAME_CODE=${JSON.stringify(code)};${identityScript(code, draftId)}${decodersScript(code)}${runtime}`,
  );
}
