// The page's side of the worker that runs the user's code. A worker serves one run, so nothing that
// the code did outlasts it. The next one starts at once, to be ready for the next run.
import { startWorker } from "./launch.js";

const STALLED = { seconds: 30, why: { key: "failure.stalled" } };

/**
 * @typedef {object} Listeners none is called from within `run` or `prepare`
 * @property {(status: PythonStatus) => void} status
 * @property {(progress: Message) => void} progress
 * @property {(outcome: Outcome) => void} outcome
 */

export class StudentPython {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {CodeRequest | undefined} */
  #request;
  /** @type {PythonStatus["phase"] | "running"} */
  #phase = "loading";
  #silentSeconds = 0;
  /** @type {{seconds: number, why: Message}} During a run, Python's timer says how long a silence may be. */
  #silence = STALLED;
  #listeners;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    setInterval(() => this.#tick(), 1000);
  }

  prepare() {
    if (!this.#worker && this.#phase !== "failed") this.#start();
  }

  /** @param {CodeRequest | undefined} request Either way, the run under way is ended. */
  run(request) {
    this.#request = request;
    if (this.#phase === "ready") this.#send();
    else if (this.#phase === "running" || (request && this.#phase === "failed")) this.#start();
    else this.prepare();
  }

  #start() {
    const name = this.#phase === "failed" ? "retry" : "student";
    this.#end("loading");
    this.#worker = startWorker("student-worker.js", name, (why) => this.#fail(why));
    if (!this.#worker) return;
    this.#worker.onmessage = ({ data: { status, progress, silence, outcome } }) => {
      this.#silentSeconds = 0;
      this.#silence = silence ?? STALLED;
      if (status?.phase === "failed") this.#fail(status.why);
      else if (status) {
        this.#phase = status.phase;
        if (status.phase === "ready") this.#send();
        this.#listeners.status(status);
      } else if (progress) this.#listeners.progress(progress);
      else this.#listeners.outcome(outcome);
    };
  }

  #send() {
    if (!this.#request) return;
    this.#phase = "running";
    this.#silentSeconds = 0;
    this.#worker?.postMessage(this.#request);
  }

  /** @param {"loading" | "failed"} phase */
  #end(phase) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#phase = phase;
    this.#silence = STALLED;
    this.#silentSeconds = 0;
  }

  /** @param {Message} why */
  #fail(why) {
    this.#end("failed");
    this.#listeners.outcome({ fault: { why, lines: [] } });
  }

  #tick() {
    if (!this.#worker || document.hidden || ++this.#silentSeconds <= this.#silence.seconds) return;
    const { why } = this.#silence;
    if (this.#phase === "loading") this.#fail(why);
    else if (this.#phase === "running") this.#listeners.outcome({ fault: { why, lines: [] } });
  }
}
