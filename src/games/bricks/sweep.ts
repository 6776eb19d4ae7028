import type { Box } from 'tickcade';
import {
  type Ball,
  type BricksState,
  brickBox,
  CEILING,
  COLUMNS,
  columnAt,
  FIELD_WIDTH,
  paddleBox,
  RADIUS,
  rowAt,
} from './field.ts';

/** Contacts this close together, in pixels, happen at once. */
export const TOLERANCE = 1e-7;

export const EDGE = -1;
export const PADDLE = -2;

export interface Contact {
  /** How far the ball flies before it. */
  distance: number;
  /** A brick's index, `EDGE` or `PADDLE`. */
  solid: number;
  /** A side turns the ball back across, an end turns it up or down, and a corner does both. */
  face: 'side' | 'end' | 'corner';
  /** How far off the solid's middle the ball is. */
  offCenter: number;
}

const THICK = 1000;
const EDGES: readonly Box[] = [
  { x: -THICK, y: -THICK, width: THICK, height: 3 * THICK },
  { x: FIELD_WIDTH, y: -THICK, width: THICK, height: 3 * THICK },
  { x: -THICK, y: CEILING - THICK, width: 3 * THICK, height: THICK },
];

/** The ball counts as a square, so that a bounce only ever mirrors its direction. */
function addContact(contacts: Contact[], ball: Ball, reach: number, box: Box, solid: number): void {
  const toMiddleX = box.x + box.width / 2 - ball.x;
  const toMiddleY = box.y + box.height / 2 - ball.y;
  const halfWidth = box.width / 2 + RADIUS;
  const halfHeight = box.height / 2 + RADIUS;
  if (Math.abs(toMiddleX) > halfWidth + reach || Math.abs(toMiddleY) > halfHeight + reach) return;
  // If the ball does not move along an axis, it overlaps the box on that axis either always or never.
  if (ball.dx === 0 && Math.abs(toMiddleX) >= halfWidth) return;
  if (ball.dy === 0 && Math.abs(toMiddleY) >= halfHeight) return;
  const signedWidth = ball.dx < 0 ? -halfWidth : halfWidth;
  const signedHeight = ball.dy < 0 ? -halfHeight : halfHeight;
  // `|| 0` turns -0 into 0, so that a still axis gives infinities of the right sign.
  const enterX = (toMiddleX - signedWidth) / (ball.dx || 0);
  const enterY = (toMiddleY - signedHeight) / (ball.dy || 0);
  const leave = Math.min(
    (toMiddleX + signedWidth) / (ball.dx || 0),
    (toMiddleY + signedHeight) / (ball.dy || 0),
  );
  const distance = Math.max(enterX, enterY);
  if (distance < -TOLERANCE || distance > reach || leave - distance <= TOLERANCE) return;
  const face = Math.abs(enterX - enterY) <= TOLERANCE ? 'corner' : enterX > enterY ? 'side' : 'end';
  const offCenter = Math.abs(
    face === 'side' ? toMiddleY - ball.dy * distance : toMiddleX - ball.dx * distance,
  );
  contacts.push({ distance: Math.max(0, distance), solid, face, offCenter });
}

/**
 * What the ball touches first within `reach` pixels: nothing, one solid, or two in an inside corner.
 * Where two bricks join, it is the one that the ball hits more directly.
 */
export function firstContacts(state: BricksState, ball: Ball, reach: number): Contact[] {
  const contacts: Contact[] = [];
  for (const edge of EDGES) addContact(contacts, ball, reach, edge, EDGE);
  addContact(contacts, ball, reach, paddleBox(state), PADDLE);
  const margin = reach + RADIUS;
  const lastRow = Math.min(rowAt(ball.y + margin), state.bricks.length / COLUMNS - 1);
  for (let row = Math.max(0, rowAt(ball.y - margin)); row <= lastRow; row++) {
    for (let column = columnAt(ball.x - margin); column <= columnAt(ball.x + margin); column++) {
      const index = row * COLUMNS + column;
      if (state.bricks[index]) addContact(contacts, ball, reach, brickBox(index), index);
    }
  }
  if (contacts.length < 2) return contacts;

  const nearest = Math.min(...contacts.map(({ distance }) => distance));
  const first = contacts
    .filter(({ distance }) => distance - nearest <= TOLERANCE)
    .sort((a, b) => a.offCenter - b.offCenter);
  const flat = ['side', 'end'].flatMap((face) => first.find((contact) => contact.face === face) ?? []);
  // A corner next to a flat face is only the join between two bricks, so the ball bounces off the face.
  return flat.length > 0 ? flat : first.slice(0, 1);
}
