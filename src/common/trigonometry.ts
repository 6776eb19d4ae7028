// `Math.sin` and similar functions differ between engines in their last digits, which can break a replay.
// These use only + - * / and the square root, which every engine rounds alike.

const QUARTER_TURN = Math.PI / 2;
// A quarter turn in two parts. The first ends in zero bits, so that whole multiples of it are exact.
const QUARTER_TURN_HEAD = 1686629713 / 0x4000_0000;
const QUARTER_TURN_TAIL = 6.077100506506192e-11;

/** The sine of `angle` plus some quarter turns, by the Taylor series round the nearest quarter turn. */
function wave(angle: number, quarters: number): number {
  const whole = Math.round(angle / QUARTER_TURN);
  // The `%` matters only for huge angles. It keeps them in the range where the series is accurate.
  const rest = (angle - whole * QUARTER_TURN_HEAD - whole * QUARTER_TURN_TAIL) % QUARTER_TURN;
  const quarter = (whole + quarters) & 3;
  const isCosine = quarter & 1;
  let sum = 1;
  for (let power = 19 - isCosine; power > 1; power -= 2)
    sum = 1 - (sum * rest * rest) / (power * (power - 1));
  const value = isCosine ? sum : sum * rest;
  return quarter < 2 ? value : -value;
}

/** The sine of an angle in radians, the same on every engine. */
export function sin(angle: number): number {
  return wave(angle, 0);
}

/** The cosine of an angle in radians, the same on every engine. */
export function cos(angle: number): number {
  return wave(angle, 1);
}

/** For a slope from 0 to 1. Halving the angle twice makes the series short. */
function arcTangent(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let power = 23; power > 0; power -= 2) sum = 1 / power - sum * quarter * quarter;
  return 4 * quarter * sum;
}

/** The angle of the direction (x, y), from -π to π, the same on every engine. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (across === 0 && down === 0) return 0;
  const acute = down > across ? QUARTER_TURN - arcTangent(across / down) : arcTangent(down / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
