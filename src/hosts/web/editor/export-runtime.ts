// The script of a page that Create exports. The game's own code, identity and decoders are put in front of it.

import { type Modules, runProgram } from '../../../authoring/program.ts';
import type { Definition } from '../../../kit/definition.ts';
import type { ExportIdentity } from '../../../storage/formats/records.ts';
import { playAuthorsGame } from '../player.ts';

declare const GAME_CODE: string;
declare const GAME_DECODERS: Modules;
declare const GAME_IDENTITY: ExportIdentity;

export function playExport(modules: Modules): void {
  playAuthorsGame(
    runProgram(GAME_CODE, 'game.js', { ...modules, ...GAME_DECODERS }) as Definition,
    GAME_IDENTITY,
  );
}
