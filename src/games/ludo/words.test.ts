import { expect, test } from 'vitest';
import { startPlaying } from '../../authoring/input-driver.ts';
import { STANDARD_KEY_NAMES } from '../../engine/key-names.ts';
import { fillOptions } from '../../engine/options.ts';
import ludo from './game.ts';

test('the roll-off, each finished seat and the winning move are announced', () => {
  const options = {
    mode: 'table',
    player2: 'person',
    player3: 'person',
    player4: 'nobody',
    rollOff: true,
    playOn: true,
    pace: 'instant',
  };
  const hands = startPlaying(ludo, { options });
  const said = [];
  while (!hands.target.finished)
    said.push(hands.wait().target.announcement, hands.press('a').target.announcement);
  const all = said.join(' ');
  for (const words of [
    'the highest roll begins',
    'rolled highest, and begins.',
    'has finished, in 1st place.',
  ])
    expect(all).toContain(words);
  expect(said.at(-1)).toMatch(/rolled \d: .*lane.* wins/);
});

test('the Rules tell of opposite seats and of jumps in the lane', () => {
  const rules = (options) => ludo.help(fillOptions(ludo, options), STANDARD_KEY_NAMES).join(' ');
  expect(rules({ opposite: true, laneJumps: true })).toMatch(/sit opposite.*may jump tokens in the lane/);
  expect(rules({ laneJumps: false })).toContain('No jumping in the lane');
});
