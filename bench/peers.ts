import { createRequire } from 'node:module';

/**
 * Peers are the libraries that we compare with. `npm run bench` installs them in this folder only, so they
 * are loaded with `require`, which the type check does not follow.
 */
export const requirePeer = createRequire(import.meta.url);

export function peerName(name: string): string {
  return `${name} ${requirePeer('./package.json').dependencies[name]}`;
}
