// The service worker, which the build puts at the top of the site. It is the same in every release.
// Files come from the caches, and whatever else a page asks for from the tab that runs Python.

const worker = /** @type {any} */ (self);
/** @type {string} */
const site = worker.registration.scope;
const inside = `${site}in/`;

/** @param {Request} request */
async function fromTheShell(request) {
  /** @type {{url: string, frameType: string, postMessage: Function}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const shells = tabs.filter(({ url, frameType }) => frameType === "top-level" && url.startsWith(site));
  // A browser that restores its tabs may ask before the shell can be told. The shell asks again.
  if (!shells.length) return new Response(null, { status: 204 });
  const asked = { url: request.url, method: request.method, headers: [...request.headers] };
  const body = await request.arrayBuffer();
  // Only the one that holds the lock answers.
  return new Promise((resolve) => {
    for (const shell of shells) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: { content, status, headers } }) =>
        resolve(headers.Location ? Response.redirect(headers.Location) : new Response(content, { status, headers }));
      shell.postMessage({ ...asked, body }, [port2]);
    }
  });
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split("#");
  if (!address.startsWith(inside) || address.startsWith(`${inside}static/`)) {
    const file = address.split("?")[0].replace(/index\.html$/, "");
    return (await caches.match(file)) ?? fetch(request);
  }
  // A page that was opened in a tab of its own needs a shell round it.
  if (request.destination === "document") return Response.redirect(`${site}#/${address.slice(inside.length)}`);
  return fromTheShell(request);
}

worker.oninstall = () => worker.skipWaiting();
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {{request: Request, respondWith: Function}} */ event) => {
  const { request } = event;
  const fresh = request.cache === "no-store" && request.mode !== "navigate";
  if (request.url.startsWith(site) && !fresh) event.respondWith(answer(request));
};
