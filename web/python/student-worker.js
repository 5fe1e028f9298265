// Runs the user's code once, with the whole standard library. See cubic8/bridge/student/.
import { keepForOffline, servePython } from "./loader.js";
import { limitMemory, signalRegularly } from "./patches.js";

const STORAGE = /^(caches|indexedDB|navigator)$|FileSystem/;
const REQUESTS = /^(fetch|XMLHttpRequest|EventSource|WebSocket.*|WebTransport|BroadcastChannel)$/;

/**
 * A handout's code is a stranger's. The page's policy keeps it from other hosts and from eval (see
 * launch.js), but not from what belongs to the site's own origin: its storage, its host and its tabs.
 */
function dropStorageAndRequests() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      // A new worker would have them all again.
      if (STORAGE.test(name) || REQUESTS.test(name) || name === "Worker") Reflect.deleteProperty(scope, name);
    }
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
  dropStorageAndRequests();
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
