/** The service worker serves the folder `create/` from here. Only those who have opened Create have it. */
export const CREATE_CACHE = 'tickcade-create';
/** The service worker looks here for an earlier build's files, which a tab that is still open may ask for. */
export const EARLIER_CACHE = 'tickcade-earlier';

const LOCK_PREFIX = 'tickcade build ';
/** This file's address has the build's hash in it. */
const OWN_LOCK = LOCK_PREFIX + import.meta.url;

/** Holds a lock for as long as the tab is open, which tells other tabs that this build's files are in use. */
export function markBuildInUse(): void {
  void navigator.locks.request(OWN_LOCK, { mode: 'shared' }, () => new Promise(() => {}));
}

async function isOtherBuildInUse(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name?.startsWith(LOCK_PREFIX) && name !== OWN_LOCK);
}

/** Call before a new service worker takes over, since it deletes the files of the build before it. */
export async function keepEarlierBuild(): Promise<void> {
  const folder = new URL('assets/', location.href).href;
  const earlier = await caches.open(EARLIER_CACHE);
  for (const name of await caches.keys()) {
    if (name === EARLIER_CACHE) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = request.url.startsWith(folder) && (await cache.match(request));
      if (response) await earlier.put(request.url.replace(/\?.*/, ''), response);
    }
  }
}

export async function dropEarlierBuilds(): Promise<void> {
  if (!(await isOtherBuildInUse())) await caches.delete(EARLIER_CACHE);
}

/** Stores what this build's Create page needs, and drops what an earlier one's did. */
export async function keepCreateOffline(): Promise<void> {
  try {
    const folder = new URL('create/', location.href).href;
    const names: string[] = await (await fetch('create.json')).json();
    const wanted = names.map((name) => folder + name);
    const cache = await caches.open(CREATE_CACHE);
    const stored = (await cache.keys()).map(({ url }) => url);
    await cache.addAll(wanted.filter((url) => !stored.includes(url)));
    if (await isOtherBuildInUse()) return;
    for (const url of stored) if (url.startsWith(folder) && !wanted.includes(url)) await cache.delete(url);
  } catch {
    // Without a network or room, or on plain HTTP, Create still works online. The next visit tries again.
  }
}
