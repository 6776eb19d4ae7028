const { ceil, sqrt } = Math;
/** Up to this length, a loop is quicker than a call of `fill`. */
const SHORT_SPAN = 64;
const MAX_CACHED_RADIUS = 160;

/**
 * For the row `dy` pixels from a circle's centre: how many pixels it reaches to each side, or -1 outside the
 * circle. This gives the pixels of the midpoint circle algorithm, without its loop round the whole circle.
 */
export function circleReach(radius: number, dy: number): number {
  if (dy > radius) return -1;
  if (radius === 0) return 0;
  const room = radius * radius - dy * dy;
  const steepReach = ceil(sqrt(room + 0.25) - 0.5);
  return steepReach >= dy ? steepReach : ceil(sqrt(room + dy)) - 1;
}

/** How many pixels a round corner cuts off a row. Row 0 is the top or bottom row of the shape. */
export function cornerInset(radius: number, row: number): number {
  return radius - circleReach(radius, radius - row);
}

const cachedInsets: Int32Array[] = Array(MAX_CACHED_RADIUS + 1);

/** The `cornerInset` of every row, cached by radius. Undefined if the radius is too large to cache. */
export function insetsOf(radius: number): Int32Array | undefined {
  if (radius > MAX_CACHED_RADIUS) return undefined;
  cachedInsets[radius] ??= new Int32Array(radius).map((_, row) => cornerInset(radius, row));
  return cachedInsets[radius];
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
