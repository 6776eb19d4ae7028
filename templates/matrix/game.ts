import { COLORS, defineGame, isPressed } from 'tickcade';

const GOAL_WIDTH = 5;

export default defineGame({
  title: 'My Game',
  device: 'matrix',
  help: 'Press green while the light is inside the goal. It gets faster each time, and 25 hits win.',

  // The state holds everything that changes.
  start: () => ({ score: 0, x: 0, speed: 0.2, goal: 14 }),

  // Runs 60 times a second.
  update(state, { input, random, sound, win, lose }) {
    if (isPressed(input, 'green')) {
      if (state.x >= state.goal && state.x < state.goal + GOAL_WIDTH) {
        state.score++;
        state.speed *= 1.1;
        state.goal = random.between(2, 30 - GOAL_WIDTH);
        sound('E5 B5');
      } else {
        sound('C3:3');
        lose('Missed');
      }
      return;
    }
    if (state.x + state.speed < 0 || state.x + state.speed >= 32) state.speed = -state.speed;
    state.x += state.speed;
    if (state.score === 25) win();
  },

  // Paints the state, and changes nothing. The matrix is 32 by 16.
  draw(screen, { score, x, goal }) {
    screen.drawText(score, 16, 1, COLORS.gold, { size: 'small', align: 'center' });
    screen.fillRectangle(goal, 10, GOAL_WIDTH, 5, COLORS.green);
    screen.fillRectangle(x, 11, 1, 3, COLORS.white);
  },
});
