import { InputError, quote } from '../common/errors.ts';
import type { Game } from '../engine/game.ts';

/** What the home page says of a game before its code has arrived. */
export interface Listing {
  id: string;
  title: string;
  blurb: string;
  load(): Promise<{ default: Game }>;
}

export const CATALOG: readonly Listing[] = [
  {
    id: 'simon',
    title: 'Simon',
    blurb: 'Watch the pads, then repeat them.',
    load: () => import('./simon/game.ts'),
  },
  {
    id: 'snake',
    title: 'Snake',
    blurb: 'Eat, grow and mind your tail.',
    load: () => import('./snake/game.ts'),
  },
  {
    id: 'bricks',
    title: 'Bricks',
    blurb: 'Keep the ball up and break the wall.',
    load: () => import('./bricks/game.ts'),
  },
  {
    id: 'dino',
    title: 'Dino',
    blurb: 'Jump and duck across the desert.',
    load: () => import('./dino/game.ts'),
  },
  {
    id: 'ludo',
    title: 'Ludo',
    blurb: 'Race your four tokens home.',
    load: () => import('./ludo/game.ts'),
  },
];

export function findListing(id: string): Listing {
  const listing = CATALOG.find((candidate) => candidate.id === id);
  if (listing) return listing;
  throw new InputError(
    `There is no game ${quote(id)}. The games are: ${CATALOG.map((game) => game.id).join(', ')}.`,
  );
}

export async function loadGame(id: string): Promise<Game> {
  return (await findListing(id).load()).default;
}
