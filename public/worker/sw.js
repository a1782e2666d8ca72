// The service worker: keeps one whole build, and serves it until the player accepts the next.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { version, files } = BUILD;
const PAGE = "index.html";

// Other sites, and other copies of Mettle, may share this origin. A URL holds no space, so no
// other scope's caches begin with this prefix.
const CACHE_PREFIX = `mettle:${scope} `;
const CACHE = CACHE_PREFIX + version;

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || PAGE;
  if (file === PAGE || Object.hasOwn(files, file)) event.respondWith(respond(event, file));
});

/** Stores every file of this build, or fails and leaves the previous build in charge. */
async function storeBuild() {
  // "reload" goes past the HTTP cache, which may still hold the previous build's files.
  const response = await fetch(PAGE, { cache: "reload" });
  const html = await response.text();
  // Checked by its version and not by a hash, because some hosts add to the HTML they serve.
  if (!html.includes(version)) throw new Error("The server's page belongs to another build");

  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(files).map(
      ([file, integrity]) => new Request(file, { cache: "reload", integrity }),
    ),
  );
  // Last, so that a stored page means a whole build. A copy, because a navigation refuses a
  // response that was redirected, and some hosts redirect index.html to its folder.
  await cache.put(PAGE, new Response(html, response));
}

/** Drops this site's other builds, and starts serving the tabs that are already open. */
async function takeOver() {
  const names = await caches.keys();
  const stale = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function respond(event, file) {
  const stored = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (stored) return stored;
  // Something else on this origin has cleared the cache. If refilling it fails, the next visit
  // tries again.
  if (file === PAGE) event.waitUntil(storeBuild().catch(() => {}));
  return fetch(event.request);
}
