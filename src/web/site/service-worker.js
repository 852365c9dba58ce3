// Keeps one version of the static board for use offline. Games are not in its cache, so it cannot
// touch them. scripts/release/site.mjs puts the version and its files before this text.

/** @type {any} The page's types do not know a service worker. */
const worker = self;
/** @type {{ version: string, files: string[] }} */
const { version: VERSION, files: FILES } = worker.site;
/** Several boards may share an origin. */
const PREFIX = `railroad ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function fill() {
  const page = await fetch("./", { cache: "no-cache" });
  // A host that is being updated may serve the page of another version.
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the host has two versions");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
}

/** A browser may empty the cache, and keep this worker. */
async function refill() {
  const held = await (await caches.open(CACHE)).keys();
  if (held.length <= FILES.length) await fill().catch(() => {});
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

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting()));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherVersions());
worker.onfetch = (/** @type {any} */ event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
};
