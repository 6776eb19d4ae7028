const RATE = 8000;

/** A WAV file with a tone of this many seconds, in 8 bits and one channel. */
export function wavOf(seconds) {
  const samples = Buffer.from(
    Array.from({ length: RATE * seconds }, (_, index) => (index % 16 < 8 ? 64 : 192)),
  );
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const format = [words(16), Buffer.of(1, 0, 1, 0), words(RATE, RATE), Buffer.of(1, 0, 8, 0)];
  const parts = [
    'RIFF',
    words(36 + samples.length),
    'WAVEfmt ',
    ...format,
    'data',
    words(samples.length),
    samples,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
