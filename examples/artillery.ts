// Shows two players, ground to shoot away, classes in the state, turned and see-through sprites, and sound.
import {
  amount,
  at,
  atan2,
  type Button,
  button,
  type Color,
  choice,
  clamp,
  cos,
  defineGame,
  distance,
  drawBanner,
  drawButton,
  every,
  type Input,
  isHeld,
  isPressed,
  mix,
  PALETTE,
  Picture,
  type Point,
  type Random,
  type Screen,
  scatter,
  shadeCircle,
  sin,
  song,
  sprite,
  type Tick,
  type Tone,
  TRANSPARENT,
  wrap,
} from 'tickcade';

type Weapon = {
  name: 'Shell' | 'Cluster' | 'Drill' | 'Big bomb';
  radius: number;
  damage: number;
  ammo: number;
};
type Particle = Point & { dx: number; dy: number; life: number; look: 'smoke' | 'dirt' };
type Blast = Point & { radius: number; age: number };
type Plan = { weapon: number; angle: number; power: number };
type State = {
  scores: number[];
  round: number;
  shotsFired: number;
  drift: number;
  battle: Battle;
};
type Orders = { drive: number; raise: number; isCharging: boolean; swaps: boolean; fires: boolean };

const WIDTH = 320;
// The battlefield lies between the bar along the top and the buttons along the bottom.
const TOP = 24;
const BOTTOM = 214;
const GRAVITY = 0.06;
const FUEL = 60;
const BLAST_TICKS = 40;
const TURNS_BEFORE_FLOOD = 10;
const NAMES = ['Orange', 'Blue'];
const TEAM_COLORS = [PALETTE.orange, PALETTE.blue];

// The first weapon never runs out.
const WEAPONS: Weapon[] = [
  { name: 'Shell', radius: 14, damage: 35, ammo: 1 },
  { name: 'Cluster', radius: 10, damage: 20, ammo: 2 },
  { name: 'Drill', radius: 17, damage: 35, ammo: 2 },
  { name: 'Big bomb', radius: 26, damage: 50, ammo: 1 },
];

const LANDSCAPES = [
  { sky: 0x1d2b53, horizon: 0xf29a76, grass: 0x7bc950, soil: 0x8a5a3c },
  { sky: 0x0b1030, horizon: 0x4f7fa8, grass: 0xeef6ff, soil: 0x66718f },
  { sky: 0x35194d, horizon: 0xd9667a, grass: 0xf5d68a, soil: 0xb0603a },
];

const HULLS = TEAM_COLORS.map((color) =>
  sprite(
    `....kkkkkkk....
     ...kllllllck...
     .kkkccccccckkk.
     klllllllllllllk
     kccccccccccccck
     kkwkkwkkkwkkwkk
     .kkkkkkkkkkkkk.`,
    { c: color, l: mix(color, PALETTE.white, 0.4), k: PALETTE.ink, w: PALETTE.mist },
  ),
);
const BARREL = sprite(
  `wwwwwwwwww
   mmmmmmmmww`,
  { w: PALETTE.white, m: PALETTE.mist },
);
const MISSILE = sprite(
  `rr.....
   .wwwwr.
   .wwwwrr
   .wwwwr.
   rr.....`,
  { w: PALETTE.white, r: PALETTE.scarlet },
);

// These are not listed in `buttons`, which would take over the arrows and Space.
const LEFT = button('←', 2, 216, 44, 22);
const RIGHT = button('→', 48, 216, 44, 22);
const SWAP = button('Weapon', 196, 216, 122, 22);

const ENGINE: Tone = { hz: 55, ms: 200, wave: 'sawtooth', volume: 0.3 };
const MARCH = song(
  130,
  { notes: 'D4 - D4 F4 A4:2 G4 F4 | G4 - G4 Bb4 D5:2 C#5 E5 | D5:4', wave: 'triangle' },
  { notes: 'D3:2 A2:2 D3:2 F3:2 | G2:2 Bb2:2 A2:4 | D3:4', volume: 0.3 },
  { notes: 'C3 - C7 C7', wave: 'noise', decay: 70, sustain: 0, volume: 0.4 },
);

// Noise gives the roar, and a falling sine gives the thump. Bigger bangs are lower and longer.
function bang(size: number): Tone[] {
  const ms = size * 35;
  return [
    { hz: 14000 / size, toHz: 60, ms, wave: 'noise', decay: ms / 4, sustain: 0.4, release: ms / 2 },
    { hz: 130, toHz: 35, ms: ms / 2, wave: 'sine', release: ms / 4, vibrates: true },
  ];
}

function makeGround(random: Random, round: number): Picture {
  const { grass, soil } = at(LANDSCAPES, round % LANDSCAPES.length);
  const ground = new Picture(WIDTH, BOTTOM);
  const shift = random.below(10000);
  const peak = { x: random.between(125, 195), height: random.between(25, 65) };
  for (let x = 0; x < WIDTH; x++) {
    // Long waves make hills and short ones make bumps. The peak rules out easy, flat shots.
    const hills = 15 * sin((x + shift) / 43) + 7 * sin((x + 2 * shift) / 19) + 2 * sin((x + 3 * shift) / 7);
    const fromPeak = (x - peak.x) / 30;
    const surface = Math.round(170 + hills - peak.height / (1 + fromPeak * fromPeak));
    for (let y = surface; y < BOTTOM; y++) {
      const layer = wrap(Math.floor((y - hills / 2) / 8), 2);
      const darkness = (y - surface) / 200 + layer * 0.1 + random.fraction() * 0.08;
      ground.drawPixel(x, y, y < surface + 3 + random.below(2) ? grass : mix(soil, PALETTE.ink, darkness));
    }
  }
  return ground;
}

class Tank {
  seat: number;
  x: number;
  y = TOP;
  health = 100;
  fuel = FUEL;
  // In degrees: 0 is level and towards the other side, and 90 is straight up.
  angle = 50;
  power = 0;
  lastPower = 0;
  weapon = 0;
  ammo = WEAPONS.map((weapon) => weapon.ammo);
  fallen = 0;

  constructor(seat: number, x: number, ground: Picture) {
    this.seat = seat;
    this.x = x;
    while (!ground.isSolid(x, this.y)) this.y++;
  }

  get middle(): Point {
    return { x: this.x, y: this.y - 5 };
  }

  get facing(): number {
    return this.seat === 0 ? 1 : -1;
  }

  // An angle of the barrel, as the radians that sin, cos and sprites expect.
  heading(angle: number): number {
    return (-(this.seat === 0 ? angle : 180 - angle) * Math.PI) / 180;
  }

  hurt(damage: number): void {
    this.health = Math.max(0, this.health - Math.round(damage));
  }

  drive(direction: number, ground: Picture): void {
    const x = clamp(this.x + direction / 2, 8, WIDTH - 8);
    // Tracks climb a small step, but not a wall.
    const step = [0, 1, 2, 3, 4].find((height) => !ground.isSolid(x, this.y - height - 1));
    if (step === undefined || x === this.x) return;
    this.x = x;
    this.y -= step;
    this.fuel--;
  }

  fall(ground: Picture): void {
    if (this.y < BOTTOM && !ground.isSolid(this.x, this.y)) {
      this.y++;
      this.fallen++;
    } else {
      if (this.fallen > 10) this.hurt((this.fallen - 10) / 2);
      this.fallen = 0;
    }
  }

  nextWeapon(): void {
    do this.weapon = (this.weapon + 1) % WEAPONS.length;
    while (this.ammo[this.weapon] === 0);
  }

  shoot({ weapon, angle, power }: Plan): Shot {
    const heading = this.heading(angle);
    const muzzle = { x: this.x + cos(heading) * 10, y: this.middle.y + sin(heading) * 10 };
    const speed = 1.5 + power * 0.04;
    return new Shot(muzzle, cos(heading) * speed, sin(heading) * speed, at(WEAPONS, weapon));
  }
}

class Shot {
  x: number;
  y: number;
  dx: number;
  dy: number;
  weapon: Weapon;
  drilled = 0;
  isPiece = false;

  constructor({ x, y }: Point, dx: number, dy: number, weapon: Weapon) {
    this.x = x;
    this.y = y;
    this.dx = dx;
    this.dy = dy;
    this.weapon = weapon;
  }

  // Moves on by one tick, in small steps so as not to jump over thin ground. Tells whether the flight is over.
  fly({ ground, tanks, wind, sea }: Battle): boolean {
    this.dx += wind / 800;
    this.dy += GRAVITY;
    for (let step = 0; step < 4; step++) {
      this.x += this.dx / 4;
      this.y += this.dy / 4;
      if (this.y >= sea || tanks.some((tank) => distance(this, tank.middle) < 7)) return true;
      if (ground.isSolid(this.x, this.y)) this.drilled++;
      if (this.drilled > (this.weapon.name === 'Drill' ? 30 : 0)) return true;
    }
    return false;
  }

  // A cluster opens at the top of its flight. Any other shot stays as it is.
  split(): Shot[] {
    if (this.weapon.name !== 'Cluster' || this.isPiece || this.dy < 0) return [this];
    const pieces = [-0.5, -0.25, 0, 0.25, 0.5].map(
      (push) => new Shot(this, this.dx + push, this.dy, this.weapon),
    );
    for (const piece of pieces) piece.isPiece = true;
    return pieces;
  }
}

// One round of the match.
class Battle {
  ground: Picture;
  tanks: Tank[];
  seat: number;
  wind: number;
  phase: 'aiming' | 'firing' | 'over' = 'aiming';
  phaseTicks = 0;
  turns = 0;
  result = '';
  sea = BOTTOM - 6;
  shots: Shot[] = [];
  blasts: Blast[] = [];
  particles: Particle[] = [];
  // Where a drag began.
  grab: Point | null = null;

  constructor(random: Random, round: number, firstSeat: number) {
    this.ground = makeGround(random, round);
    this.tanks = [random.between(25, 70), random.between(250, 295)].map(
      (x, seat) => new Tank(seat, x, this.ground),
    );
    this.seat = firstSeat;
    this.wind = random.between(-4, 4);
  }

  get tank(): Tank {
    return at(this.tanks, this.seat);
  }

  enter(phase: Battle['phase']): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }

  // Keys and fingers give the same orders, so the rules are written once.
  obey({ drive, raise, isCharging, swaps, fires }: Orders, { sound, stopSound }: Tick): void {
    const { tank } = this;
    if (drive !== 0 && tank.fuel > 0 && !fires) {
      tank.drive(drive, this.ground);
      sound(ENGINE, { channel: 'engine', loop: true });
    } else stopSound('engine');
    tank.angle = clamp(tank.angle + raise / 2, -20, 160);
    if (swaps) {
      tank.nextWeapon();
      sound('A4 E5', { volume: 0.3 });
    }
    if (isCharging) {
      tank.power = Math.min(100, tank.power + 0.75);
      if (every(6, this.phaseTicks))
        sound({ hz: 150 + tank.power * 5, ms: 50, wave: 'triangle', volume: 0.4 });
    }
    if (!fires) return;
    this.shots.push(tank.shoot(tank));
    tank.lastPower = tank.power;
    tank.power = 0;
    if (tank.weapon > 0) tank.ammo[tank.weapon] = at(tank.ammo, tank.weapon) - 1;
    if (tank.ammo[tank.weapon] === 0) tank.weapon = 0;
    sound(bang(7));
    this.enter('firing');
  }

  explode(place: Point, radius: number, damage: number, { random, sound }: Tick): void {
    const { x, y } = place;
    this.ground.fillCircle(x, y, radius, TRANSPARENT);
    this.blasts.push({ x, y, radius, age: 0 });
    sound(bang(radius));
    for (const tank of this.tanks) {
      const gap = distance(place, tank.middle) - 7;
      tank.hurt(damage * clamp(1 - gap / (radius * 1.3), 0, 1));
    }
    for (let i = 0; i < radius * 2; i++) {
      const [dx, dy] = [random.fraction() * 3 - 1.5, random.fraction() * -2.5];
      this.particles.push({ x, y, dx, dy, life: random.between(25, 60), look: 'dirt' });
    }
  }

  smoke({ x, y }: Point): void {
    this.particles.push({ x, y, dx: this.wind / 30, dy: -0.15, life: 45, look: 'smoke' });
  }

  // Moves everything that nobody steers.
  move(tick: Tick): void {
    this.phaseTicks++;
    this.shots = this.shots.flatMap((shot) => {
      if (shot.fly(this)) {
        this.explode(shot, shot.weapon.radius, shot.weapon.damage, tick);
        return [];
      }
      // The tunnel is dug behind the drill, which must still feel the ground ahead.
      if (shot.drilled > 0) this.ground.fillCircle(shot.x - shot.dx, shot.y - shot.dy, 2, TRANSPARENT);
      if (every(2, tick.ticks)) this.smoke(shot);
      return shot.split();
    });
    for (const tank of this.tanks) {
      tank.fall(this.ground);
      if (tank.middle.y >= this.sea) tank.health = 0;
      if (tank.health < 40 && every(12, tick.ticks)) this.smoke(tank.middle);
    }
    for (const particle of this.particles) {
      particle.x += particle.dx;
      particle.y += particle.dy;
      if (particle.look === 'dirt') particle.dy += 2 * GRAVITY;
    }
    this.particles = this.particles.filter((particle) => --particle.life > 0);
    this.blasts = this.blasts.filter((blast) => ++blast.age < BLAST_TICKS);
  }

  passTurn(random: Random): void {
    this.turns++;
    this.seat = 1 - this.seat;
    this.tank.fuel = FUEL;
    // The wind drifts, so that the last shot is still a guide to the next.
    this.wind = clamp(this.wind + random.between(-3, 3), -9, 9);
    // The flood ends a round in which nobody can hit anything.
    if (this.turns >= TURNS_BEFORE_FLOOD) this.sea -= 5;
    this.grab = null;
    this.enter('aiming');
  }
}

// The computer tries shots in its head and keeps the nearest. Then it errs on purpose, less with each turn.
function makePlan(battle: Battle, random: Random): Plan {
  const { tank, turns } = battle;
  const target = at(battle.tanks, 1 - tank.seat).middle;
  // Special weapons are saved until the first shot has found the range.
  const weapon = turns < 2 ? 0 : random.pick([...WEAPONS.keys()].filter((index) => tank.ammo[index] !== 0));
  let best = { angle: 45, power: 50, miss: Infinity };
  for (let angle = 35; angle <= 80; angle += 15) {
    for (let power = 10; power <= 100; power += 2) {
      const shot = tank.shoot({ weapon, angle, power });
      while (!shot.fly(battle));
      const miss = distance(shot, target);
      if (miss < best.miss) best = { angle, power, miss };
    }
  }
  const shake = Math.max(4, 10 - turns);
  const power = clamp(best.power + random.between(-shake, shake), 5, 100);
  return { weapon, angle: best.angle, power };
}

// The key that brings the tank nearer to a plan.
function keyFor(plan: Plan, { tank, phaseTicks }: Battle): Button | undefined {
  if (tank.weapon !== plan.weapon) return every(15, phaseTicks) ? 'b' : undefined;
  if (Math.abs(tank.angle - plan.angle) >= 0.5) return tank.angle < plan.angle ? 'up' : 'down';
  return tank.power < plan.power ? 'a' : undefined;
}

// Each player has keys of their own. The screen belongs to whoever's turn it is, unless that is the computer.
function playerOrders(battle: Battle, input: Input, isComputer: boolean): Orders {
  const { tank } = battle;
  const keys = at(input.players, tank.seat);
  const { touch } = isComputer ? keys : input;
  const hands = { ...keys, touch };
  if (touch.pressed && touch.y < BOTTOM) battle.grab = { x: touch.x, y: touch.y };
  if (battle.grab) {
    // Pull back like a catapult. A very short pull has no power, so a shot can be called off.
    const pull = distance(battle.grab, touch);
    const radians = atan2(touch.y - battle.grab.y, (battle.grab.x - touch.x) * tank.facing);
    tank.power = clamp((pull - 8) * 1.25, 0, 100);
    if (tank.power > 0) tank.angle = wrap((radians * 180) / Math.PI + 90, 360) - 90;
    if (touch.released) battle.grab = null;
    return { drive: 0, raise: 0, isCharging: false, swaps: false, fires: touch.released && tank.power > 0 };
  }
  return {
    drive: Number(isHeld(hands, 'right', RIGHT)) - Number(isHeld(hands, 'left', LEFT)),
    raise: Number(isHeld(keys, 'up')) - Number(isHeld(keys, 'down')),
    isCharging: isHeld(keys, 'a'),
    swaps: isPressed(hands, 'b', SWAP),
    fires: tank.power > 0 && !isHeld(keys, 'a'),
  };
}

const windText = (wind: number): string =>
  wind === 0 ? 'No wind' : `Wind ${Math.abs(wind)} ${wind < 0 ? 'left' : 'right'}`;

function drawSky(screen: Screen, round: number, drift: number): void {
  const { sky, horizon } = at(LANDSCAPES, round % LANDSCAPES.length);
  for (let y = 0; y < BOTTOM; y += 4) screen.fillRectangle(0, y, WIDTH, 4, mix(sky, horizon, y / BOTTOM));
  screen.fillCircle(70 + 90 * (round % 3), 85, 16, mix(horizon, PALETTE.white, 0.6));
  for (let x = 0; x < WIDTH; x++) {
    const ridge = 125 + 16 * sin(x / 31 + round) + 6 * sin(x / 11);
    screen.fillRectangle(x, ridge, 1, BOTTOM, mix(sky, horizon, 0.45));
  }
  for (let i = 0; i < 24; i++) {
    const x = wrap(scatter(i) * WIDTH + drift * (1 + scatter(i + 50)), WIDTH);
    screen.shade(x, TOP + scatter(i + 100) * 130, 4, 1, PALETTE.white, 0.3);
  }
}

function drawBattle(screen: Screen, battle: Battle, round: number, calm: boolean): void {
  const { ground, tank: shooter } = battle;
  screen.drawSprite(ground, 0, 0);
  for (const tank of battle.tanks) {
    const { x, y } = tank.middle;
    if (tank.health > 0)
      screen.drawSprite(BARREL, x, y - 1, { angle: tank.heading(tank.angle), pivot: { x: 0, y: 1 } });
    screen.drawSprite(at(HULLS, tank.seat), x - 7, y - 1, tank.health > 0 ? {} : { color: PALETTE.ink });
  }
  if (battle.phase === 'aiming') {
    // Only the start of the flight is shown. Judging the rest is the game.
    const shot = shooter.shoot(shooter);
    for (let i = 1; i <= 12 && !shot.fly(battle); i++) {
      if (every(3, i)) screen.fillCircle(shot.x, shot.y, 1, PALETTE.yellow);
    }
  }
  const { grass, soil } = at(LANDSCAPES, round % LANDSCAPES.length);
  for (const { x, y, life, look } of calm ? [] : battle.particles) {
    if (look === 'dirt') screen.fillRectangle(x, y, 2, 2, life > 35 ? grass : soil);
    else shadeCircle(screen, x, y, 5 - life / 13, PALETTE.white, life / 130);
  }
  for (const { x, y, dx, dy } of battle.shots) {
    if (y < TOP) screen.drawText('↑', x, TOP + 2, PALETTE.white, { size: 'small', align: 'center' });
    else screen.drawSprite(MISSILE, x - 3, y - 2, { angle: atan2(dy, dx) });
  }
  // A fireball cools and fades once, so nothing flashes.
  for (const blast of battle.blasts) {
    const heat = 1 - blast.age / BLAST_TICKS;
    const radius = blast.radius * (calm ? 1 : Math.min(1, 0.4 + blast.age / 8));
    shadeCircle(screen, blast.x, blast.y, radius, mix(PALETTE.scarlet, PALETTE.orange, heat), heat);
    if (!calm) shadeCircle(screen, blast.x, blast.y, radius * heat * 0.8, PALETTE.yellow, heat);
  }
  screen.shade(0, battle.sea, WIDTH, BOTTOM - battle.sea, PALETTE.blue, 0.6);
  if (battle.grab) screen.drawCircle(battle.grab.x, battle.grab.y, 8, PALETTE.white);
}

function drawMeter(screen: Screen, x: number, y: number, share: number, color: Color): void {
  screen.fillRectangle(x, y, 96, 5, PALETTE.slate);
  screen.fillRectangle(x, y, 96 * share, 5, color);
}

function drawPanels(screen: Screen, { battle, scores }: State): void {
  const { tank, wind } = battle;
  const small = { size: 'small', align: 'center' } as const;
  screen.fillRectangle(0, 0, WIDTH, TOP, PALETTE.ink);
  for (const { seat, health } of battle.tanks) {
    const x = 4 + seat * 216;
    screen.drawText(`${NAMES[seat]} ${health} ${'★'.repeat(at(scores, seat))}`, x, 4, PALETTE.white, {
      size: 'small',
    });
    drawMeter(screen, x, 15, health / 100, at(TEAM_COLORS, seat));
  }
  screen.drawText(windText(wind), 160, 4, PALETTE.mist, small);
  screen.drawText((wind < 0 ? '←' : '→').repeat(Math.abs(wind)), 160, 13, PALETTE.yellow, small);

  const color = at(TEAM_COLORS, tank.seat);
  screen.fillRectangle(0, BOTTOM, WIDTH, 240 - BOTTOM, PALETTE.ink);
  for (const each of [LEFT, RIGHT]) drawButton(screen, each);
  screen.fillRectangle(4, 235, (86 * tank.fuel) / FUEL, 2, color);
  screen.drawText(`Angle ${Math.round(tank.angle)}`, 144, 218, PALETTE.white, small);
  drawMeter(screen, 96, 230, tank.power / 100, color);
  // A mark at the last shot's power helps to correct it.
  screen.fillRectangle(96 + 0.95 * tank.lastPower, 228, 1, 9, PALETTE.white);
  const ammo = tank.weapon === 0 ? '' : ` x${tank.ammo[tank.weapon]}`;
  drawButton(screen, { ...SWAP, label: `Weapon: ${at(WEAPONS, tank.weapon).name}${ammo}` });

  if (battle.phase === 'over') drawBanner(screen, battle.result, 40);
  else if (battle.phase === 'aiming' && battle.phaseTicks < 90) {
    drawBanner(
      screen,
      `${NAMES[tank.seat]}'s turn${battle.turns >= TURNS_BEFORE_FLOOD ? '. The sea rises!' : ''}`,
      40,
    );
  }
}

export default defineGame({
  title: 'Artillery',
  help: `Take turns to shell the other tank, and mind the wind.
Touch: drag back anywhere, and let go to fire.
Keys: Left and Right drive, Up and Down aim. Hold Fire for more power, and let go. Orange has WASD, Space to fire and X for the weapon. Blue has the arrows, Enter and Backspace.
A cluster splits in five, and a drill digs in before it explodes. Long falls hurt, and after ${TURNS_BEFORE_FLOOD} turns the sea rises.`,
  keys: 'WASD or arrows drive and aim, hold Space or Enter to fire, X or Backspace changes weapon',
  players: 2,
  // Dragging and the buttons on the screen do it all, so a phone needs no other controls.
  thumbs: [],
  turnBased: true,
  options: { rival: choice('Rival', ['friend', 'computer']), wins: amount('Rounds to win', [2, 3, 1]) },

  people: ({ rival }) => (rival === 'computer' ? 1 : 2),

  // The scores are the rounds won.
  start: (random): State => ({
    scores: [0, 0],
    round: 0,
    shotsFired: 0,
    drift: 0,
    battle: new Battle(random, 0, random.below(2)),
  }),

  update(state, tick) {
    const { input, random, options, sound, stopSound, say, declareWinner } = tick;
    const { battle, scores } = state;
    state.drift += battle.wind / 12;
    battle.move(tick);
    const isStill =
      battle.shots.length + battle.blasts.length === 0 && battle.tanks.every((tank) => tank.fallen === 0);
    const wrecks = battle.tanks.filter((tank) => tank.health === 0);

    if (battle.phase === 'over') {
      if (battle.phaseTicks < 170) return;
      const champion = scores.indexOf(options.wins);
      if (champion < 0) {
        // The loser of a round shoots first in the next.
        state.round++;
        state.battle = new Battle(random, state.round, at(wrecks, 0).seat);
      } else declareWinner(champion, `${NAMES[champion]} wins the match!`);
    } else if (isStill && wrecks.length > 0) {
      const survivor = battle.tanks.find((tank) => tank.health > 0);
      battle.result = survivor ? `${NAMES[survivor.seat]} takes the round` : 'Both tanks are lost';
      if (survivor) scores[survivor.seat] = at(scores, survivor.seat) + 1;
      for (const wreck of wrecks) battle.explode(wreck.middle, 24, 0, tick);
      stopSound('engine');
      sound(MARCH);
      say(battle.result);
      battle.enter('over');
    } else if (battle.phase === 'aiming') {
      const isComputer = options.rival === 'computer' && battle.seat === 1;
      const orders = playerOrders(battle, input, isComputer);
      battle.obey(orders, tick);
      if (orders.fires) state.shotsFired++;
    } else if (isStill) battle.passTurn(random);
  },

  draw(screen, state, { calm }) {
    drawSky(screen, state.round, calm ? 0 : state.drift);
    drawBattle(screen, state.battle, state.round, calm);
    drawPanels(screen, state);
  },

  statistics: ({ round, shotsFired }) => ({ Rounds: round + 1, 'Shots fired': shotsFired }),

  describe({ battle, scores }) {
    if (battle.phase === 'over') return `${battle.result}. Rounds won: ${scores.join(' to ')}.`;
    const { tank, tanks, wind } = battle;
    const rival = at(tanks, 1 - tank.seat);
    const aim = `${at(WEAPONS, tank.weapon).name}, angle ${Math.round(tank.angle)}, range ${Math.round(Math.abs(rival.x - tank.x))}`;
    return `${NAMES[tank.seat]}'s turn. ${aim}. ${windText(wind)}. Health ${tank.health} against ${rival.health}.`;
  },

  bots: {
    auto: (random, seat) => {
      let plan: Plan | null = null;
      return ({ battle }) => {
        const isMyTurn = battle.phase === 'aiming' && battle.seat === seat;
        plan = isMyTurn ? (plan ?? makePlan(battle, random)) : null;
        return plan ? keyFor(plan, battle) : undefined;
      };
    },
  },
});
