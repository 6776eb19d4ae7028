import { deflateSync } from 'node:zlib';

/** A game with these lines in it: its top is line 2, its update line 7 and its draw line 10. */
export function gameWith({
  top = '',
  update = '',
  draw = 'screen.clear(0x112233);',
  says = "'Running'",
  more = '',
} = {}) {
  return `import { defineGame, isPressed } from 'tickcade';
${top}
export default defineGame({
  title: 'Probe',
  start: () => ({ score: 0, age: 0 }),
  update(state, { input, lose, progress, sound, music, stopSound }) {
    state.age++; if (isPressed(input, 'a', 'touch')) state.score++; ${update}
  },
  draw(screen, state) {
    ${draw}
  },
  describe: (state) => ${says}, ${more}
});
`;
}

export function linkTo(code) {
  const shared = { format: 'tickcade-game', version: 1, name: 'Probe', code };
  return `#game=${deflateSync(JSON.stringify(shared)).toString('base64url')}`;
}
