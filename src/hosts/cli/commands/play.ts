import { findListing } from '../../../games/catalog.ts';
import { announce, listen, type ServeOptions, siteFiles } from '../serve.ts';

/** A browser stores scores separately for each port, so changing this number would hide everyone's scores. */
const USUAL_PORT = 8425;

export async function play(game: string | undefined, options: ServeOptions): Promise<void> {
  const query = game === undefined ? '' : `?game=${findListing(game.toLowerCase()).id}`;
  const port = await listen(siteFiles(), options.port, USUAL_PORT);
  if (options.port === undefined && port !== USUAL_PORT) {
    console.log(
      `Port ${USUAL_PORT} is in use. Scores are kept by port, so those from there will not show here.`,
    );
  }
  await announce('Tickcade', port, query, options.open);
}
