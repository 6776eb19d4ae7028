// Shows a grid of buttons, timers, tweens, a sprite sheet and words for a screen reader.
import {
  at,
  buttonGrid,
  defineGame,
  drawScoreBar,
  every,
  isPressed,
  PALETTE,
  SCORE_BAR_HEIGHT,
  sprite,
  spriteSheet,
  TICKS_PER_SECOND,
  type Timer,
  tickTimer,
  timer,
  tween,
} from 'tickcade';

type Hole = { guest: 'nobody' | 'mole' | 'hedgehog'; stay: Timer; dazed: Timer };
type State = { score: number; clock: Timer; holes: Hole[] };

// Three frames side by side: a mole, a dazed mole and a hedgehog.
const SHEET = sprite(
  `................y........y.....w..ww..w...
   ....bbbbbb.......y..yy..y....w.swwssww.ww.
   ...bbbbbbbb.......bbbbbb......wsssssssss..
   ..bbwkbbwkbb....bbbbbbbbbb..wwssffffffssww
   ..bbkkbbkkbb....bkkkbbkkkb...ssfkffffkfss.
   ..bbbbppbbbb....bbbbppbbbb..wssffffffffssw
   ..bbffppffbb....bbffppffbb...sssffkkffsss.
   ..bbffwwffbb....bbffkkffbb..wwsssffffsssww
   .ppbbffffbbpp..ppbbfppfbbpp..sffssssssffs.`,
  {
    b: PALETTE.brown,
    f: PALETTE.sand,
    k: PALETTE.black,
    p: PALETTE.pink,
    s: PALETTE.slate,
    w: PALETTE.white,
    y: PALETTE.yellow,
  },
);
const FRAMES = spriteSheet(SHEET, 14, 9);

// A screen reader speaks these labels, so they say where each hole is.
const PLACES = ['Top', 'Middle', 'Bottom'].flatMap((row) => [`${row} left`, row, `${row} right`]);
const BUTTONS = buttonGrid(PLACES, 3, { x: 8, y: SCORE_BAR_HEIGHT + 8, width: 304, height: 204 });

const emptyHole = (): Hole => ({ guest: 'nobody', stay: timer(0), dazed: timer(0) });
const secondsLeft = (state: State): number => Math.ceil(state.clock.left / TICKS_PER_SECOND);
const canBeHit = (hole: Hole): boolean => hole.guest !== 'nobody' && hole.dazed.left === 0;

// A guest rises in the first ten ticks of its stay, and sinks in the last ten.
function depthOf({ stay }: Hole): number {
  const ticksFromEdge = Math.min(stay.length - stay.left, stay.left, 10);
  return tween(36, 0, ticksFromEdge / 10, 'out');
}

export default defineGame({
  title: 'Moles',
  help: 'Bop the moles for 10 points each.\nA prickly hedgehog costs 20, and an empty hole costs 5.',
  keys: 'Arrows choose a hole, Space bops it',
  color: PALETTE.green,

  start: (): State => ({ score: 0, clock: timer(45 * TICKS_PER_SECOND), holes: BUTTONS.map(emptyHole) }),

  // Listing the buttons is all that it takes to make the arrows and Space work them.
  buttons: () => BUTTONS,

  update(state, { input, random, ticks, sound, say, win }) {
    for (const [index, hole] of state.holes.entries()) {
      if (isPressed(input, at(BUTTONS, index)) && hole.dazed.left === 0) {
        const points = { mole: 10, hedgehog: -20, nobody: -5 }[hole.guest];
        state.score = Math.max(0, state.score + points);
        sound(points > 0 ? 'E5 B5' : { hz: 200, toHz: 80, ms: 200, wave: 'sawtooth' });
        if (canBeHit(hole)) hole.dazed = timer(30);
      }
      // A dazed guest's stay stands still, so that it cannot hide halfway through seeing stars.
      const countdown = hole.dazed.left > 0 ? hole.dazed : hole.stay;
      if (tickTimer(countdown)) state.holes[index] = emptyHole();
    }

    const index = random.below(BUTTONS.length);
    const hole = at(state.holes, index);
    if (every(secondsLeft(state) > 15 ? 45 : 30, ticks) && hole.guest === 'nobody') {
      hole.guest = random.below(5) === 0 ? 'hedgehog' : 'mole';
      hole.stay = timer(Math.round(tween(150, 80, state.clock)));
      sound({ hz: 300, toHz: 500, ms: 70, wave: 'triangle' });
      if (hole.guest === 'mole') say(at(PLACES, index));
    }
    if (tickTimer(state.clock)) win('Time is up!');
  },

  draw(screen, state, { best, calm }) {
    screen.clear(PALETTE.forest);
    for (const [index, hole] of state.holes.entries()) {
      const { x, y, width, height } = at(BUTTONS, index);
      const middle = x + width / 2;
      const ground = y + height - 20;
      screen.fillRoundedRectangle(x, y, width, height, 8, PALETTE.green);
      screen.fillRoundedRectangle(middle - 36, ground - 12, 72, 22, 10, PALETTE.ink);
      if (hole.guest !== 'nobody') {
        const frame = hole.guest === 'hedgehog' ? 2 : canBeHit(hole) ? 0 : 1;
        const depth = calm ? 0 : depthOf(hole);
        screen.drawSprite(at(FRAMES, frame), middle - 28, ground - 36 + depth, { scale: 4 });
      }
      // The earth and grass in front are painted last, to hide what is still underground.
      screen.fillRectangle(x + 8, ground, width - 16, 20, PALETTE.green);
      screen.fillRectangle(x, y + height, width, 20, PALETTE.forest);
      screen.fillRoundedRectangle(middle - 40, ground, 80, 11, 5, PALETTE.brown);
      if (hole.dazed.left > 0) {
        const lift = calm ? 0 : tween(0, 12, hole.dazed, 'out');
        const points = hole.guest === 'mole' ? '+10' : '-20';
        screen.drawText(points, x + width - 22, y + 16 - lift, PALETTE.ink, { size: 'small' });
      }
    }
    drawScoreBar(screen, state.score, best, `TIME ${secondsLeft(state)}`);
  },

  describe(state) {
    const guests = state.holes.flatMap((hole, index) =>
      canBeHit(hole) ? `${at(PLACES, index)}: ${hole.guest}.` : [],
    );
    return [`${state.score} points, ${secondsLeft(state)} seconds left.`, ...guests].join(' ');
  },

  bots: {
    // It waits half a second before it bops, as a person would.
    auto: () => (state) =>
      BUTTONS.find((_button, index) => {
        const hole = at(state.holes, index);
        return hole.guest === 'mole' && canBeHit(hole) && hole.stay.length - hole.stay.left > 30;
      }),
  },
});
