import dot from 'data:image/png;name=dot.png;base64,iVBORw0KGgoAAAANSUhEUgAAAAQAAAADAQMAAACOOjyFAAAAA1BMVEX/AAAZ4gk3AAAAC0lEQVQI12NgAAEAAAYAAWb0yWwAAAAASUVORK5CYII=';
import {
  COLORS,
  clamp,
  defineGame,
  drawScoreBar,
  isHeld,
  overlaps,
  ticksFor,
  tickTimer,
  timer,
} from 'tickcade';

const SPEED = 3;

export default defineGame({
  title: 'My Game',
  help: 'Collect coins for 20 seconds. Move with the arrows, or hold a finger where you want to go.',
  keys: 'Arrows move',

  // The state holds everything that changes.
  start: () => ({
    score: 0,
    clock: timer(ticksFor(20_000)),
    player: { x: 160, y: 130, radius: 10 },
    coin: { x: 240, y: 130, radius: 6 },
  }),

  // Runs 60 times a second.
  update(state, { input, random, sound, win }) {
    const { player } = state;
    const { touch } = input;
    if (isHeld(input, 'left') || (touch.held && touch.x < player.x - SPEED)) player.x -= SPEED;
    if (isHeld(input, 'right') || (touch.held && touch.x > player.x + SPEED)) player.x += SPEED;
    if (isHeld(input, 'up') || (touch.held && touch.y < player.y - SPEED)) player.y -= SPEED;
    if (isHeld(input, 'down') || (touch.held && touch.y > player.y + SPEED)) player.y += SPEED;
    player.x = clamp(player.x, 10, 309);
    player.y = clamp(player.y, 30, 229);

    if (overlaps(player, state.coin)) {
      state.score++;
      state.coin.x = random.between(20, 300);
      state.coin.y = random.between(40, 220);
      sound('E5 B5');
    }
    if (tickTimer(state.clock)) win('Time is up');
  },

  // Paints the state, and changes nothing. The screen is 320 by 240.
  draw(screen, { score, clock, player, coin }, { best }) {
    screen.fillCircle(coin.x, coin.y, coin.radius, COLORS.gold);
    screen.fillCircle(player.x, player.y, player.radius, COLORS.deepskyblue);
    screen.drawSprite(dot, 0, 236);
    drawScoreBar(screen, score, best, `TIME ${Math.ceil(clock.left / 60)}`);
  },
});
