// Runs the user's code once, with the whole standard library. See cubic8/bridge/student/.
import { keepForOffline, LoadFailure, loadPython } from "./loader.js";

const SIGINT = 2;
const LOOK_MS = 20;
const MOST_BYTES = 2 ** 29;
const PAGE_BYTES = 2 ** 16;
const STORAGE = ["caches", "indexedDB", "navigator"];
const NETWORK = ["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource"];

/**
 * A handout's code is a stranger's, and runs with the site's origin. This is no sandbox: import(), for
 * one, cannot be taken away, and can still make a request.
 */
function dropStorageAndNetwork() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    // A new worker would have them all again.
    for (const name of [...STORAGE, ...NETWORK, "Worker"]) Reflect.deleteProperty(scope, name);
  }
}

/** Python gets a MemoryError, before a phone would close the whole tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MOST_BYTES)
      throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** Python polls this for signals. A static host allows no shared memory, but a getter will do. */
function regularSignal() {
  let due = 0;
  return {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + LOOK_MS;
      return SIGINT;
    },
    set 0(_) {},
  };
}

/**
 * Python cannot survive filling the browser's own stack, or tell of a fault with no memory at all.
 * @param {string} error
 */
function causeOfDeath(error) {
  if (/call stack|recursion/i.test(error)) return "failure.stack";
  return error.includes("MemoryError") ? "error.code_memory" : "error.code_crash";
}

async function start() {
  const pyodide = await loadPython({
    isRetry: name === "retry",
    onProgress: (progress) => postMessage({ status: { phase: "loading", progress } }),
    everything: true,
  });
  limitMemory();
  const run = pyodide.runPython("from cubic8.bridge.student import prepare, run; prepare(); run");
  await keepForOffline();
  dropStorageAndNetwork();
  self.onmessage = ({ data }) => {
    const post = (/** @type {string} */ text) => postMessage(JSON.parse(text));
    try {
      pyodide.setInterruptBuffer(regularSignal());
      postMessage({ outcome: JSON.parse(run(JSON.stringify(data), post)) });
    } catch (error) {
      console.error(error);
      postMessage({ outcome: { fault: { why: { key: causeOfDeath(String(error)) }, lines: [] } } });
    }
  };
  postMessage({ status: { phase: "ready" } });
}

start().catch((error) => {
  console.error(error);
  const why = error instanceof LoadFailure ? error.why : { key: "failure.damaged" };
  postMessage({ status: { phase: "failed", why } });
});
