// The script of a page that Create exports. The game's own code is put in front of it.

import type { Definition } from '../../kit/definition.ts';
import { runProgram } from '../../workshop/program.ts';
import { OWN_GAMES_DATABASE } from '../../workshop/single-file.ts';
import { completeGame, playAlone } from '../player.ts';

declare const GAME_CODE: string;

void playAlone(completeGame(runProgram(GAME_CODE, 'game.js') as Definition), OWN_GAMES_DATABASE);
