import { resolve } from 'node:path';
import { TICKS_PER_SECOND } from '../../../common/arithmetic.ts';
import { InputError, quote } from '../../../common/errors.ts';
import { decodeText } from '../../../common/text.ts';
import { counted } from '../../../common/wording.ts';
import type { Game } from '../../../engine/game.ts';
import { seatResults, verdictOf } from '../../../engine/results.ts';
import { clockTime, Timeline } from '../../../engine/timeline.ts';
import { CATALOG, loadGame } from '../../../games/catalog.ts';
import { parseJson } from '../../../storage/formats/json.ts';
import { REPLAY_FILE, withErrorPrefix } from '../../../storage/formats/reading.ts';
import { type OpenedReplay, openReplay } from '../../../storage/formats/replay-file.ts';
import { categoryName, scoreLine } from '../../../storage/scores.ts';
import { oldContent, printerAfter, readBytes, writing } from '../files/files.ts';
import { writeWhole } from '../files/whole-file.ts';
import { gameFrom, sourceOf, withBlame } from '../games.ts';

/** Times are in seconds. */
interface ReplayOptions {
  game?: string;
  json?: boolean;
  png?: string;
  at?: number;
  gif?: string;
  from?: number;
  to?: number;
  scale: number;
}

async function read(file: string, own: Game | undefined): Promise<OpenedReplay> {
  const data = parseJson(decodeText(await readBytes(file, REPLAY_FILE)));
  return openReplay(data, async (id) => {
    if (own?.id === id) return own;
    if (own)
      throw new InputError(`It is a replay of ${quote(id)}, and that file's game is ${quote(own.id)}.`);
    if (CATALOG.some((listing) => listing.id === id)) return loadGame(id);
    throw new InputError(`There is no game ${quote(id)}. If it is your own, name its file with --game.`);
  });
}

function checkOptions(file: string, { game, png, at, gif, from, to }: ReplayOptions): void {
  if (at !== undefined && !png) throw new InputError('--at picks the moment for --png, which is missing.');
  if ((from ?? to) !== undefined && !gif)
    throw new InputError('--from and --to pick the stretch for --gif, which is missing.');
  if (to !== undefined && to <= (from ?? 0)) throw new InputError('--to must be later than --from.');
  const paths = [file, game, png, gif].flatMap((path) => (path ? [resolve(path)] : []));
  if (new Set(paths).size < paths.length)
    throw new InputError('The replay, --game, --png and --gif must be different files.');
}

/** Replaces an earlier picture, but no other kind of file. */
function write(path: string, pieces: Iterable<Uint8Array>): Promise<void> {
  return writing(path, async () => {
    const start = (await oldContent(path, 4)).toString('latin1');
    if (!/^(\x89PNG|GIF8|)$/.test(start))
      throw new InputError('It exists, and is not a picture. Choose another name, or remove it.');
    await writeWhole(path, pieces);
  });
}

async function writePictures({ game, replay }: OpenedReplay, options: ReplayOptions): Promise<void> {
  const { png, at, gif, from = 0, to, scale } = options;
  const { gifOf, pngOf } = await import('../pictures/replay-pictures.ts');
  const timeline = new Timeline(game, replay);
  const tickAt = (seconds = Infinity): number =>
    Math.min(timeline.length, Math.round(seconds * TICKS_PER_SECOND));
  for (const [name, seconds = 0] of [
    ['--at', at],
    ['--from', from],
  ] as const) {
    if (seconds * TICKS_PER_SECOND > timeline.length)
      throw new InputError(`${name} is after the replay's end, at ${clockTime(timeline.length)}.`);
  }
  if (png) {
    timeline.seek(tickAt(at));
    await write(png, [pngOf(timeline.play, scale)]);
  }
  if (gif) {
    timeline.seek(tickAt(from));
    await write(gif, gifOf(timeline, tickAt(to), scale, options.game !== undefined));
  }
}

async function report(file: string, own: Game | undefined, options: ReplayOptions): Promise<void> {
  const opened = await withErrorPrefix(`${file} cannot be opened.`, () => read(file, own));
  const pictures = [options.png, options.gif].flatMap((path) => path || []);
  if (pictures.length > 0) await writePictures(opened, options);
  const print = printerAfter(pictures);
  const { game, session } = opened;
  const { speed } = opened.replay;
  const { seed, score, outcome, actionCount: actions } = session;
  const verdict = verdictOf(session);
  const description = game.view.describe(session.state);
  if (options.json) {
    print(
      JSON.stringify({
        game: game.id,
        options: session.options,
        seed,
        speed,
        actions,
        outcome,
        score,
        seats: game.seats && seatResults(session),
        verdict,
        description,
      }),
    );
    return;
  }
  print(
    `${game.title} (${categoryName(game, { options: session.options, speed })})${seed === undefined ? '' : `, seed ${seed}`}: ${counted(actions, 'action')} verified.`,
  );
  print(`${verdict} · ${scoreLine(session, speed)}\n${description}`);
  for (const picture of pictures) print(`Wrote ${picture}`);
}

export async function replay(file: string, options: ReplayOptions): Promise<void> {
  checkOptions(file, options);
  const source = options.game && (await sourceOf(options.game));
  if (!source) return report(file, undefined, options);
  await withBlame([source], async () => report(file, await gameFrom(source), options));
}
