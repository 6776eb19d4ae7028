// The pictures and sounds that a game imports.

import { MAX_SOUND_FILE_BYTES } from '../../audio/sound-schema.ts';
import { toBase64 } from '../../common/base64.ts';
import { InputError } from '../../common/errors.ts';
import type { Sprite } from '../../graphics/sprite.ts';
import { checkSize, type FileKind } from '../../storage/formats/reading.ts';
import * as gif from './gif.ts';
import * as jpeg from './jpeg.ts';
import * as png from './png.ts';

const PICTURE_FILE: FileKind = { format: 'image', name: 'picture', maxBytes: 48 * 1024 * 1024 };
const SOUND_FILE: FileKind = { format: 'audio', name: 'sound', maxBytes: MAX_SOUND_FILE_BYTES };

const DECODERS = { png, jpeg, gif };

/** The modules that the code of a picture imports. */
export const DECODER_MODULES = Object.fromEntries(
  Object.entries(DECODERS).map(([format, module]) => [`tickcade/${format}`, module]),
);

const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8/,
  gif: /^GIF8/,
  wav: /^RIFF.{4}WAVE/s,
  mpeg: /^(ID3|\0*\xff[\xe2-\xe7\xf2-\xf7\xfa-\xff])/,
};
/** Whole numbers, fractions, A-law, mu-law, and the form for many channels. Browsers play no other kind of WAV. */
const PLAIN_WAV = /fmt .{4}([\cA\cC\cF\cG]\0|\xfe\xff)/s;

export interface Asset {
  /** As in a media type, such as `image/png`. */
  kind: 'image' | 'audio';
  format: keyof typeof SIGNATURES;
  /** Empty for a sound. */
  frames: Sprite[];
  base64: string;
}

/** Which kind of file has this name or address. */
export function fileKindOf(name: string): FileKind {
  return /^data:audio|\.(wav|mp3|ogg|m4a|flac)$/i.test(name) ? SOUND_FILE : PICTURE_FILE;
}

function framesOf(bytes: Uint8Array, format: keyof typeof DECODERS): Sprite[] {
  try {
    return DECODERS[format].decode(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `It is a damaged or cut-off ${format.toUpperCase()}. Save it again from a paint program.`,
    );
  }
}

/** Checks a file. Its format is told from its first bytes, since a JPEG from the web is often named .png. */
export function readAsset(bytes: Uint8Array, expected: FileKind): Asset {
  if (bytes.length === 0) throw new InputError('It is empty.');
  checkSize(bytes.length, expected);
  const head = String.fromCharCode(...bytes.subarray(0, 8192));
  const isSound = expected === SOUND_FILE;
  const format = (isSound ? (['wav', 'mpeg'] as const) : (['png', 'jpeg', 'gif'] as const)).find((each) =>
    SIGNATURES[each].test(head),
  );
  if (!format)
    throw new InputError(
      isSound
        ? 'A sound must be a WAV or an MP3 file. Save it as one of those from a sound program.'
        : 'A picture must be a PNG, JPEG, GIF or .pic file. Save it as PNG from a paint program.',
    );
  if (format === 'wav' && !PLAIN_WAV.test(head))
    throw new InputError(
      'It is a compressed or damaged WAV, which browsers cannot play. Save it as 16-bit PCM.',
    );
  const frames = format === 'wav' || format === 'mpeg' ? [] : framesOf(bytes, format);
  return { kind: isSound ? 'audio' : 'image', format, frames, base64: toBase64(bytes) };
}

/** JavaScript for what importing the file gives. `moduleCode` is JavaScript for a module of `DECODER_MODULES`. */
export function assetCode(
  { format, frames, base64 }: Asset,
  wantsFrames: boolean,
  moduleCode: (name: string) => string,
): string {
  const [first] = frames;
  if (!first) return `Object.freeze({file:"${base64}"})`;
  const count = wantsFrames ? frames.length : 1;
  return `${moduleCode(`tickcade/${format}`)}.sprites("${base64}",${first.width},${first.height},${count})${wantsFrames ? '' : '[0]'}`;
}
