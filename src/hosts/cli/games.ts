import type { Program } from '../../authoring/problem.ts';
import type { Game } from '../../engine/game.ts';
import { loadGame } from '../../games/catalog.ts';
import { quietly } from './workers/watchdog.ts';

const TRIAL_MS = 3000;

/** The name of a built-in game or bot, or the compiled code of a user's own. */
export type Source = string | Program;

export function isPath(name: string): boolean {
  return /[./\\]/.test(name);
}

export async function sourceOf(name: string): Promise<Source> {
  return isPath(name) ? (await import('./compile/bundle.ts')).compile(name) : name.toLowerCase();
}

export function programsIn(sources: readonly Source[]): Program[] {
  return sources.filter((source) => typeof source !== 'string');
}

/** Loads a game. A user's game first gets a trial run to find mistakes, unless another thread has done that. */
export async function gameFrom(source: Source, isTried = false): Promise<Game> {
  if (typeof source === 'string') return loadGame(source);
  const [{ runAuthorCode, defaultExport }, { authoredGame }, { tryOut }] = await Promise.all([
    import('./compile/authored.ts'),
    import('../../authoring/checked-game.ts'),
    import('../../authoring/trial.ts'),
  ]);
  return runAuthorCode([source], () => {
    const authored = authoredGame(
      defaultExport(source),
      (warning) => isTried || console.error(`warning: ${warning}`),
    );
    try {
      if (!isTried) quietly(() => tryOut(authored, TRIAL_MS));
    } catch (error) {
      // Run it again with logging on, because the game's own messages may explain the error.
      tryOut(authored, TRIAL_MS);
      throw error;
    }
    return authored.game;
  });
}

/** Runs `work`. If a user's code throws in it, the error is reported with the user's file and line. */
export async function withBlame<Result>(
  sources: readonly Source[],
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const programs = programsIn(sources);
    throw programs.length === 0
      ? error
      : (await import('./compile/authored.ts')).toInputError(error, programs);
  }
}
