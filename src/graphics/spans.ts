const { ceil, sqrt } = Math;
/** Below this length a loop beats the fixed cost of calling `fill`. */
const SHORT_SPAN = 64;
const MAX_KEPT_RADIUS = 160;

/** How far row `dy` of a midpoint circle reaches to either side, worked out without walking the rim. */
export function circleReach(radius: number, dy: number): number {
  if (dy > radius) return -1;
  if (radius === 0) return 0;
  const room = radius * radius - dy * dy;
  const steepReach = ceil(sqrt(room + 0.25) - 0.5);
  return steepReach >= dy ? steepReach : ceil(sqrt(room + dy)) - 1;
}

/** How far a row of a round corner is set in, counting rows from the outermost. */
export function cornerInset(radius: number, row: number): number {
  return radius - circleReach(radius, radius - row);
}

const keptInsets: Int32Array[] = Array(MAX_KEPT_RADIUS + 1);

/** Every row's `cornerInset`. Undefined for a corner too large to keep. */
export function insetsOf(radius: number): Int32Array | undefined {
  if (radius > MAX_KEPT_RADIUS) return undefined;
  keptInsets[radius] ??= new Int32Array(radius).map((_, row) => cornerInset(radius, row));
  return keptInsets[radius];
}

/**
 * Sets the pixels from `start` up to, but not including, `end`. Short spans go four pixels at a time, which
 * is twice as fast, because the JavaScript engine checks the array again in every pass of a loop.
 */
export function fillSpan(pixels: Int32Array, start: number, end: number, pixel: number): void {
  if (end - start > SHORT_SPAN) pixels.fill(pixel, start, end);
  else if (end - start < 4) for (let index = start; index < end; index++) pixels[index] = pixel;
  else {
    // `& 0x3fffffff` changes no index. It shows the engine that the index is small, so that the additions
    // need no overflow check. Without it, rectangles and circles take 10 to 15% longer.
    const last = (end - 4) & 0x3fffffff;
    for (let index = start; index < last; index += 4) {
      const next = index & 0x3fffffff;
      pixels[next] = pixels[next + 1] = pixels[next + 2] = pixels[next + 3] = pixel;
    }
    // The last four may overlap pixels that are already set.
    pixels[last] = pixels[last + 1] = pixels[last + 2] = pixels[last + 3] = pixel;
  }
}
