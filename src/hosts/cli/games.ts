import type { Program } from '../../authoring/problem.ts';
import type { Game } from '../../engine/game.ts';
import { loadGame } from '../../games/catalog.ts';
import { quietly } from './workers/watchdog.ts';

/** One of the console's games or bots by its name, or a user's own, compiled. */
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

/** A user's game is first tried out for mistakes, unless another thread has done that. */
export async function gameFrom(source: Source, isTried = false): Promise<Game> {
  if (typeof source === 'string') return loadGame(source);
  const [{ blaming, defaultExport }, { authoredGame }, { tryOut }] = await Promise.all([
    import('./compile/authored.ts'),
    import('../../authoring/checked-game.ts'),
    import('../../authoring/trial.ts'),
  ]);
  return blaming([source], () => {
    const authored = authoredGame(defaultExport(source));
    try {
      if (!isTried) quietly(() => tryOut(authored));
    } catch (error) {
      // Once more aloud, since what it logs may show why.
      tryOut(authored);
      throw error;
    }
    return authored.game;
  });
}

/** Runs work that may call a user's code. What that throws is told with their file and line. */
export async function withBlame<Result>(
  sources: readonly Source[],
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const programs = programsIn(sources);
    throw programs.length === 0 ? error : (await import('./compile/authored.ts')).blamed(error, programs);
  }
}
