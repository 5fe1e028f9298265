// Keeps the site for offline use. The page comes from the network when it can, so a new release
// shows on the next load. Its code has content-addressed paths, so releases cannot mix.

/** @type {{app: string, hashed: string[], named: string[]}} The build fills this in. */
const RELEASE = JSON.parse("__RELEASE__");
const NETWORK_PATIENCE_MS = 3000;

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = service.registration.scope;
const CACHE = `cubic8:${SITE}`; // one for each copy of the site; no other cache is ever touched
const OWN = new Set(["", ...RELEASE.hashed, ...RELEASE.named].map((path) => SITE + path));

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (request.method !== "GET" || !OWN.has(address)) return;
  const wantsLatest = !RELEASE.hashed.includes(address.slice(SITE.length)) || request.cache === "reload";
  event.respondWith(wantsLatest ? networkFirst(address) : cacheFirst(request));
});

async function install() {
  const cache = await caches.open(CACHE);
  const page = await download("", "no-cache");
  if (!(await page.clone().text()).includes(RELEASE.app)) throw new Error("A deployment is under way");
  await Promise.all([
    ...RELEASE.hashed.map(async (path) => {
      if (!(await cache.match(path))) await cache.put(path, await download(path, "force-cache"));
    }),
    ...RELEASE.named.map(async (path) => cache.put(path, await download(path, "no-cache"))),
  ]);
  await cache.put(SITE, page); // last, so that the stored page always has all its files
  await service.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  const stale = (await cache.keys()).filter((request) => !OWN.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await service.clients.claim();
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function download(path, cache) {
  const response = await fetch(SITE + path, { cache });
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || (path && isPage)) throw new Error(`${path} is missing`);
  return response;
}

/** @param {Request} request */
async function cacheFirst(request) {
  return (await caches.match(request.url, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {string} address */
async function networkFirst(address) {
  const latest = fetch(address, { cache: "no-cache" });
  const stored = await caches.match(address, { cacheName: CACHE });
  if (!stored) return latest;
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, stored));
  const usable = latest.then((response) => (response.ok && !response.redirected ? response : stored));
  return Promise.race([usable.catch(() => stored), tooSlow]);
}
