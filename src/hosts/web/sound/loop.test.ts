import { song } from 'tickcade';
import { expect, test } from 'vitest';
import { Loop } from './loop.ts';

const notesOf = (tones) =>
  tones.flatMap(({ hz, delay, ms, volume }) =>
    volume === 0 ? [] : `${hz} ${Math.round(delay)}+${Math.round(ms)}`,
  );
const twoNotes = () => Object.assign(new Loop(song(250, { notes: 'A4 A3:2 -' })), { time: 8 });

test('each tone is handed over once in each round, however time is cut up', () => {
  const loop = twoNotes();
  expect([8.25, 8.5, 9.5].map((time) => notesOf(loop.moveTo(time, 1)))).toEqual([
    ['440 0+250'],
    ['220 0+500'],
    ['440 500+250', '220 750+500'],
  ]);
});

test('at half speed it gets half as far, and after a pause it goes on in mid-note', () => {
  const loop = twoNotes();
  expect(notesOf(loop.moveTo(10, 0.5))).toHaveLength(2);
  loop.pause(9, 0.5);
  loop.time = 20;
  expect(notesOf(loop.moveTo(20.25, 1, true))).toEqual(['220 0+250']);
});
