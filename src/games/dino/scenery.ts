import { type Color, clamp, mix, PALETTE, type Screen, scatter, TICKS_PER_SECOND } from 'tickcade';

export const GROUND_Y = 184;

/** Night falls every 700 points. */
const DAY_TICKS = 70 * TICKS_PER_SECOND;
const NIGHT_TICKS = 24 * TICKS_PER_SECOND;
const FADE_TICKS = 4 * TICKS_PER_SECOND;
const SKY_BANDS = 14;

const DAY_SKY = mix(PALETTE.blue, PALETTE.teal, 0.4);
const NIGHT_HORIZON = mix(PALETTE.slate, PALETTE.violet, 0.25);

/** From 0 by day to 1 at night. */
export function darknessAt(ticks: number): number {
  if (ticks < DAY_TICKS) return 0;
  const sinceDusk = ticks % DAY_TICKS;
  return clamp(Math.min(sinceDusk, NIGHT_TICKS - sinceDusk) / FADE_TICKS, 0, 1);
}

/** Calls `draw` for each slot of an endless row that is on the screen, with a spare one on either side. */
function forEachSlot(
  screen: Screen,
  scroll: number,
  spacing: number,
  draw: (x: number, slot: number) => void,
): void {
  const offset = Math.floor(scroll);
  for (let slot = Math.floor(offset / spacing) - 1; (slot - 1) * spacing < offset + screen.width; slot++) {
    draw(slot * spacing - offset, slot);
  }
}

function skyColor(y: number, darkness: number): Color {
  const depth = y / GROUND_Y;
  return mix(
    mix(DAY_SKY, PALETTE.paper, 0.35 + 0.65 * depth),
    mix(PALETTE.ink, NIGHT_HORIZON, depth),
    darkness,
  );
}

function drawSky(screen: Screen, distance: number, darkness: number): void {
  const band = Math.ceil(GROUND_Y / SKY_BANDS);
  for (let y = 0; y < GROUND_Y; y += band)
    screen.fillRectangle(0, y, screen.width, band, skyColor(y, darkness));
  for (let star = 0; darkness > 0 && star < 40; star++) {
    const y = 22 + scatter(2 * star) * 100;
    const size = star % 7 === 0 ? 2 : 1;
    const color = mix(skyColor(y, darkness), PALETTE.paper, darkness * (0.4 + 0.2 * (star % 4)));
    screen.fillRectangle(scatter(2 * star + 1) * screen.width, y, size, size, color);
  }
  // The sun sets behind the hills as the moon comes up.
  screen.fillCircle(252, 62 + 150 * darkness, 17, mix(PALETTE.yellow, PALETTE.paper, 0.7));
  screen.fillCircle(252, 62 + 150 * darkness, 13, mix(PALETTE.yellow, PALETTE.scarlet, darkness));
  const moonY = 208 - 150 * darkness;
  screen.fillCircle(204, moonY, 11, PALETTE.paper);
  screen.fillCircle(200, moonY - 3, 2, PALETTE.mist);
  screen.fillCircle(208, moonY + 3, 3, PALETTE.mist);

  const cloud = mix(PALETTE.white, PALETTE.slate, darkness);
  forEachSlot(screen, distance * 0.08, 120, (x, slot) => {
    const left = x + Math.floor(scatter(3 * slot) * 60);
    const top = 38 + scatter(3 * slot + 1) * 50;
    const width = 34 + Math.floor(scatter(3 * slot + 2) * 20);
    screen.fillRoundedRectangle(left, top, width, 9, 4, cloud);
    screen.fillCircle(left + 13, top, 7, cloud);
    screen.fillCircle(left + 23, top + 1, 5, cloud);
  });
}

function drawMesas(screen: Screen, scroll: number, spacing: number, tallest: number, color: Color): void {
  forEachSlot(screen, scroll, spacing, (x, slot) => {
    const height = Math.floor(tallest * (0.35 + 0.65 * scatter(5 * slot + spacing)));
    const width = Math.floor(spacing * (0.2 + 0.3 * scatter(5 * slot + 1)));
    for (let down = 0; down < height; down += 2) {
      // Steep cliffs above, and slopes of rubble below.
      const spread = Math.floor(down / 4 + 1.6 * Math.max(0, down - height / 2));
      screen.fillRectangle(x - spread, GROUND_Y - height + down, width + 2 * spread, 2, color);
    }
  });
}

function drawGround(screen: Screen, distance: number, darkness: number): void {
  const sand = mix(PALETTE.sand, PALETTE.steel, darkness);
  const dirt = mix(sand, mix(PALETTE.brown, PALETTE.ink, darkness), 0.45);
  screen.fillRectangle(0, GROUND_Y, screen.width, screen.height, sand);
  screen.fillRectangle(0, GROUND_Y, screen.width, 2, mix(PALETTE.brown, PALETTE.fog, darkness));
  screen.fillRectangle(0, GROUND_Y + 2, screen.width, 2, mix(sand, dirt, 0.5));
  forEachSlot(screen, distance, 9, (x, slot) => {
    const depth = scatter(2 * slot);
    const width = 2 + Math.floor(scatter(2 * slot + 1) * 6);
    screen.fillRectangle(x, GROUND_Y + 7 + depth * depth * 46, width, slot % 5 === 0 ? 2 : 1, dirt);
  });
}

/** The desert after `distance` pixels of running. It follows from the distance alone, so it never runs out. */
export function drawScenery(screen: Screen, distance: number, darkness: number, calm: boolean): void {
  const drift = calm ? 0 : distance;
  drawSky(screen, drift, darkness);
  const horizon = skyColor(GROUND_Y, darkness);
  const rock = mix(mix(PALETTE.orange, PALETTE.violet, 0.35), PALETTE.ink, darkness);
  drawMesas(screen, drift * 0.12, 130, 62, mix(horizon, rock, 0.22));
  drawMesas(screen, drift * 0.28, 190, 30, mix(horizon, rock, 0.4));
  drawGround(screen, distance, darkness);
}
