import { defineGame, isPressed } from 'tickcade';

export default defineGame({
  title: 'Crowd',
  revision: 2,
  players: 2,
  fingers: 2,
  hover: true,
  start: () => ({ score: 0 }),
  update(state, { input, ticks, win }) {
    const [, second] = input.players;
    if (second && isPressed(second, 'a')) state.score += 1000;
    if (input.fingers[1]?.pressed) state.score += input.fingers[1].x;
    if (input.hover) state.score++;
    if (ticks === 30) win();
  },
  draw() {},
});
