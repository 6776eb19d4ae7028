import { defineGame, isPressed, song, tune } from 'tickcade';
import { playtest } from 'tickcade/testing';
import { expect, test } from 'vitest';

test('flats and sharps name the same notes, across octaves too', () => {
  const pitches = (notes) => tune(notes, 100).map(({ hz }) => hz);
  expect(pitches('A4 Bb4 | Cb5 E#4')).toEqual([440, 466, 494, 349]);
  expect(pitches('A#4 B4 F4')).toEqual([466, 494, 349]);
  expect(() => tune('C4:x', 100)).toThrow('"C4:x" is not a note');
});

test('a song repeats its shorter voices, and keeps a rest at its end', () => {
  const tones = song(100, { notes: 'A4:4 -' }, { notes: 'A3:2', wave: 'noise' });
  expect(
    tones.map(({ hz, delay, ms, volume }) => (volume === 0 ? `end ${delay}` : `${hz} ${delay}+${ms}`)),
  ).toEqual(['440 0+400', '220 0+200', '220 200+200', '220 400+100', 'end 500']);
});

test('a loop goes on when it is asked for again, until its channel is stopped or the game ends', () => {
  const play = playtest(
    defineGame({
      title: 'Loops',
      start: () => ({ score: 0 }),
      update(_, { input, music, sound, stopSound, lose }) {
        music('C4 E4');
        if (isPressed(input, 'a')) sound({ hz: 90, ms: 200 }, { channel: 'engine', loop: true });
        if (isPressed(input, 'b')) stopSound('engine');
        if (isPressed(input, 'up')) lose();
      },
      draw() {},
    }),
  );
  const { loops } = play.wait().target;
  expect(play.wait(5).target.loops).toBe(loops);
  expect(['a', 'b', 'up'].map((key) => play.press(key).looping)).toEqual([
    ['music', 'engine'],
    ['music'],
    [],
  ]);
});
