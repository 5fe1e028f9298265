// Fetches and starts Pyodide inside the worker. Left to itself it shows no progress, and hangs if
// the .wasm is missing or damaged, so its files are fetched here and handed to it.

/** @type {Record<string, {path: string, size: number}>} The build fills this in. */
const RUNTIME = JSON.parse("__RUNTIME__");
const SITE = new URL("../../", import.meta.url).href;
const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "cubic8.zip", "pyodide-lock.json"];
const PROGRESS_MS = 200; // each report redraws the page, on a processor that Python needs

/** @type {Map<string, Promise<Blob>>} Whole downloads, by address. */
const downloads = new Map();

export class LoadFailure extends Error {
  /**
   * @param {string} key
   * @param {string} file
   */
  constructor(key, file) {
    super(`${key}: ${file}`);
    this.why = { key, values: { file } };
  }
}

/** @param {string} file */
const addressOf = (file) => SITE + RUNTIME[file].path;

/**
 * @param {boolean} isRetry whether caches may hold the very file that failed
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<(requests: string) => string>} cubic8.bridge.handle
 */
export async function loadBridge(isRetry, onProgress) {
  const total = FETCHED.reduce((sum, file) => sum + RUNTIME[file].size, 0);
  let received = 0;
  let reportedAt = performance.now();
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    if (received < total && performance.now() < reportedAt + PROGRESS_MS) return;
    reportedAt = performance.now();
    onProgress(Math.min(1, received / total));
  };
  const responses = new Map(FETCHED.map((file) => [addressOf(file), request(file, isRetry, count)]));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importScript("pyodide.mjs", isRetry),
    importScript("pyodide.asm.mjs", isRetry),
    ...responses.values(),
  ]);

  const networkFetch = fetch;
  globalThis.fetch = (url, options) => responses.get(String(url)) ?? networkFetch(url, options);
  const started = loadPyodide({
    indexURL: new URL(".", addressOf("pyodide.mjs")).href,
    stdLibURL: addressOf("python_stdlib.zip"),
    createPyodideModule,
  });
  const [pyodide] = await Promise.all([Promise.race([started, wasmFailure()]), ...downloads.values()]);

  const archive = await downloads.get(addressOf("cubic8.zip"));
  pyodide.FS.writeFile("/cubic8.zip", new Uint8Array((await archive?.arrayBuffer()) ?? []));
  return pyodide.runPython(`
import sys
sys.path.insert(0, "/cubic8.zip")
from cubic8.bridge import handle
handle`);
}

/** Give the service worker what has just proved to work, so that it need not download it again. */
export async function keepForOffline() {
  try {
    const cache = await caches.open(`cubic8:${SITE}`);
    for (const [address, blob] of downloads) {
      if (!(await cache.match(address))) await cache.put(address, new Response(await blob));
    }
  } catch {
    // Storage is blocked or full. The page still works online.
  }
  downloads.clear();
}

/**
 * @param {string} file
 * @param {boolean} isRetry
 * @param {(bytes: number) => void} count
 */
async function request(file, isRetry, count) {
  const missing = () => Promise.reject(new LoadFailure("failure.missing", file));
  const response = await fetch(addressOf(file), { cache: isRetry ? "reload" : "default" }).catch(missing);
  const type = response.headers.get("Content-Type") ?? "";
  // Some hosts answer for a missing file with their home page.
  if (!response.ok || type.startsWith("text/html")) return missing();
  if (file.endsWith(".wasm") && type !== "application/wasm") {
    throw new LoadFailure("failure.wasmType", file);
  }
  downloads.set(addressOf(file), readCounting(response.clone(), type, count).catch(missing));
  return response;
}

/**
 * @param {Response} response
 * @param {string} type
 * @param {(bytes: number) => void} count
 */
async function readCounting(response, type, count) {
  const reader = response.body?.getReader();
  const chunks = [];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  return new Blob(chunks, { type });
}

/**
 * @param {string} file
 * @param {boolean} isRetry
 */
async function importScript(file, isRetry) {
  try {
    if (isRetry) await (await fetch(addressOf(file), { cache: "reload" })).blob();
    return await import(addressOf(file));
  } catch {
    throw new LoadFailure("failure.script", file);
  }
}

/** @returns {Promise<never>} rejects if the .wasm does not compile, which Pyodide only logs */
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
  });
}
