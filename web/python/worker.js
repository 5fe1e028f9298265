// Runs Python off the main thread, a few milliseconds at a time.
import { failure, keepForOffline, loadRest, servePython } from "./loader.js";

const HEARTBEAT_MS = 500;

/** @param {any} pyodide */
function serve(pyodide) {
  /** @type {(requests: string) => string} */
  const handle = pyodide.runPython("cubic8.bridge.handle");
  /** @type {unknown[]} */
  const inbox = [];
  // Unlike a promise, a message lets other messages in first. Unlike a timer, it has no delay.
  const nextSlice = new MessageChannel();
  let scheduled = false;
  let lastPost = 0;

  function schedule() {
    if (!scheduled) nextSlice.port2.postMessage(null);
    scheduled = true;
  }

  nextSlice.port1.onmessage = () => {
    scheduled = false;
    try {
      const { replies, busy } = JSON.parse(handle(JSON.stringify(inbox.splice(0))));
      if (replies.length || performance.now() > lastPost + HEARTBEAT_MS) {
        lastPost = performance.now();
        postMessage({ replies });
      }
      if (busy) schedule();
    } catch (error) {
      postMessage({ status: failure(error, "failure.crashed") });
    }
  };
  self.onmessage = ({ data }) => {
    if (data.rest) return addRest(pyodide, data.rest.isRetry);
    inbox.push(data);
    schedule();
  };
}

/**
 * Python goes on answering meanwhile, and also if this fails.
 * @param {any} pyodide
 * @param {boolean} isRetry
 */
async function addRest(pyodide, isRetry) {
  try {
    await loadRest(pyodide, isRetry);
    postMessage({ rest: { phase: "ready" } });
  } catch (error) {
    postMessage({ rest: failure(error, "failure.crashed") });
  }
  await keepForOffline();
  postMessage({ kept: true });
}

servePython(serve, { everything: false });
