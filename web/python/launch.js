// Starts either of the two workers, and names what keeps it from starting.

/**
 * @param {string} file
 * @param {string} name
 * @param {(why: Message) => void} failed is never called from within this function
 * @returns {Worker | undefined}
 */
export function startWorker(file, name, failed) {
  try {
    const worker = new Worker(new URL(file, import.meta.url), { type: "module", name });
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
