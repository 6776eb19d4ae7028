import { Random } from '../../src/engine/random.ts';

const STEPS: Record<string, readonly [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

interface Match {
  width: number;
  height: number;
  seed: number;
  /** Head first. Without it, the snake starts 1 long on a random cell. */
  start?: readonly number[];
}

interface Verdict {
  ending: 'filled' | 'crashed' | 'starved';
  length: number;
  steps: number;
}

/**
 * Plays one game by the record's rules: food grows the snake by one, and walls and the whole body kill, the tail
 * too. It shares no code with the game or the pilot. The pilot gets one array, changed in place.
 */
export function referee(
  pilot: (body: readonly number[], food: number) => string,
  { width, height, seed, start }: Match,
): Verdict {
  const random = Random.fromSeed(seed);
  const size = width * height;
  const body = start ? [...start] : [random.below(size)];
  const taken = new Uint8Array(size);
  for (const cell of body) taken[cell] = 1;
  let head = body[0] ?? 0;
  let steps = 0;
  while (body.length < size) {
    let food = random.below(size);
    while (taken[food]) food = random.below(size);
    for (let hunger = 0; head !== food; hunger++) {
      if (hunger > 20 * size) return { ending: 'starved', length: body.length, steps };
      const [dx, dy] = STEPS[pilot(body, food)] ?? [0, 0];
      const x = (head % width) + dx;
      const y = Math.floor(head / width) + dy;
      head = y * width + x;
      steps++;
      if (x < 0 || y < 0 || x >= width || y >= height || taken[head])
        return { ending: 'crashed', length: body.length, steps };
      taken[head] = 1;
      body.unshift(head);
      if (head !== food) taken[body.pop() ?? 0] = 0;
    }
  }
  return { ending: 'filled', length: size, steps };
}
