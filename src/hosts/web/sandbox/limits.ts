import { MAX_WORDS_LENGTH } from '../../../console/report-schema.ts';

/** What one reply may hold. The sandbox cuts to these, and the page refuses more. */
export const LIMITS = { words: MAX_WORDS_LENGTH, logs: 50, requests: 32, tones: 256, state: 20_000 };
