/** Something that an author's code must not do. Its message explains it to a beginner. */
export class Mistake extends Error {
  constructor(
    message: string,
    /** A name in the author's code to point at, for when none of their code is running. */
    readonly near?: string,
  ) {
    super(message);
  }
}

export const ENDLESS_LOOP =
  'It is probably in a loop that never ends: check that each "while" and "for" gets to its end.';

/** Whatever was thrown, as plain data that can leave a worker. */
export interface Failure {
  message: string;
  stack: string;
  near?: string;
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { message: String(error), stack: '' };
  const message = error.name === 'Error' ? error.message : `${error.name}: ${error.message}`;
  return { message, stack: error.stack ?? '', near: error instanceof Mistake ? error.near : undefined };
}
