import { cpus } from 'node:os';
import { benchAuthoring } from './authoring.ts';
import { benchChampion } from './champion.ts';
import { benchDrawing } from './drawing.ts';
import { benchBricksTour, benchDinoWindows, benchLudoPace } from './fairness.ts';
import { benchFrames } from './frames.ts';
import { benchInterfaces } from './interfaces.ts';
import { benchKit } from './kit.ts';
import { benchLatency } from './latency.ts';
import { benchPilot } from './pilot.ts';
import { benchReplays } from './replays.ts';
import { benchSimulation } from './simulation.ts';
import { benchSizes } from './sizes.ts';
import { benchHeap, benchSmoothness } from './smoothness.ts';
import { benchCardTap, benchStart } from './start.ts';

const PARTS: Record<string, () => void | Promise<void>> = {
  drawing: benchDrawing,
  simulation: benchSimulation,
  sizes: benchSizes,
  start: benchStart,
  tap: benchCardTap,
  latency: benchLatency,
  smoothness: benchSmoothness,
  heap: benchHeap,
  frames: benchFrames,
  replays: benchReplays,
  interfaces: benchInterfaces,
  authoring: benchAuthoring,
  kit: benchKit,
  champion: benchChampion,
  pilot: benchPilot,
  ludo: benchLudoPace,
  bricks: benchBricksTour,
  dino: benchDinoWindows,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
