import { Random, Session } from 'tickcade';
import { expect, test } from 'vitest';
import { InputDriver } from '../authoring/input-driver.ts';
import ludo from '../games/ludo/game.ts';
import { openReplay } from '../storage/formats/replay-file.ts';
import { recorded, replayOf, verifyReplay } from './replay.ts';
import { playersScore, seatResults } from './results.ts';
import { Timeline } from './timeline.ts';

const OPTIONS = {
  view: 'board',
  pace: 'instant',
  player1: 'person',
  player2: 'professor',
  player3: 'person',
};
const GUEST = { playedBy: 'network', name: 'Guest' };

/** A server that rolls the dice and plays the third seat, and a page whose messages each way take up to 20 ticks. */
function room() {
  const dice = Random.fromSeed(99);
  const delays = Random.fromSeed(5);
  const fromPage = { playedBy: 'network' };
  const server = new Session(ludo, {
    options: OPTIONS,
    draw: (min, max) => dice.between(min, max),
    players: [fromPage, fromPage, { playedBy: 'bot', bot: 'student' }],
  });
  const wire = [];
  const later = (deliver) => wire.push({ ticks: delays.between(1, 20), deliver });
  const sent = [];
  const decide = (seat, action) => {
    expect(seat).toBe(server.turn);
    const before = server.draws.length;
    server.act(action);
    const message = JSON.stringify({ seat, action, draws: server.draws.slice(before) });
    sent.push(message);
    later(() => page.receive(JSON.parse(message)));
  };
  const page = new Session(ludo, {
    options: OPTIONS,
    players: [undefined, undefined, GUEST],
    send: (seat, action) => later(() => decide(seat, action)),
  });
  const tick = () => {
    if (wire.length === 0 && server.handed() !== undefined) decide(server.turn, server.handed());
    if (wire[0] && --wire[0].ticks === 0) wire.shift().deliver();
  };
  return { server, page, sent, tick };
}

function playedRoom() {
  const { server, page, sent, tick } = room();
  const hands = new InputDriver(recorded(page));
  // The person presses all the time, also while an action is on its way and on the others' turns.
  for (let ticks = 0; !hands.target.finished; ticks++) {
    expect(ticks).toBeLessThan(100_000);
    hands[ticks % 2 ? 'release' : 'hold']('a').wait();
    tick();
    expect(page.actionCount).toBeLessThanOrEqual(server.actionCount);
  }
  return { server, sent, play: hands.target };
}

test('Ludo with a local seat, a bot, and a seat whose actions and dice arrive late gives a replay that verifies', async () => {
  const { server, sent, play } = playedRoom();
  const { replay, session } = await openReplay(JSON.parse(JSON.stringify(replayOf(play))), async () => ludo);
  expect([play.state, session.state]).toEqual([server.state, server.state]);
  expect(new Set(sent.map((message) => JSON.parse(message).seat))).toEqual(new Set([0, 1, 2]));
  expect([replay.seed, replay.seats.map(({ playedBy, name }) => `${name} ${playedBy}`)]).toEqual([
    undefined,
    ['Red person', 'Blue bot', 'Guest network'],
  ]);
  expect(replay.seats.filter(({ outcome }) => outcome === 'won')).toMatchObject([
    { seat: server.state.places[0], score: 170 },
  ]);
  expect(playersScore(session).name).toBe('Red');

  const timeline = new Timeline(ludo, replay);
  timeline.seek(timeline.length);
  expect(timeline.play.state).toEqual(server.state);

  for (const [change, message] of [
    [{ draws: `${replay.draws} 3` }, 'draws that its game never makes'],
    [{ draws: replay.draws.slice(0, -2) }, 'is missing'],
    [{ draws: replay.draws.replace(/\d/, '7') }, 'Draw 1 must be a whole number from 1 to 6'],
    [{ seats: replay.seats.map((seat) => ({ ...seat, outcome: 'won' })) }, "seats' results"],
  ])
    expect(() => verifyReplay(ludo, { ...replay, ...change })).toThrow(message);
});

test('a snapshot without a seed is the same whatever dice are to come', () => {
  const snapshots = [
    [6, 6],
    [1, 2],
  ].map((coming) =>
    new Session(ludo, { options: OPTIONS, bot: 'student', draws: [3, 4, 5, ...coming] }).run(3).snapshot(),
  );
  expect(snapshots[0]).toEqual(snapshots[1]);
});

test('an action that arrives for the wrong seat is refused', () => {
  const { page } = room();
  page.receive({ seat: 2, action: 4, draws: [6] });
  expect(() => page.handed()).toThrow("it is seat 0's turn");
});

test("a person cannot act for another's seat, and a seat can be played by a script", () => {
  const session = new Session(ludo, {
    seed: 1,
    options: { tries: 'never' },
    players: [{ playedBy: 'script', script: [] }],
  });
  session.submit(4);
  expect(session.handed()).toBeUndefined();
  const scripted = new Session(ludo, {
    draws: [1, 1],
    options: { tries: 'never' },
    players: [{ playedBy: 'script', script: [4, 4] }],
  }).run();
  expect([scripted.actionCount, seatResults(scripted).map(({ playedBy }) => playedBy)]).toEqual([
    1,
    ['script', 'person'],
  ]);
});

test("a bot's generator is the same for many seeds, whose dice differ", () => {
  const firstRolls = new Map();
  for (let seed = 0; seed < 20_000; seed++) {
    let seen = '';
    const spy = (random) => {
      seen = JSON.stringify([{ ...random }, random.getState()]);
      return () => 4;
    };
    const { state } = new Session(ludo, { seed: Math.imul(seed, 2_654_435_761) >>> 0, bot: spy }).run(1);
    firstRolls.set(seen, [...(firstRolls.get(seen) ?? []), state.tally[0].indexOf(1)]);
  }
  const pairs = [...firstRolls.values()].filter((rolls) => rolls.length > 1);
  expect(pairs.length).toBeGreaterThan(100);
  expect(pairs.filter(([one, other]) => one === other).length / pairs.length).toBeLessThan(0.3);
});
