// Where the page changes how Pyodide behaves. The patches that are written in Python are in
// cubic8/bridge/pyodide_patches.py. Each names the version that needs it, and a test fails when the site
// moves to another, so that each is then tried again or dropped.

const SIGINT = 2;
const SIGNAL_MS = 20;
const MOST_BYTES = 2 ** 29;
const PAGE_BYTES = 2 ** 16;
const WASM_GC_EXPORTS = /JsvError_Check|trampoline_call/;

/**
 * An iPad calls itself a Mac, and a worker cannot ask about touch, so this goes by the engine. Every browser
 * on iOS is WebKit 605, whatever its brand, while Chromium always claims to be WebKit 537.
 */
const mayBeIOS = () =>
  /AppleWebKit\/(?!537\.)/.test(navigator.userAgent) || /^iP(hone|ad|od)/.test(navigator.platform);

/** @param {AllowSharedBufferSource} bytes */
function refuseWasmGc(bytes) {
  if (WASM_GC_EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("wasm-gc is not safe on iOS");
}

/**
 * Pyodide 314.0.8 compiles two wasm-gc modules, which can hang or crash the tab on iOS 18. It takes a
 * CompileError to mean that the browser has no wasm-gc, and uses JavaScript in their place. Call this before
 * importing pyodide.mjs, which compiles one of the two as it loads.
 */
export function avoidWasmGcOnIOS() {
  if (!mayBeIOS()) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseWasmGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseWasmGc(bytes);
      return new Module(bytes);
    },
  });
}

/**
 * Pyodide 314.0.8 fetches its .wasm and its library itself, and shows no progress. It is given our downloads.
 * @param {Record<string, () => Promise<Response>>} downloads by address
 * @param {() => Promise<any>} start
 */
export function withDownloads(downloads, start) {
  const networkFetch = fetch;
  globalThis.fetch = (url, options) => downloads[String(url)]?.() ?? networkFetch(url, options);
  return start().finally(() => (globalThis.fetch = networkFetch));
}

/**
 * Pyodide 314.0.8 only logs a .wasm that does not compile, and then hangs.
 * @returns {Promise<never>} rejects in that case
 */
export function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * The Python of Pyodide 314.0.8 remembers what a zip holds. importlib.invalidate_caches would make it forget
 * too, but that imports much of the library.
 * @param {any} pyodide
 * @param {string} path
 * @param {Uint8Array} zip
 */
export function replaceZip(pyodide, path, zip) {
  pyodide.FS.writeFile(path, zip);
  pyodide.runPython(`sys.path_importer_cache["${path}"].invalidate_caches()`);
}

/**
 * Pyodide 314.0.8 starts several times faster from our compiled library, so its own is put in afterwards.
 * @param {any} pyodide
 * @param {Uint8Array} zip
 */
export function useWholeLibrary(pyodide, zip) {
  replaceZip(pyodide, pyodide.runPython("next(path for path in sys.path if path.startswith('/lib/'))"), zip);
  pyodide.runPython("del sys.modules['asyncio']"); // ours is an empty stand-in
}

/** Pyodide 314.0.8 takes memory until a phone closes the whole tab. Python gets a MemoryError before that. */
export function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MOST_BYTES)
      throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Pyodide 314.0.8 polls shared memory for signals. A static host allows none, but a getter will do.
 * @param {any} pyodide
 */
export function signalRegularly(pyodide) {
  let due = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + SIGNAL_MS;
      return SIGINT;
    },
    set 0(_) {},
  });
}
