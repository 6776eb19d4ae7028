import { createRequire } from 'node:module';

/** Peers are installed in this folder alone, by `npm run bench`, so the product's checks cannot see their types. */
export const requirePeer = createRequire(import.meta.url);

export function peerName(name: string): string {
  return `${name} ${requirePeer('./package.json').dependencies[name]}`;
}
