// The little that browsers, workers and Node all have beyond the language itself.
declare function atob(text: string): string;
declare function btoa(text: string): string;
declare const performance: { now(): number };
declare function structuredClone<Data>(data: Data): Data;
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}
declare class TextEncoder {
  encode(text: string): Uint8Array;
}
declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };
interface AbortSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
}
