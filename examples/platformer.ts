// Shows tile maps, classes in the state, animation, music, menus of its own and saved progress.
import {
  at,
  type Button,
  button,
  type Color,
  clamp,
  copyOf,
  counted,
  defineGame,
  drawButton,
  drawScoreBar,
  follow,
  frameAt,
  isHeld,
  isPressed,
  mix,
  moveAndSlide,
  type Obstacle,
  overlaps,
  PALETTE,
  type Point,
  type Screen,
  type Sprite,
  scatter,
  sin,
  song,
  sprite,
  type Tile,
  TileMap,
  type Timer,
  type TouchButton,
  tickTimer,
  timer,
  timeText,
  tune,
  wrap,
} from 'tickcade';

// ---- Levels ----

// # is ground, - a ledge, ^ spikes, o a coin, b a beetle, S a springy mushroom, = a raft and | a lift.
// P is where the player starts, C is a checkpoint and G is the goal.
const LEVELS = [
  {
    name: 'Clover Meadow',
    sky: 0x4f9fe0,
    horizon: 0xd6f2ee,
    hills: 0x3f8f78,
    art: `
      ....................................................................................
      .........................................................o..........................
      .......................................................o............................
      ....................................................................................
      ..............................oooo.....................o....ooo.....o.o.o...........
      ...........ooo......oo........----........................######....................
      ...................o..o...oo..............................######....................
      .....ooo.................----...............o.o.o.........########..............G...
      ..P.......#####..............b.....^^...C..............S..########..b...b..#########
      ####################..####################....=....#################################
      ####################..####################.........#################################`,
  },
  {
    name: 'Sunset Cliffs',
    sky: 0x453a80,
    horizon: 0xf2a0a8,
    hills: 0x38285e,
    art: `
      .................................................o.o............................................
      ............................................o..............................ooooo................
      ....................................................b......................-----................
      ............................................o..########...o.....................................
      ....................ooo...o.o..................########..---....................................
      .........ooo...................ooo..........|..########.........o...............................
      ...............................---.....C.......########........---............o.o...............
      .................b.....###...........#####.....########...............C..S............^^..b..G..
      ..P.........########...###......^^.b.#####.....########.............#######....=....############
      #########...########...###...#############.....########^^^^^^^^^^^^^#######.........############
      #########...########...###...#############.....############################.........############`,
  },
  {
    name: 'Moonlit Peaks',
    sky: 0x0e1233,
    horizon: 0x5367a8,
    hills: 0x18204a,
    art: `
      ...................................................................o.o................................
      ......................................................................................................
      ...........................................................o................o.........................
      ...............................................................C..^^..b.........o.........o...........
      ...............oo........ooo............o.................o...##########.......---....................
      ..........oo................................o.................##########.............oo.........^^..G.
      ....................................o.........................##########...o.........--.......########
      ...............##......^^.b.^^.C............=.....C.^.........##########..................|...########
      ..P.......##...##...############....=............#####........##########......................########
      #######...##...##...############.................#####...SS...##########...SS.................########
      #######...##...##...############.................#####...##...##########...##.................########`,
  },
];
const TILE = 16;

// ---- Pictures, all drawn at twice their size ----

const { orange, white, ink, yellow, scarlet, violet, sand, brown, green, forest, mist, fog } = PALETTE;
const INKS = { o: orange, w: white, k: ink, y: yellow, r: scarlet, v: violet, s: sand, b: brown, m: mist };
const DOUBLE = { scale: 2 };

// The frames of an animation share their top, and only the last row differs.
const framesOf = (top: string, ...lastRows: string[]): Sprite[] =>
  lastRows.map((row) => sprite(`${top}\n${row}`, INKS));

const FOX = `
  .....k...k.
  ww...oo.oo.
  woo..ooooo.
  ooo..okoko.
  .oo.wwoowwk
  ..oooowww..
  ..ooooow...`;
const FOX_RUNS = framesOf(FOX, '.k.....k...', '..k...k....', '...k.k.....', '..k...k....');
const FOX_STANDS = sprite(`${FOX}\n..k...k....`, INKS);
const FOX_BLINKS = sprite(`${FOX.replace('okoko', 'ooooo')}\n..k...k....`, INKS);
const FOX_LEAPS = sprite(`${FOX}\nkk......kk.`, INKS);
const BEETLE = framesOf(
  `..vvv..m
   .vwvvv.m
   vvvvvkwk
   vvvvvkkk`,
  'k.k.k...',
  '.k.k.k..',
);
const COIN = sprite('.yyy. \n ywyoy \n ywyoy \n yyyoy \n .yyy.', INKS);
const COIN_EDGE = sprite('..y.. \n .wyo. \n .wyo. \n .yyo. \n ..y..', INKS);
const SPIKES = sprite('.w...w.. \n .wm..wm. \n wwm.wwm. \n wmmmwmmm', INKS);
const MUSHROOM = sprite('..rrrr.. \n .rwrrwr. \n rrrrrrrr \n rwrrwrrw \n ...ss... \n ...ss...', INKS);
const FLAG = sprite('wrr.. \n wrrrr \n wrr.. \n w.... \n w.... \n w.... \n w....', INKS);
const DEN = sprite(
  `.....rrrr.mm..
   ...rrrrrrrrm..
   .rrrrrrrrrrrr.
   rrrrrrrrrrrrrr
   .ssssssssssss.
   .ssbbbsssyyss.
   .sbbbbbssyyss.
   .sbbbybssssss.
   .sbbbbbssssss.`,
  INKS,
);

// ---- Sound ----

const THEME = song(
  140,
  {
    notes: `D5 - F#5 A5 B5:2 A5 F#5 | G5:2 B5 G5 E5:3 - | E5 - G5 A5 C#6:2 B5 A5 | F#5 A5 E5 F#5 D5:3 - |
            B4 D5 F#5 B5 - A5 F#5:2 | G5 - D5 G5 B5:3 A5 | G5 F#5 E5 G5 A5:2 C#5:2 | D5:2 A4 C#5 D5:2 - -`,
    wave: 'square',
    volume: 0.25,
    decay: 150,
    sustain: 0.4,
  },
  {
    notes: `D3:2 A3 D3 - D3 A2:2 | E3:2 B3 E3 - E3 B2:2 | A2:2 E3 A2 - A2 C#3:2 | D3:2 A3 D3 - D3 C#3:2 |
            B2:2 F#3 B2 - B2 A2:2 | G2:2 D3 G2 - G2 B2:2 | E3:2 B2 E3 A2:2 E3:2 | D3:2 A2:2 D3:2 - -`,
    wave: 'triangle',
    volume: 0.6,
  },
  // Low noise is a bass drum, middling noise a snare, and high noise a cymbal.
  { notes: 'C2 - C6 - C2 C2 C6 -', wave: 'noise', volume: 0.4, decay: 80, sustain: 0 },
  { notes: '- C8', wave: 'noise', volume: 0.15, decay: 30, sustain: 0 },
);
const SOUNDS = {
  jump: { hz: 260, toHz: 560, ms: 110, volume: 0.4 },
  spring: { hz: 150, toHz: 900, ms: 260, wave: 'triangle' },
  stomp: { hz: 500, toHz: 90, ms: 130 },
  hurt: { hz: 420, toHz: 60, ms: 450, wave: 'sawtooth', vibrates: true },
  coin: tune('A5 D6:2', 45, { volume: 0.4 }),
  checkpoint: tune('D5 F#5 A5:2', 70, { wave: 'triangle' }),
  goal: tune('D5 F#5 A5 D6:2 B5 C#6 D6:4', 100, { wave: 'triangle' }),
} as const;
type Happening = keyof typeof SOUNDS;

// ---- Rules. Distances are in pixels, and times are in ticks ----

const TOP_SPEED = 2.2;
const ACCELERATION = 0.22;
const GRAVITY = 0.3;
const JUMP_SPEED = 5.8;
const SPRING_SPEED = 8.8;
const FORGIVENESS = 6;
const TUMBLE_TICKS = 36;

class Fox {
  x = 0;
  y = 0;
  width = 10;
  height = 14;
  dx = 0;
  dy = 0;
  isFacingLeft = false;
  isSprung = false;
  // This starts true, so that the press which chose the level is not also a jump.
  wasJumpHeld = true;
  ticksInAir = 0;
  ticksSincePress = FORGIVENESS;

  constructor(place: Point) {
    this.x = place.x + 3;
    this.y = place.y + TILE - this.height;
  }

  // Sets the speed from the keys, and tells whether a jump began.
  steer(walk: number, isJumpHeld: boolean): boolean {
    this.dx += clamp(walk * TOP_SPEED - this.dx, -ACCELERATION, ACCELERATION);
    if (walk !== 0) this.isFacingLeft = walk < 0;
    // Letting go on the way up makes the fox heavier, so a tap is a hop and a long press is a leap.
    const isCutShort = this.dy < 0 && !isJumpHeld && !this.isSprung;
    this.dy = Math.min(6, this.dy + (isCutShort ? 2.5 * GRAVITY : GRAVITY));
    this.ticksSincePress = isJumpHeld && !this.wasJumpHeld ? 0 : this.ticksSincePress + 1;
    this.wasJumpHeld = isJumpHeld;
    // A press counts just before landing (a jump buffer) and just after leaving an edge (coyote time).
    if (this.ticksSincePress >= FORGIVENESS || this.ticksInAir >= FORGIVENESS) return false;
    this.launch(JUMP_SPEED);
    return true;
  }

  launch(speed: number): void {
    this.dy = -speed;
    this.isSprung = speed === SPRING_SPEED;
    // This uses up the forgiveness, or there would be a second jump in mid-air.
    this.ticksInAir = this.ticksSincePress = FORGIVENESS;
  }
}

class Beetle {
  x: number;
  y: number;
  width = 12;
  height = 10;
  dx = -0.5;

  constructor(place: Point) {
    this.x = place.x + 2;
    this.y = place.y + TILE - this.height;
  }

  // It turns round at a wall, at spikes, at the den and at a drop.
  patrol(map: TileMap): void {
    const nose = this.dx < 0 ? this.x - 1 : this.x + this.width + 1;
    const isBlocked = '#^G'.includes(map.markAt(nose, this.y));
    if (isBlocked || map.markAt(nose, this.y + TILE) !== '#') this.dx = -this.dx;
    this.x += this.dx;
  }
}

// A moving platform. Its place depends only on the time, and whole pixels keep its rider from shaking.
class Raft {
  home: Tile;

  constructor(home: Tile) {
    this.home = home;
  }

  boxAt(ticks: number): Obstacle {
    const [before, now] = [this.placeAt(ticks - 1), this.placeAt(ticks)];
    return {
      ...now,
      width: 3 * TILE,
      height: 6,
      isPlatform: true,
      dx: now.x - before.x,
      dy: now.y - before.y,
    };
  }

  private placeAt(ticks: number): Point {
    const { x, y, mark } = this.home;
    const swing = Math.round(36 * sin(ticks / 36 + x));
    return mark === '=' ? { x: x - TILE + swing, y } : { x: x - TILE, y: y + swing };
  }
}

// One go at one level. It knows nothing of keys or speakers, so the bot can try moves on a copy.
class Run {
  level: number;
  map: TileMap;
  checkpoint: Point;
  fox: Fox;
  beetles: Beetle[];
  rafts: Raft[];
  // Coins and beetles that are gone, and fade away.
  ghosts: (Point & { kind: 'coin' | 'stomp'; born: number })[] = [];
  ticks = 0;
  coins = 0;
  tumbleLeft = 0;

  constructor(level: number) {
    this.level = level;
    this.map = new TileMap(at(LEVELS, level).art, TILE, { platforms: '-' });
    this.checkpoint = at(this.map.find('P'), 0);
    this.fox = new Fox(this.checkpoint);
    this.beetles = this.map.find('b').map((tile) => new Beetle(tile));
    this.rafts = this.map.find('=|').map((tile) => new Raft(tile));
  }

  // Moves everything on by one tick, and lists what happened.
  step(walk: number, isJumpHeld: boolean): Happening[] {
    this.ticks++;
    this.ghosts = this.ghosts.filter(({ born }) => this.ticks - born < 24);
    for (const beetle of this.beetles) beetle.patrol(this.map);
    if (this.tumbleLeft > 0) {
      if (--this.tumbleLeft === 0) this.fox = new Fox(this.checkpoint);
      return [];
    }
    const hasJumped = this.fox.steer(walk, isJumpHeld);
    this.moveFox();
    const happenings = [...this.touchTiles(), ...this.touchBeetles()];
    if (happenings.includes('hurt')) this.tumbleLeft = TUMBLE_TICKS;
    return hasJumped ? ['jump', ...happenings] : happenings;
  }

  private moveFox(): void {
    const { fox, map } = this;
    const rafts = this.rafts.map((raft) => raft.boxAt(this.ticks));
    const { left, right, above, below } = moveAndSlide(fox, fox.dx, fox.dy, map, rafts);
    fox.x = clamp(fox.x, 0, map.width - fox.width);
    if (left || right) fox.dx = 0;
    if (above || below) fox.dy = 0;
    if (below) fox.isSprung = false;
    fox.ticksInAir = below ? 0 : fox.ticksInAir + 1;
  }

  private touchTiles(): Happening[] {
    const { fox, map } = this;
    const happenings: Happening[] = fox.y > map.height ? ['hurt'] : [];
    for (const { x, y, mark } of map.touching(fox, 'o^S')) {
      // Spikes are smaller than they look, so that a near miss is a miss.
      const isOnPoints = overlaps(fox, { x: x + 3, y: y + 10, width: 10, height: 6 });
      if (mark === '^' && isOnPoints) happenings.push('hurt');
      if (mark === 'S' && fox.dy >= 0) {
        fox.launch(SPRING_SPEED);
        happenings.push('spring');
      }
      if (mark === 'o') {
        map.setMark(x, y, '.');
        this.coins++;
        this.ghosts.push({ x: x + 3, y, kind: 'coin', born: this.ticks });
        happenings.push('coin');
      }
    }
    // The whole column counts, so nobody misses a flag or the den by jumping over it.
    const column = { ...fox, y: 0, height: map.height };
    if (map.touching(column, 'G').length > 0) happenings.push('goal');
    for (const flag of map.touching(column, 'C')) {
      map.setMark(flag.x, flag.y, 'c');
      this.checkpoint = flag;
      happenings.push('checkpoint');
    }
    return happenings;
  }

  private touchBeetles(): Happening[] {
    const { fox } = this;
    const beetle = this.beetles.find((other) => overlaps(fox, other));
    if (!beetle) return [];
    if (fox.dy <= 0) return ['hurt'];
    fox.launch(JUMP_SPEED);
    this.beetles = this.beetles.filter((other) => other !== beetle);
    this.ghosts.push({ x: beetle.x, y: beetle.y, kind: 'stomp', born: this.ticks });
    return ['stomp'];
  }
}

// ---- Drawing ----

function drawScenery(screen: Screen, level: number, scroll: number): void {
  const { sky, horizon, hills } = at(LEVELS, level);
  for (let y = 0; y < 240; y += 8)
    screen.fillRectangle(0, y, 320, 8, mix(sky, horizon, Math.min(1, y / 180)));
  screen.fillCircle(296, 46, 14, mix(horizon, white, 0.6));
  for (let cloud = 0; cloud < 6; cloud++) {
    const x = wrap(cloud * 75 - scroll / 10, 450) - 60;
    const y = 34 + 70 * scatter(cloud);
    screen.fillRoundedRectangle(x, y, 50, 10, 5, mix(sky, horizon, 0.8));
    screen.fillRoundedRectangle(x + 10, y - 7, 24, 14, 7, mix(sky, horizon, 0.8));
  }
  // Far hills are paler and slide by more slowly, which looks like depth. This is called parallax.
  for (const nearness of [1, 2, 3]) {
    const color = mix(horizon, hills, nearness / 3.5);
    for (let x = 0; x < 320; x += 2) {
      const along = x + Math.floor((scroll * nearness) / 7) + 300 * nearness;
      screen.fillRectangle(
        x,
        100 + 28 * nearness + 16 * sin(along / 47) + 6 * sin(along / 19),
        2,
        140,
        color,
      );
    }
  }
}

function drawTiles(screen: Screen, map: TileMap, ticks: number): void {
  map.draw(screen, { '#': brown });
  // The den is wider than its tile, so look a little past the left edge.
  const view = { ...screen.visible, x: screen.visible.x - TILE, width: 320 + TILE };
  for (const { x, y, mark } of map.touching(view, '#-o^SCcG')) {
    if (mark === '#') screen.shade(x + 12 * scatter(x + y), y + 12 * scatter(x * y), 4, 2, ink, 0.25);
    if (mark === '#' && map.markAt(x, y - 1) !== '#') drawSlab(screen, x, y, TILE, green, forest);
    if (mark === '-') drawSlab(screen, x, y, TILE, sand, brown);
    if (mark === 'o') screen.drawSprite(frameAt([COIN, COIN, COIN_EDGE], ticks, 12), x + 3, y + 3, DOUBLE);
    if (mark === '^') screen.drawSprite(SPIKES, x, y + 8, DOUBLE);
    if (mark === 'S') screen.drawSprite(MUSHROOM, x, y + 4, DOUBLE);
    if (mark === 'C') screen.drawSprite(FLAG, x + 4, y + 2, { scale: 2, color: white, opacity: 0.6 });
    if (mark === 'c') screen.drawSprite(FLAG, x + 4, y + 2, DOUBLE);
    if (mark === 'G') screen.drawSprite(DEN, x, y - 2, DOUBLE);
  }
}

function drawSlab(screen: Screen, x: number, y: number, width: number, top: Color, edge: Color): void {
  screen.fillRectangle(x, y, width, 6, edge);
  screen.fillRectangle(x, y, width, 4, top);
}

function drawFox(screen: Screen, { fox, tumbleLeft, ticks }: Run, calm: boolean): void {
  let picture = ticks % 150 > 140 && !calm ? FOX_BLINKS : FOX_STANDS;
  if (fox.dx !== 0) picture = frameAt(FOX_RUNS, ticks, 4);
  if (fox.ticksInAir > 0) picture = FOX_LEAPS;
  // It somersaults off a mushroom, and spins away when hurt.
  const opacity = tumbleLeft > 0 ? tumbleLeft / TUMBLE_TICKS : 1;
  const turns = 1 - opacity + (fox.isSprung ? Math.min(1, fox.ticksInAir / 36) : 0);
  const angle = calm ? 0 : turns * (fox.isFacingLeft ? -2 : 2) * Math.PI;
  screen.drawSprite(picture, fox.x - 6, fox.y - 2, { scale: 2, flipX: fox.isFacingLeft, angle, opacity });
}

function drawRun(screen: Screen, run: Run, calm: boolean): void {
  const { fox, map, ticks } = run;
  // The camera looks a little ahead of the fox. The level is lower than the screen, and stands on its bottom edge.
  const scroll = follow(screen, { x: fox.x + 30, y: 0 }, map).x;
  screen.setCamera();
  drawScenery(screen, run.level, calm ? 0 : scroll);
  screen.setCamera(scroll, map.height - 240);
  drawTiles(screen, map, calm ? 0 : ticks);
  for (const { x, y, width } of run.rafts.map((raft) => raft.boxAt(ticks))) {
    drawSlab(screen, x, y, width, yellow, scarlet);
  }
  for (const { x, y, dx } of run.beetles) {
    screen.drawSprite(frameAt(BEETLE, ticks, 8), x - 2, y, { scale: 2, flipX: dx < 0 });
  }
  for (const { x, y, kind, born } of run.ghosts) {
    const age = ticks - born;
    const style = { scale: 2, flipY: true, opacity: 1 - age / 24 };
    screen.drawSprite(kind === 'coin' ? COIN : at(BEETLE, 0), x, calm ? y : y - age, style);
  }
  drawFox(screen, run, calm);
  screen.setCamera();
}

// ---- The bot ----

const MOVES: Button[][] = [['right'], ['right', 'a'], [], ['a']];
const MOVE_TICKS = 10;

// Looks for a list of moves that gets the fox to safe ground unhurt. Bold moves are tried first.
function planFrom(run: Run, depth: number, seen = new Set<string>()): Button[][] | undefined {
  if (depth <= 0 && run.fox.ticksInAir === 0) return [];
  for (const keys of MOVES) {
    const future = copyOf(run);
    const walk = Number(keys.includes('right'));
    const happenings = Array.from({ length: MOVE_TICKS }, () => future.step(walk, keys.includes('a'))).flat();
    const { x, y, dx, dy } = future.fox;
    const place = [x / 4, y / 4, dy, depth].map(Math.round).join();
    const isAtWall = walk > 0 && dx === 0 && dy === 0;
    if (happenings.includes('hurt') || isAtWall || seen.has(place) || depth < -12) continue;
    seen.add(place);
    const rest = happenings.includes('goal') ? [] : planFrom(future, depth - 1, seen);
    if (rest) return [keys, ...rest];
  }
  return undefined;
}

// ---- The game ----

type Page = 'title' | 'playing' | 'cleared';
type State = { score: number; stomps: number; page: Page; pause: Timer; run: Run };

const LEVEL_BUTTONS = LEVELS.map(({ name }, level) => button(name, 30, 94 + 34 * level, 190, 28));
const NEXT = button('Next', 60, 140, 96, 30);
const FINISH = button('Finish', 164, 140, 96, 30);
const POINTS: Partial<Record<Happening, number>> = { coin: 10, stomp: 25, goal: 100 };

function buttonsOf({ page, pause, run }: State, { unlocked }: { unlocked: number }): TouchButton[] {
  if (page === 'title') return LEVEL_BUTTONS.slice(0, unlocked);
  if (page === 'playing' || pause.left > 0) return [];
  return run.level + 1 < LEVELS.length ? [NEXT, FINISH] : [{ ...FINISH, x: 112 }];
}

export default defineGame({
  title: 'Fox Trot',
  help: 'Run home to the den. A longer press jumps higher. Collect coins, land on beetles and keep off the spikes.',
  keys: 'Left and Right run, Space jumps',
  color: orange,
  ownMenus: true,
  thumbs: [
    { label: 'Left', button: 'left' },
    { label: 'Right', button: 'right' },
    { label: 'Jump', button: 'a' },
  ],
  // A best time of 0 means that the level has not been cleared.
  progress: { unlocked: 1, bestTicks: [0, 0, 0] },

  start: (): State => ({
    score: 0,
    stomps: 0,
    page: 'title',
    pause: timer(0),
    run: new Run(0),
  }),

  statistics: ({ stomps }) => ({ 'Beetles stomped': stomps }),
  buttons: buttonsOf,

  update(state, { input, progress, sound, music, stopSound, say, win }) {
    const { run } = state;
    if (state.page !== 'cleared') music(THEME);
    if (state.page !== 'playing') {
      tickTimer(state.pause);
      const chosen = buttonsOf(state, progress).find((one) => isPressed(input, one));
      if (!chosen) return;
      if (chosen.label === FINISH.label) return win('Home at last!');
      state.run = new Run(chosen === NEXT ? run.level + 1 : LEVEL_BUTTONS.indexOf(chosen));
      state.page = 'playing';
      return;
    }
    const walk = Number(isHeld(input, 'right')) - Number(isHeld(input, 'left'));
    for (const happening of run.step(walk, isHeld(input, 'a'))) {
      sound(SOUNDS[happening]);
      state.score += POINTS[happening] ?? 0;
      if (happening === 'stomp') state.stomps++;
      if (happening === 'checkpoint') say('Checkpoint.');
      if (happening === 'goal') {
        stopSound('music');
        state.page = 'cleared';
        // The buttons wait a moment, or a last jump would press one.
        state.pause = timer(40);
        progress.unlocked = clamp(run.level + 2, progress.unlocked, LEVELS.length);
        progress.bestTicks[run.level] = Math.min(progress.bestTicks[run.level] || run.ticks, run.ticks);
      }
    }
  },

  draw(screen, state, { best, calm, progress, ticks }) {
    const { page, run } = state;
    const heading = { align: 'center', shadow: ink } as const;
    if (page === 'title') {
      drawScenery(screen, progress.unlocked - 1, calm ? 0 : 2 * ticks);
      screen.drawText('Fox Trot', 160, 32, white, { ...heading, size: 'huge' });
      drawSlab(screen, 0, 234, 320, green, forest);
      screen.drawSprite(calm ? FOX_STANDS : frameAt(FOX_RUNS, ticks), 138, 202, { scale: 4 });
      for (const [level, one] of LEVEL_BUTTONS.entries()) {
        const time = at(progress.bestTicks, level);
        const note = level >= progress.unlocked ? 'Locked' : time > 0 ? `★ ${timeText(time)}` : 'New!';
        screen.fillRoundedRectangle(one.x, one.y, 260, one.height, 5, ink);
        drawButton(screen, one, { color: ink, textColor: fog });
        screen.drawText(note, 255, one.y + 10, yellow, { size: 'small', align: 'center' });
      }
    } else {
      drawRun(screen, run, calm);
      drawScoreBar(screen, state.score, best, timeText(run.ticks));
    }
    if (page === 'cleared') {
      const record = at(progress.bestTicks, run.level);
      const coins = `${run.coins} of ${run.coins + run.map.find('o').length} coins`;
      screen.shade(44, 56, 232, 128, ink, 0.85);
      screen.drawText('Home!', 160, 66, yellow, { ...heading, size: 'large' });
      screen.drawText(coins, 160, 98, white, heading);
      const note = record === run.ticks ? 'Your best time!' : `Best time ${timeText(record)}`;
      screen.drawText(note, 160, 122, mist, { ...heading, size: 'small' });
    }
    for (const one of buttonsOf(state, progress)) drawButton(screen, one, { color: orange, textColor: ink });
  },

  describe({ page, run }) {
    if (page === 'title') return 'Choose a level.';
    const percent = Math.round((100 * run.fox.x) / run.map.width);
    const news = page === 'cleared' ? `cleared in ${timeText(run.ticks)}` : `${percent}% of the way`;
    return `${at(LEVELS, run.level).name}: ${news}, ${counted(run.coins, 'coin')}.`;
  },

  bots: {
    auto: () => {
      let keys: Button[] | undefined;
      let ticksInMenu = 0;
      return (state) => {
        // It lingers in menus, so that someone watching can read them.
        if (state.page !== 'playing')
          return ++ticksInMenu % 60 === 0 ? buttonsOf(state, { unlocked: 1 })[0] : undefined;
        if (state.run.ticks % MOVE_TICKS === 0) keys = planFrom(state.run, 3)?.[0];
        return keys;
      };
    },
  },
});
