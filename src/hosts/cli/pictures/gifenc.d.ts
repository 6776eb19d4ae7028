declare module 'gifenc' {
  type Palette = number[][];

  interface Encoder {
    writeFrame(
      indexes: Int32Array,
      width: number,
      height: number,
      options: {
        palette: Palette;
        colorDepth: number;
        delay: number;
        first: boolean;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    writeHeader(): void;
    finish(): void;
    bytesView(): Uint8Array;
    reset(): void;
  }

  const gifenc: {
    GIFEncoder(options: { auto: boolean }): Encoder;
    quantize(rgba: Uint8Array, maxColors: number): Palette;
    applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  };
  export default gifenc;
}
