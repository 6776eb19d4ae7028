/** The service worker serves the folder `create/` from here. Only those who have opened Create have it. */
export const CREATE_CACHE = 'tickcade-create';

/** Stores what this build's Create page needs, and drops what an earlier one's did. */
export async function keepCreateOffline(): Promise<void> {
  try {
    const folder = new URL('create/', location.href).href;
    const names: string[] = await (await fetch('create.json')).json();
    const wanted = names.map((name) => folder + name);
    const cache = await caches.open(CREATE_CACHE);
    const stored = (await cache.keys()).map(({ url }) => url);
    await cache.addAll(wanted.filter((url) => !stored.includes(url)));
    for (const url of stored) if (url.startsWith(folder) && !wanted.includes(url)) await cache.delete(url);
  } catch {
    // Without a network or room, or on plain HTTP, Create still works online. The next visit tries again.
  }
}
