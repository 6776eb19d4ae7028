import { identityScript } from '../../workshop/export-identity.ts';
import type { Program } from '../../workshop/problem.ts';
import { singleFile } from '../../workshop/single-file.ts';
import css from '../styles/player.css?bundled';
import runtime from './exported-game.ts?bundled';

export function exportedPage(title: string, { code }: Program, draftId?: string): string {
  return singleFile(
    title,
    css,
    `const GAME_CODE=${JSON.stringify(code)};${identityScript(code, draftId)}${runtime}`,
  );
}
