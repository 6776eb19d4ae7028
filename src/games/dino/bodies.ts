import type { Box } from 'tickcade';

/** The shape that the rules use for collisions. Heights are measured up from its feet. */
export interface Body {
  width: number;
  height: number;
  plain: readonly Box[];
  /** Boxes that follow its sprite. */
  snug: readonly Box[];
}

type Corner = readonly [x: number, y: number, width: number, height: number];

function body(width: number, height: number, ...snug: Corner[]): Body {
  return {
    width,
    height,
    plain: [{ x: 0, y: 0, width, height }],
    snug: snug.map(([x, y, boxWidth, boxHeight]) => ({ x, y, width: boxWidth, height: boxHeight })),
  };
}

export const STANDING = body(23, 25, [12, 17, 10, 7], [5, 6, 11, 10], [7, 0, 7, 6]);
export const DUCKING = body(23, 14, [3, 3, 19, 9], [5, 0, 8, 3]);

export const CACTI = ['barrel', 'paddle', 'saguaro'] as const;
export type ObstacleKind = (typeof CACTI)[number] | 'pterodactyl';

export const OBSTACLES: Record<ObstacleKind, Body> = {
  barrel: body(11, 14, [1, 0, 9, 11]),
  paddle: body(11, 20, [3, 0, 5, 19], [1, 8, 9, 6]),
  saguaro: body(13, 27, [4, 0, 5, 26], [1, 10, 11, 10]),
  pterodactyl: body(24, 14, [1, 6, 8, 4], [8, 4, 13, 5]),
};
