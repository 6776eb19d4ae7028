/** Something wrong with an option, file or link. Its message is fit to show to the user. */
export class InputError extends Error {}

const MAX_QUOTED_LENGTH = 40;

/** A user's text for a message: short, in quotes, and with control characters spelled out. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text;
  return JSON.stringify(short).replace(/\p{C}/gu, '?');
}
