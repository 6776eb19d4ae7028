/** What one reply may hold. The sandbox cuts to these, and the page refuses more. */
export const LIMITS = { words: 2000, logs: 50, tones: 256, state: 20_000 };
