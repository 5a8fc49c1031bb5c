// Keeps the game for offline play. `scripts/web` fills in the release and its files.
//
// A running game has all it needs in memory, so a new release can take over at once: the player
// meets it at their next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `minesweeper ${worker.registration.scope} `;
const CACHE = `${PREFIX}@RELEASE@`;
const FILES = "./ @FILES@".split(" ");

async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  } catch (error) {
    // An empty cache would later be kept as the release before, in place of the one that open tabs need.
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The release before this one stays, for a tab that is still loading it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(url, { cacheName: CACHE })) ?? (await caches.match(url)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
