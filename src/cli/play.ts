import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import open from 'open';
import sirv from 'sirv';
import { InputError } from '../core/errors.ts';
import { findListing } from '../games/catalog.ts';

const HOST = '127.0.0.1';
/** Browsers keep scores by port, so the usual one must never change. */
const USUAL_PORT = 8425;
const PORTS_TO_TRY = 20;

/** False if the port is taken. */
async function tryPort(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return false;
    throw new InputError(`Cannot listen on port ${port}: ${message}. Choose another with --port.`);
  }
}

async function listen(server: Server, wanted: number | undefined): Promise<number> {
  const ports =
    wanted === undefined ? Array.from({ length: PORTS_TO_TRY }, (_, index) => USUAL_PORT + index) : [wanted];
  for (const port of ports) if (await tryPort(server, port)) return (server.address() as AddressInfo).port;
  throw new InputError(
    `Port ${ports[0]} is already in use. Stop the program that uses it, or choose another with --port.`,
  );
}

export async function play(
  game: string | undefined,
  options: { port?: number; open: boolean },
): Promise<void> {
  const query = game === undefined ? '' : `?game=${findListing(game.toLowerCase()).id}`;
  const site = fileURLToPath(new URL('site', import.meta.url));
  const port = await listen(createServer(sirv(site, { dev: true, etag: true })), options.port);
  const address = `http://${HOST}:${port}/${query}`;
  if (options.port === undefined && port !== USUAL_PORT) {
    console.log(
      `Port ${USUAL_PORT} is in use. Scores are kept by port, so those from there will not show here.`,
    );
  }
  console.log(`Tickcade is running at ${address}\nPress Ctrl+C to stop.`);
  if (options.open)
    await open(address).catch(() => console.log('No browser could be opened; open the address yourself.'));
}
