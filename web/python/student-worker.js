// Runs the user's code once, with the whole standard library. See cubic8/bridge/student/.
import { keepForOffline, servePython } from "./loader.js";
import { limitMemory, signalRegularly } from "./patches.js";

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

/**
 * Python cannot survive filling the browser's own stack, or tell of a fault with no memory at all.
 * @param {string} error
 */
function causeOfDeath(error) {
  if (/call stack|recursion/i.test(error)) return "failure.stack";
  return error.includes("MemoryError") ? "error.code_memory" : "error.code_crash";
}

/** @param {any} pyodide */
async function serve(pyodide) {
  limitMemory();
  const run = pyodide.runPython("from cubic8.bridge.student import prepare, run; prepare(); run");
  await keepForOffline();
  dropStorageAndNetwork();
  self.onmessage = ({ data }) => {
    const post = (/** @type {string} */ text) => postMessage(JSON.parse(text));
    try {
      signalRegularly(pyodide);
      postMessage({ outcome: JSON.parse(run(JSON.stringify(data), post)) });
    } catch (error) {
      console.error(error);
      postMessage({ outcome: { fault: { why: { key: causeOfDeath(String(error)) }, lines: [] } } });
    }
  };
}

servePython(serve, { everything: true });
