// Starts either of the two workers, and names what keeps it from starting.

/** @param {string} file */
const beside = (file) => new URL(file, import.meta.url).href;

// A user's code must run under the page's Content-Security-Policy. That does not bind a worker which is
// loaded from an address, but does bind one made from a blob, so a blob imports the script. The import is
// dynamic, because Firefox 153 does not ask the service worker for a static one, which then fails offline.
const IMPORTER = `import(${JSON.stringify(beside("student-worker.js"))}).catch(reportError);`;
const ADDRESSES = {
  "worker.js": beside("worker.js"),
  "student-worker.js": URL.createObjectURL(new Blob([IMPORTER], { type: "text/javascript" })),
};

/**
 * @param {keyof typeof ADDRESSES} file
 * @param {string} name
 * @param {(why: Message) => void} failed is never called from within this function
 * @returns {Worker | undefined}
 */
export function startWorker(file, name, failed) {
  try {
    const worker = new Worker(ADDRESSES[file], { type: "module", name });
    worker.onerror = (event) => {
      event.preventDefault(); // or it would be raised again as a fault of the page
      console.error(event.message ?? `${file} did not load`);
      failed({ key: "failure.script", values: { file } });
    };
    return worker;
  } catch {
    queueMicrotask(() => failed({ key: "failure.worker" }));
  }
}
