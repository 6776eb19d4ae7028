import type { Replay } from '../../../engine/replay.ts';
import { replayText } from '../../../storage/formats/replay-file.ts';
import { el } from './dom.ts';

export function download(name: string, text: string): void {
  // With a more specific type, some browsers would add their own extension to the file name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadReplay(replay: Replay): void {
  download(
    `${replay.game}-${replay.score}${replay.seed === undefined ? '' : `-seed-${replay.seed}`}.json`,
    replayText(replay),
  );
}
