// The script of a page that Create exports. The game's own code and identity are put in front of it.

import type { ExportIdentity } from '../../formats/records.ts';
import type { Definition } from '../../kit/definition.ts';
import { runProgram } from '../../workshop/program.ts';
import { playAuthorsGame } from '../player.ts';

declare const GAME_CODE: string;
declare const GAME_IDENTITY: ExportIdentity;

playAuthorsGame(runProgram(GAME_CODE, 'game.js') as Definition, GAME_IDENTITY);
