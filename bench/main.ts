import { cpus } from 'node:os';
import { benchDrawing } from './drawing.ts';
import { benchBricksTour, benchDinoWindows, benchLudoPace } from './fairness.ts';
import { benchFrames } from './frames.ts';
import { benchInterfaces } from './interfaces.ts';
import { benchReplays } from './replays.ts';

const PARTS: Record<string, () => void | Promise<void>> = {
  drawing: benchDrawing,
  frames: benchFrames,
  replays: benchReplays,
  interfaces: benchInterfaces,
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
