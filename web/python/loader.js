// Fetches and starts Pyodide inside the worker, with progress, and names any file that fails.
import { addressOf, FILES, LOCK, SITE } from "./files.js";
import { avoidWasmGcOnIOS, replaceZip, useWholeLibrary, wasmFailure, withDownloads } from "./patches.js";

const WASM = "pyodide.asm.wasm";
// cubic8/site/python_zips.py says what these three hold.
const LIBRARY = "library.data";
const SOLVER = "solver.data";
const PACKAGE = "package.data";
const WHOLE_LIBRARY = "whole-library.data";
const PACKAGE_PATH = "/cubic8.zip";
const PROGRESS_MS = 200; // each report redraws the page, on a processor that Python needs

/** @type {Map<string, Blob>} Files that have proved to work, and are not yet kept for offline use. */
const proven = new Map();

class LoadFailure extends Error {
  /**
   * @param {string} key
   * @param {string} [file]
   */
  constructor(key, file = "") {
    super(`${key}: ${file}`);
    this.why = { key, values: { file } };
  }
}

/**
 * Log an error, and return the status that tells the page of it.
 * @param {unknown} error
 * @param {string} key what to say if the error does not say it better
 */
export function failure(error, key) {
  console.error(error);
  return { phase: "failed", why: error instanceof LoadFailure ? error.why : { key } };
}

/**
 * Start Pyodide, with cubic8.bridge ready to import, and keep the page told. A worker can do this once.
 * @param {(pyodide: any) => unknown} serve makes the worker ready for requests
 * @param {{everything: boolean}} options whether to load all of cubic8 and of Python's library, and not
 *   just what a first answer needs
 */
export async function servePython(serve, { everything }) {
  try {
    await serve(await loadPython(everything));
    postMessage({ status: { phase: "ready" } });
  } catch (error) {
    postMessage({ status: failure(error, "failure.damaged") });
  }
}

/** @param {boolean} everything */
async function loadPython(everything) {
  const isRetry = self.name === "retry"; // Then caches may hold the very file that failed.
  requireWebAssembly();
  avoidWasmGcOnIOS();
  const files = everything ? [WASM, LIBRARY, PACKAGE, WHOLE_LIBRARY] : [WASM, LIBRARY, SOLVER];
  const count = byteCounter(files, "status");
  const responses = files.map((file) => request(file, isRetry));
  const downloads = files.map(async (file, at) => readWhole(file, (await responses[at]).clone(), count));
  const [, library, ours] = downloads;
  const unpacked = Promise.all([unpack(LIBRARY, library), unpack(files[2], ours)]);
  const arrived = Promise.all([Promise.all(downloads), unpacked]);
  arrived.catch(() => {}); // it is awaited later
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importScript("pyodide.mjs", isRetry),
    importScript("pyodide.asm.mjs", isRetry),
    ...responses,
  ]);

  // The .wasm is compiled as it arrives.
  const handedOver = {
    [addressOf(WASM)]: () => responses[0],
    [addressOf(LIBRARY)]: async () => new Response((await unpacked)[0]),
  };
  const settings = {
    indexURL: new URL(".", addressOf("pyodide.mjs")).href,
    stdLibURL: addressOf(LIBRARY),
    lockFileContents: LOCK,
    createPyodideModule,
  };
  const started = withDownloads(handedOver, () => Promise.race([wasmFailure(), loadPyodide(settings)]));
  started.catch(() => {}); // a failed download is the better explanation, so it is awaited first
  const [blobs, [, packageZip]] = await arrived;
  const pyodide = await started;

  pyodide.FS.writeFile(PACKAGE_PATH, packageZip);
  pyodide.runPython(`import sys; sys.path.append("${PACKAGE_PATH}"); import cubic8.bridge`);
  if (everything) useWholeLibrary(pyodide, new Uint8Array(await blobs[3].arrayBuffer()));
  for (const [at, file] of files.entries()) proven.set(file, blobs[at]);
  return pyodide;
}

/**
 * Add the modules of cubic8 that a first answer does not need.
 * @param {any} pyodide
 * @param {boolean} isRetry
 */
export async function loadRest(pyodide, isRetry) {
  const blob = await readWhole(PACKAGE, await request(PACKAGE, isRetry), byteCounter([PACKAGE], "rest"));
  replaceZip(pyodide, PACKAGE_PATH, await unpack(PACKAGE, blob));
  pyodide.runPython(`sys.modules["encodings"].__path__.append("${PACKAGE_PATH}/encodings")`);
  proven.set(PACKAGE, blob);
}

/** Give the service worker what has just proved to work, so that it need not download it again. */
export async function keepForOffline() {
  try {
    const cache = await caches.open(`cubic8:${SITE}`);
    for (const [file, blob] of proven) {
      if (!(await cache.match(addressOf(file)))) await cache.put(addressOf(file), new Response(blob));
    }
  } catch {
    // Storage is blocked or full. The page still works online.
  }
  proven.clear();
}

/** A host's policy can forbid compiling even where WebAssembly exists, so an empty module is tried. */
function requireWebAssembly() {
  try {
    new WebAssembly.Module(new TextEncoder().encode("\0asm\x01\0\0\0"));
  } catch {
    throw new LoadFailure("failure.noWebAssembly");
  }
}

/**
 * @param {string} file
 * @param {Blob | Promise<Blob>} download
 */
async function unpack(file, download) {
  const stream = (await download).stream().pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new LoadFailure("failure.damagedFile", file);
  }
}

/**
 * @param {string[]} files
 * @param {"status" | "rest"} subject under which the page is told of the progress
 * @returns {(bytes: number) => void}
 */
function byteCounter(files, subject) {
  const total = files.reduce((sum, file) => sum + FILES[file].size, 0);
  let received = 0;
  let reportedAt = performance.now();
  return (bytes) => {
    received += bytes;
    if (received < total && performance.now() < reportedAt + PROGRESS_MS) return;
    reportedAt = performance.now();
    postMessage({ [subject]: { phase: "loading", progress: Math.min(1, received / total) } });
  };
}

/**
 * @param {string} file
 * @param {boolean} isRetry
 */
async function request(file, isRetry) {
  const missing = () => Promise.reject(new LoadFailure("failure.missing", file));
  const response = await fetch(addressOf(file), { cache: isRetry ? "reload" : "default" }).catch(missing);
  const type = response.headers.get("Content-Type") ?? "";
  // Some hosts answer for a missing file with their home page.
  if (!response.ok || type.startsWith("text/html")) return missing();
  if (file.endsWith(".wasm") && type !== "application/wasm") {
    throw new LoadFailure("failure.wasmType", file);
  }
  return response;
}

/**
 * @param {string} file
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function readWhole(file, response, count) {
  const reader = response.body?.getReader();
  const chunks = [];
  try {
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      chunks.push(read.value);
      count(read.value.length);
    }
  } catch {
    // The size says that the connection broke.
  }
  const blob = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  if (blob.size !== FILES[file].size) throw new LoadFailure("failure.cutShort", file);
  return blob;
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
