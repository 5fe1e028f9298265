// Keeps the site for offline use. The page comes from the network when it can, so a new release
// shows on the next load. Its code has content-addressed paths, so releases cannot mix.

/** @typedef {Record<string, string>} Checksums The start of each file's SHA-256, by path. */
/** @type {{app: string, core: Checksums, extras: Checksums, named: Checksums}} The build fills this in. */
const RELEASE = JSON.parse("__RELEASE__");
const CHECKSUMS = { ...RELEASE.core, ...RELEASE.extras, ...RELEASE.named };
const NAMED_BY_CONTENT = /^(app|data|editor|pyodide)-[^/]+\//;
const NETWORK_PATIENCE_MS = 3000;
/** @type {Record<string, string>} Browsers refuse these files under any other MIME type. */
const TYPES = { js: "script", mjs: "script", css: "text/css", wasm: "application/wasm" };

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = service.registration.scope;
const CACHE = `cubic8:${SITE}`; // one for each copy of the site; no other cache is ever touched
const OWN = new Set(["", ...Object.keys(CHECKSUMS)].map((path) => SITE + path));

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method !== "GET" || !address.startsWith(SITE)) return;
  const path = address.slice(SITE.length);
  if (path === "" || path in RELEASE.named) event.respondWith(networkFirst(event, path));
  else if (path in CHECKSUMS) event.respondWith(cacheFirst(event, path));
  else if (NAMED_BY_CONTENT.test(path)) {
    // The next release may be stored already, while its worker waits for this one to stop.
    event.respondWith(stored(path).then((kept) => kept ?? fetch(event.request)));
  }
});

async function install() {
  const page = await download("", "no-cache");
  if (!(await isWhole("", page))) throw new Error("A deployment is under way");
  await Promise.all(Object.keys(RELEASE.core).map((path) => ensure(path, ["force-cache", "reload"])));
  // The site works without these. An extra is kept only if it has been used already.
  await Promise.allSettled([
    ...Object.keys(RELEASE.named).map((path) => ensure(path, ["no-cache"])),
    ...Object.keys(RELEASE.extras).map((path) => ensure(path, ["only-if-cached"])),
  ]);
  await store("", page); // last, so that the stored page always has all its files
  await service.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  const stale = (await cache.keys()).filter((request) => !OWN.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await service.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function cacheFirst(event, path) {
  const kept = await (event.request.cache === "reload" ? storedIfWhole(path) : stored(path));
  if (kept) return kept;
  const response = await fetch(event.request);
  event.waitUntil(store(path, response.clone()));
  return response;
}

/**
 * A redirect or a 404 is the host's answer, and is passed on. Only no answer means offline.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function networkFirst(event, path) {
  const { url, redirect } = event.request;
  const latest = fetch(url, { cache: "no-cache", redirect });
  const kept = await stored(path);
  if (!kept) return latest;
  const answer = latest.then(async (response) => {
    const [text, keptText] = await Promise.all([response.clone().text(), kept.clone().text()]);
    if (text === keptText) return response;
    if (path === "") event.waitUntil(leaveIfGone());
    const isCutShort = response.ok && keptText.startsWith(text);
    return isCutShort || response.status >= 500 ? kept : response;
  });
  const usable = answer.catch(() => kept);
  event.waitUntil(usable);
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([usable, tooSlow]);
}

/** A browser keeps a worker for ever once its script has moved or gone, so it must leave by itself. */
async function leaveIfGone() {
  const { type, status, ok, headers } = await fetch(location.href, { cache: "no-store", redirect: "manual" });
  const isHomePage = ok && headers.get("Content-Type")?.startsWith("text/html");
  if (type === "opaqueredirect" || status === 404 || status === 410 || isHomePage) {
    await service.registration.unregister();
    await caches.delete(CACHE);
  }
}

/**
 * @param {string} path
 * @param {RequestCache[]} attempts how to use the browser's own cache, until a whole file comes
 */
async function ensure(path, attempts) {
  if (await storedIfWhole(path)) return;
  for (const attempt of attempts) if (await store(path, await download(path, attempt))) return;
  throw new Error(`${path} is missing or damaged`);
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
function download(path, cache) {
  return fetch(SITE + path, { cache, mode: "same-origin" });
}

/** @param {string} path */
function stored(path) {
  return caches.match(SITE + path, { cacheName: CACHE });
}

/** @param {string} path */
async function storedIfWhole(path) {
  const response = await stored(path);
  if (!response || (await isWhole(path, response))) return response;
  await (await caches.open(CACHE)).delete(SITE + path);
}

/**
 * @param {string} path
 * @param {Response} response
 * @returns {Promise<boolean>} whether it was whole, and so is stored
 */
async function store(path, response) {
  if (!(await isWhole(path, response))) return false;
  // A copy, because a navigation refuses a stored response that was redirected.
  await (await caches.open(CACHE)).put(SITE + path, new Response(response.body, response));
  return true;
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function isWhole(path, response) {
  const type = TYPES[path.slice(path.lastIndexOf(".") + 1)];
  if (!response.ok || (type && !response.headers.get("Content-Type")?.includes(type))) return false;
  if (path === "") {
    const page = await response.clone().text(); // some hosts add to a page, so it has no checksum
    return page.includes(RELEASE.app) && page.includes("</html>");
  }
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))).startsWith(CHECKSUMS[path]);
}
