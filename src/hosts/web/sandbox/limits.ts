import { MAX_WORDS_LENGTH } from '../../../console/report-schema.ts';

/** What one reply may hold. The sandbox cuts to these, and the page refuses more. */
export const LIMITS = { words: MAX_WORDS_LENGTH, logs: 50, requests: 32, state: 20_000 };

/** While it works on a question, the sandbox sends this word now and then, at most once in `SIGN_OF_LIFE_MS`. */
export const SIGN_OF_LIFE = 'working';
export const SIGN_OF_LIFE_MS = 200;
