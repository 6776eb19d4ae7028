import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { Session } from 'tickcade';
import { describe, expect, test } from 'vitest';
import crowd from '../../../samples/v2/crowd.ts';
import { InputError } from '../../common/errors.ts';
import { decodeText } from '../../common/text.ts';
import { ActionLog, decodeActions } from '../../engine/action-log.ts';
import { recorded, replayOf } from '../../engine/replay.ts';
import { Timeline } from '../../engine/timeline.ts';
import { marksOf, TOUR } from '../../games/bricks/levels.ts';
import { CATALOG, loadGame } from '../../games/catalog.ts';
import { mazeCells } from '../../games/snake/mazes.ts';
import { LINK_PREFIX, misspellingIn, readLaunch } from '../../hosts/web/routes/address.ts';
import { fromFragment, toFragment } from '../../hosts/web/routes/link.ts';
import { completeGame } from '../../kit/simple-game.ts';
import { openBackup, splitBackup } from './backup-file.ts';
import { parseJson } from './json.ts';
import { openReplay } from './replay-file.ts';

const textOf = (name) => readFileSync(`samples/v1/${name}.json`, 'utf8');
const sample = (name) => JSON.parse(textOf(name));
const names = readdirSync('samples/v1/replays').map((file) => file.replace('.json', ''));
const open = (data) => openReplay(data, loadGame);
const ending = ({ game, session }) => game.view.describe(session.state);
const linkOf = (text) => LINK_PREFIX + deflateSync(text).toString('base64url');

const withMusicVolume = (backup) => ({ ...backup, settings: { ...backup.settings, musicVolume: 70 } });

describe('version 1 keeps opening', () => {
  test('there is a replay of every game and mode', async () => {
    const games = await Promise.all(CATALOG.map(({ id }) => loadGame(id)));
    expect(names).toEqual(
      games.flatMap(({ id, modes }) => Object.keys(modes).map((mode) => `${id}-${mode}`)).sort(),
    );
  });

  test.each(names)('the replay %s', async (name) => {
    expect(ending(await open(sample(`replays/${name}`)))).toBe(sample('endings')[name]);
  });

  test.each(Object.entries(sample('links')))('the link %s', async (name, fragment) => {
    expect(await fromFragment(fragment)).toEqual(sample(`replays/${name}`));
  });

  test('the backup, with every kind of stored record', async () => {
    expect(await openBackup(sample('backup'), loadGame)).toEqual(
      withMusicVolume(
        JSON.parse(
          textOf('backup').replaceAll('"tickcade-replay","version":1', '"tickcade-replay","version":2'),
        ),
      ),
    );
  });

  test.each(['mustCapture-on', 'laneJumps-off', 'tries-stuck'])(
    'Ludo with the house rule %s',
    async (name) => {
      const read = (file) => JSON.parse(readFileSync(`samples/house-rules-v1/${file}.json`, 'utf8'));
      expect(ending(await open(read(name)))).toBe(read('endings')[name]);
    },
  );

  test('released levels and mazes have not changed', () => {
    const mazes = ['pillars', 'corners', 'lanes', 'arena', 'rooms', 'pinwheel'].map((maze) =>
      mazeCells(maze, 32, 22),
    );
    const hash = createHash('sha256').update(JSON.stringify([['wall', ...TOUR].map(marksOf), mazes]));
    expect(hash.digest('hex').slice(0, 16)).toBe('5b98e465172d7f60');
  });
});

describe('version 2 keeps opening', () => {
  const read = (name) => JSON.parse(readFileSync(`samples/v2/${name}.json`, 'utf8'));
  const load = async (id) => (id === 'crowd' ? completeGame(crowd) : loadGame(id));

  test.each(Object.entries(read('endings')))('the replay %s', async (name, words) => {
    const opened = await openReplay(read(name), load);
    expect([opened.replay, ending(opened)]).toEqual([read(name), words]);
  });

  test('a backup that holds such replays', async () => {
    expect(await openBackup(read('backup'), loadGame)).toEqual(withMusicVolume(read('backup')));
  });
});

test('actions survive their run-length coding, also when a log is taken up again', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.nat(2), { maxLength: 3000, size: 'max' }),
      fc.array(fc.nat(400)),
      (first, second) => {
        const log = new ActionLog();
        for (const action of first) log.add(action);
        const later = new ActionLog(String(log));
        for (const action of second) later.add(action);
        expect([...decodeActions(String(later))]).toEqual([...first, ...second]);
      },
    ),
  );
});

test('other indentation, line ends and key order read the same', async () => {
  const replay = sample('replays/snake-maze');
  const backwards = (object) => Object.fromEntries(Object.entries(object).reverse());
  const text = JSON.stringify(
    backwards({ ...replay, options: backwards(replay.options) }),
    null,
    '\t',
  ).replaceAll('\n', '\r\n');
  expect((await open(parseJson(text))).session.snapshot()).toEqual((await open(replay)).session.snapshot());
});

test('an option that a replay lacks takes its default, whatever the mode presets today', async () => {
  const replay = sample('replays/dino-arcade');
  const { nights: _, ...options } = replay.options;
  expect((await open({ ...replay, options })).session.options.nights).toBe(false);
});

test('so does one that a result lacks, and its backup still opens', async () => {
  const backup = sample('backup');
  const result = backup.results.find(({ game, replay }) => game === 'snake' && replay);
  for (const { options } of [result, result.replay])
    Object.assign(options, { mode: 'wrap', walls: undefined });
  await expect(openBackup(JSON.parse(JSON.stringify(backup)), loadGame)).resolves.toHaveProperty(
    'results.length',
    13,
  );
});

test("a full Ludo game's link is under 2,000 characters", async () => {
  const ludo = await loadGame('ludo');
  for (let seed = 1; seed <= 40; seed++) {
    const play = recorded(
      new Session(ludo, { seed, options: { mode: 'table', tries: 'stuck' }, bot: 'professor' }),
    );
    while (play.session.outcome === 'playing') play.act(play.handed());
    expect(`https://example.org/games/tickcade/${await toFragment(replayOf(play))}`.length).toBeLessThan(
      2000,
    );
  }
});

describe('a bad replay is refused with its cause', () => {
  const good = sample('replays/snake-original');

  test.each([
    ['', 'It is empty.'],
    [textOf('replays/snake-original').slice(0, 200), 'cut off or damaged'],
    ['GIF89a', 'not a Tickcade file'],
    ['{"name":"tickcade"}', 'not a Tickcade replay'],
    ['null', 'not a Tickcade file'],
    [textOf('backup'), 'It is a backup, not a replay.'],
  ])('text %#', async (text, message) => {
    await expect(async () => open(parseJson(text))).rejects.toThrow(message);
  });

  test.each([
    [{ version: 3, actions: [] }, 'newer Tickcade (format version 3)'],
    [{ version: 2, seed: undefined }, '"seed" is missing'],
    [{ version: 2, draws: '1' }, '"seed" is not valid'],
    [{ revision: 2 }, "revision 2 of Snake's rules"],
    [{ game: 'pong' }, 'There is no game "pong"'],
    [{ game: '\u001b[2J<b>' }, String.raw`no game "\u001b[2J<b>"`],
    [{ seed: undefined }, '"seed" is missing'],
    [{ seed: -1 }, '"seed" is not valid, where >=0 is expected'],
    [{ score: good.score + 1 }, `claims a score of ${good.score + 1}, but its actions score ${good.score}`],
    [{ outcome: 'won' }, 'claims that the game was won, but it was lost'],
    [{ actions: '3 1' }, 'Action 2, "right", is not allowed'],
    [{ actions: '3 9' }, 'Action 2, "9", is not allowed'],
    [{ actions: '3 3y' }, '"3y" in its actions is not an action'],
    [{ actions: `${good.actions} 0` }, 'Its game ends at action'],
    [{ actions: '3x99999999999999999999999' }, '24 hours of play'],
    [{ options: { ...good.options, cell: 1 } }, 'whole number from 5 to 20'],
    [{ options: { ...good.options, laser: true } }, 'no option "laser"'],
  ])('%j', async (changes, message) => {
    await expect(open({ ...good, ...changes })).rejects.toThrow(message);
  });

  test('one that would take over 24 hours to watch', async () => {
    const { game, replay } = await open({
      ...good,
      options: { mode: 'wrap', walls: false, step: 60 },
      actions: '0x100000',
      score: 3,
      outcome: 'playing',
    });
    expect(() => new Timeline(game, replay)).toThrow('more than 24 hours');
  });

  test('a link that is cut off, or that inflates past the limit', async () => {
    await expect(fromFragment(sample('links')['ludo-original'].slice(0, -9))).rejects.toThrow(
      'cut off or damaged',
    );
    await expect(fromFragment(linkOf(Buffer.alloc(70 * 1024 * 1024, 32)))).rejects.toThrow(
      'larger than 64 MB',
    );
  });
});

test.each([
  [(backup) => backup.results[0].score++, 'Result 1 is at fault. Its replay is of another game'],
  [(backup) => Object.assign(backup.results[1], { version: 3 }), 'newer Tickcade (format version 3)'],
  [
    (backup) => Object.assign(backup.saved[1].replay, { actions: '1' }),
    'Unfinished game 2 is at fault. Action 1',
  ],
  [
    (backup) => Object.assign(backup.choices[0], { mode: 'zen' }),
    'Menu choice 1 is at fault. "zen" is not a valid mode',
  ],
  [(backup) => Object.assign(backup.settings, { volume: 900 }), '"settings.volume" is not valid'],
  [
    (backup) =>
      backup.saved.push(
        ...Array(11).fill({
          ...backup.saved[0],
          replay: { ...backup.saved[0].replay, actions: '0x5000000' },
        }),
      ),
    '240 hours',
  ],
])('a bad backup is refused with its cause: %#', async (spoil, message) => {
  const backup = sample('backup');
  spoil(backup);
  await expect(openBackup(backup, loadGame)).rejects.toThrow(message);
});

describe('fuzzing gives only clean refusals or valid results', () => {
  /** Either `read` refuses, or `use` can work with what it returned. */
  async function refusedOrUsable(read, use) {
    await Promise.resolve()
      .then(read)
      .then(use, (error) => {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^\P{C}{5,400}$/u);
      });
  }

  const watch = ({ game, replay }) => {
    const timeline = new Timeline(game, replay);
    timeline.seek(timeline.length);
    expect(timeline.play.session.score).toBe(replay.score);
  };

  const spoiltText = (texts) =>
    fc
      .tuple(
        fc.constantFrom(...texts),
        fc.double({ min: 0, max: 1, noNaN: true }),
        fc.nat(3),
        fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.nat(99).map(String)),
      )
      .map(
        ([text, share, removed, added]) =>
          text.slice(0, share * text.length) + added + text.slice(share * text.length + removed),
      );

  /** A sample with one value somewhere in it replaced. */
  const spoiltData = (samples) =>
    fc
      .tuple(
        fc.constantFrom(...samples),
        fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
        fc.oneof(
          fc.jsonValue({ maxDepth: 1 }),
          fc.integer({ min: -2, max: 70 }),
          fc.constantFrom('__proto__', 'constructor', 'ludo', 'nobody'),
        ),
      )
      .map(([name, steps, value]) => {
        const replace = (data, [step, ...rest]) => {
          const keys = data && typeof data === 'object' && step !== undefined ? Object.keys(data) : [];
          return keys.length === 0
            ? value
            : Object.assign(data, {
                [keys[step % keys.length]]: replace(data[keys[step % keys.length]], rest),
              });
        };
        return JSON.stringify(replace(sample(name), steps));
      });

  const replays = [
    ...names.map((name) => `replays/${name}`),
    '../v2/ludo-draws',
    '../v2/ludo-seats',
    '../v2/dino-progress',
  ];

  test('replay files', async () => {
    await fc.assert(
      fc.property(fc.oneof(spoiltText(replays.map(textOf)), spoiltData(replays)), (text) =>
        refusedOrUsable(() => open(parseJson(text)), watch),
      ),
      { numRuns: 1500 },
    );
  });

  test('links', async () => {
    const fragments = fc.oneof(spoiltText(Object.values(sample('links'))), spoiltData(replays).map(linkOf));
    await fc.assert(
      fc.property(fragments, (fragment) =>
        refusedOrUsable(async () => open(await fromFragment(fragment)), watch),
      ),
      { numRuns: 400 },
    );
  });

  test('backups', async () => {
    const again = async (backup) => expect(await openBackup(backup, loadGame)).toEqual(backup);
    await fc.assert(
      fc.property(fc.oneof(spoiltText([textOf('backup')]), spoiltData(['backup'])), (text) =>
        refusedOrUsable(() => openBackup(parseJson(text), loadGame), again),
      ),
      { numRuns: 400 },
    );
  });

  test('addresses', async () => {
    const snake = await loadGame('snake');
    const start = (launch) => expect(new Session(snake, { seed: 1, ...launch }).score).toBe(3);
    await fc.assert(
      fc.property(spoiltText(['seed=7&mode=maze&maze=rooms&cell=12&step=5&foods=3&walls=off']), (query) =>
        refusedOrUsable(() => readLaunch(snake, new URLSearchParams(query)), start),
      ),
      { numRuns: 1000 },
    );
  });
});

test('text is read as UTF-8 or UTF-16, and Windows-1252 is refused', () => {
  const utf16 = Buffer.from('\ufeffGröße', 'utf16le');
  const files = [Buffer.from('Größe'), Buffer.from('\ufeffGröße'), utf16, Buffer.from(utf16).swap16()];
  expect(files.map(decodeText)).toEqual(Array(4).fill('Größe'));
  expect(() => decodeText(Buffer.from('Größe', 'latin1'))).toThrow('Save it as UTF-8');
});

test('JSON that is too deep or has too many values is refused before it is parsed', () => {
  expect(() => parseJson(`{"a":${'['.repeat(40)}`)).toThrow('nested over 32 deep');
  expect(() => parseJson(`{"a":[${'0,'.repeat(3_000_000)}`)).toThrow('more than 3000000 values');
});

test('brackets, quotes and backslashes in strings count for nothing', async () => {
  const text = fc.string({ unit: fc.constantFrom('[', '[[[[[[[[[[[', '{', '"', '\\', ']'), maxLength: 30 });
  await fc.assert(
    fc.property(
      fc.array(text),
      (texts) => void expect(parseJson(JSON.stringify({ texts }))).toEqual({ texts }),
    ),
  );
});

test('a backup past the limit of one file is shared out over several that each open', async () => {
  const whole = {
    ...sample('backup'),
    drafts: [{ version: 1, id: 'a', name: 'A', changedAt: 1, code: '1' }],
  };
  const parts = splitBackup(whole, [Infinity, 5, Infinity]);
  expect(parts).toHaveLength(4);
  for (const part of parts) await openBackup(part, loadGame);
  for (const kind of ['saved', 'results', 'drafts'])
    expect(parts.flatMap((part) => part[kind] ?? [])).toEqual(whole[kind]);
  expect(splitBackup(whole)).toEqual([whole]);
});

test("an address's unknown names are ignored, and only a likely misspelling is remarked on", async () => {
  const snake = await loadGame('snake');
  const read = (text) => [
    readLaunch(snake, new URLSearchParams(text)),
    misspellingIn(snake, new URLSearchParams(text)),
  ];
  expect(read('game=snake&ref=x&utm_source=y&si=z&s=1&share=1')).toEqual([{}, undefined]);
  for (const [given, meant] of [
    ['mod', 'mode'],
    ['Seed', 'seed'],
    ['food', 'foods'],
    ['steerign', 'steering'],
  ])
    expect(read(`game=snake&${given}=1`)).toEqual([{}, expect.stringContaining(`Did you mean "${meant}"?`)]);
});
