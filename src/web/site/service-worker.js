// Keeps one version of the static board for use offline. Games are not in its cache, so it cannot
// touch them. scripts/release/site.mjs puts the version and its files before this text.

/** @type {any} The page's types do not know a service worker. */
const worker = self;
/** @type {{ version: string, files: string[] }} */
const { version: VERSION, files: FILES } = worker.site;
/** Several boards may share an origin. */
const PREFIX = `railroad ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...FILES]);
  // A host that is being updated may still serve the page of the last version.
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(VERSION)) throw new Error("the host has two versions");
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherVersions());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
