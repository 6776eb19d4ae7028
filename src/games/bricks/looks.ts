import { type Color, PALETTE } from 'tickcade';
import type { CapsuleKind } from './field.ts';
import { type LevelId, marksOf } from './levels.ts';

const BRICK_COLORS: Readonly<Record<string, Color>> = {
  r: PALETTE.scarlet,
  o: PALETTE.orange,
  y: PALETTE.yellow,
  g: PALETTE.green,
  t: PALETTE.teal,
  b: PALETTE.blue,
  v: PALETTE.violet,
  p: PALETTE.pink,
  w: PALETTE.paper,
  '2': PALETTE.fog,
  '3': PALETTE.sand,
};

export function brickColor(mark: string | undefined): Color {
  return BRICK_COLORS[mark ?? ''] ?? PALETTE.steel;
}

export function brickColorAt(level: LevelId, index: number): Color {
  return brickColor(marksOf(level)[index]);
}

export const CAPSULE_LOOKS: Record<CapsuleKind, { letter: string; name: string; color: Color }> = {
  wide: { letter: 'W', name: 'Wide', color: PALETTE.blue },
  slow: { letter: 'S', name: 'Slow', color: PALETTE.orange },
  catch: { letter: 'C', name: 'Catch', color: PALETTE.green },
  triple: { letter: '3', name: 'Three balls', color: PALETTE.teal },
  laser: { letter: 'L', name: 'Laser', color: PALETTE.scarlet },
  life: { letter: '+', name: 'Extra life', color: PALETTE.pink },
};
