// Takes from Chromium what the oldest iPhone that we support does not have.
import { partsOf, supportOf } from '../../scripts/browser-support.ts';

const isMissing = (feature) => supportOf(feature, 'safari_ios') === 'missing';

/** Pairs of a class and a member of it, in JavaScript's spelling. The globals are members of `globalThis`. */
function missingApis() {
  return ['api', 'javascript.builtins'].flatMap((group) =>
    partsOf(group).flatMap((owner) => {
      if (isMissing(`${group}.${owner}`)) return [['globalThis', owner]];
      return partsOf(`${group}.${owner}`)
        .filter((member) => isMissing(`${group}.${owner}.${member}`))
        .map((member) => [owner, member.replace(/_static$/, '').replace(/(.+)_event$/, 'on$1')]);
    }),
  );
}

/** Runs in a page or a worker. */
function removeApis(apis) {
  const owners = { Window: globalThis, TypedArray: Object.getPrototypeOf(Int8Array) };
  const places = apis.map(([owner, member]) => [owners[owner] ?? globalThis[owner], member]);
  for (const [owner, member] of places)
    for (const place of [owner, owner?.prototype]) if (place) Reflect.deleteProperty(place, member);
}

/** Runs in a page. The sandbox makes its worker from a blob, which has to begin with the script. */
function prefixBlobScripts(script) {
  window.Blob = new Proxy(Blob, {
    construct: (Real, [parts, options]) =>
      new Real(options?.type === 'text/javascript' ? [script, ...parts] : parts, options),
  });
}

/** Removes them from every page, frame and worker, so that the libraries that we bundle must cope too. */
export async function removeWhatAnIphoneLacks(context) {
  const script = `(${removeApis})(${JSON.stringify(missingApis())});`;
  await context.addInitScript(script);
  await context.addInitScript(prefixBlobScripts, script);
  await context.route(/-worker-.*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}
