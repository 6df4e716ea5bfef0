// Keeps one release for playing offline. The build fills in its name and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = "index.html";
const FILES = "@FILES@".split(" ");
// Other copies of the game, and other games, may share this origin and so its caches.
const FAMILY = `wardroom ${worker.registration.scope} `;
const CACHE = `${FAMILY}@RELEASE@`;
const FOLDER = new URL("@RELEASE@/", worker.location.href).href;
/** The end of the address of a file that is kept only once the player has needed it. */
const ON_DEMAND = /(words|fonts(\/slices)?)\/[^/]+\.(ftl|ttf)$/;
/** How long to wait for the network before showing the cached page, in milliseconds. */
const PATIENCE = 3000;
/** What only a server can answer. A cached page at a room's address would not even find its files. */
const SERVERS_OWN = /^(health|room\/.*)$/;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(PAGE, await fetchPage());
  await Promise.all((await neededBefore()).map((file) => keep(FOLDER + file)));
  await worker.skipWaiting();
}

async function olderReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

/** The languages and fonts that older releases kept. */
async function neededBefore() {
  const kept = await Promise.all((await olderReleases()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().flatMap(({ url }) => url.match(ON_DEMAND)?.[0] ?? []);
}

/**
 * A file that this release does not have is passed over.
 * @param {string} address
 */
async function keep(address) {
  const cache = await caches.open(CACHE);
  if (await cache.match(address)) return;
  const response = await fetch(address);
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  if (response.ok && !response.headers.get("Content-Type")?.includes("html")) await cache.put(address, response);
}

/** Some hosts redirect index.html, and a browser will not open a cached answer that came by a redirect. */
async function fetchPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Response(await response.blob(), { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function dropOlderReleases() {
  await Promise.all((await olderReleases()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when it can, and so names the newest release. A release's files
 * are in a folder named by their hash, so a cached one is never stale and two never mix.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const options = /** @type {const} */ ({ cache: "no-cache", redirect: "manual" });
  const network = fetch(request.url, options).catch(() => null);
  // A timer, since Safari before 16 has no AbortSignal.timeout.
  /** @type {Promise<null>} */
  const impatience = new Promise((done) => setTimeout(() => done(null), PATIENCE));
  const fresh = await Promise.race([network, impatience]);
  if (fresh && fresh.status < 500) return fresh;
  return (await cache.match(PAGE)) ?? (await network) ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
/** One at a time, so that a file that is named twice is fetched once. */
let keeping = Promise.resolve();
// The page names what it has fetched on demand, since it may have done so before this worker ran.
worker.addEventListener("message", (event) => {
  const ours = /** @type {string[]} */ (event.data).filter((address) => address.startsWith(FOLDER));
  for (const address of ours) keeping = keeping.then(() => keep(address)).catch(() => {});
  event.waitUntil(keeping);
});
worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (!SERVERS_OWN.test(path)) event.respondWith(answer(event.request));
});
