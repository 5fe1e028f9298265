// The page's side of the worker.
//
// Python starts with only the modules behind the requests named "puzzles.*". The rest is fetched after
// the first answer, or as soon as a request needs it, and such a request waits here until it has come.
import { startWorker } from "./launch.js";

// Seconds of silence that mean a stalled download, or a worker that has died without a word.
const PATIENCE = { loading: 30, ready: 10, failed: Number.POSITIVE_INFINITY };
const APP = new URL("..", import.meta.url);
const WORKER_FILES = ["worker.js", "loader.js", "files.js", "patches.js"];

/**
 * @typedef {object} Handlers
 * @property {(result: any) => void} done
 * @property {(message: Message) => void} failed
 * @property {(progress: any) => void} [progressed]
 */
/** @typedef {{id: number, progress?: unknown, result?: unknown, error?: Message}} Reply */

/** @type {Map<number, PythonRequest & Handlers>} Requests outlive a worker, and are sent again to the next. */
const pending = new Map();
/** @type {PythonStatus} */
let status = { phase: "loading", progress: 0 };
/** @type {"unasked" | "loading" | "ready" | "failed"} The state of the rest of the modules. */
let rest = "unasked";
/** @type {Message | undefined} Why the rest did not come, if a request was waiting for it. */
let restComplaint;
/** @type {(status: PythonStatus) => void} */
let onStatus = () => {};
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let silentSeconds = 0;
let restSilentSeconds = 0;

/**
 * Ask now, or as soon as Python is ready.
 * @param {PythonRequest & Handlers} request
 * @returns {() => void} cancels the request; none of its handlers runs after that
 */
export function ask(request) {
  const id = ++lastId;
  pending.set(id, request);
  send(id, request);
  return () => {
    if (pending.delete(id) && status.phase === "ready") worker?.postMessage({ id, op: "cancel" });
  };
}

/** @param {(status: PythonStatus) => void} listener */
export function watchPython(listener) {
  onStatus = listener;
  listener(status);
}

export function startPython() {
  if (!worker && status.phase === "loading") start("python");
}

export async function retry() {
  if (restComplaint) {
    fetchRest();
    if (await isReplaced()) location.reload();
    return;
  }
  const filesWereSound = status.phase === "failed" && status.why.key === "failure.crashed";
  setStatus({ phase: "loading", progress: 0 });
  if (await isReplaced()) return location.reload();
  if (!filesWereSound) await Promise.allSettled(WORKER_FILES.map(refetch));
  start(filesWereSound ? "python" : "retry");
}

/** @param {string} file of which a cache may hold a damaged copy */
const refetch = async (file) => (await fetch(new URL(file, import.meta.url), { cache: "reload" })).blob();

/** Whether a later release has taken this one's place, so that this one's files may be gone. */
async function isReplaced() {
  try {
    const page = await fetch(new URL("..", APP), { cache: "no-cache" });
    return page.ok && !(await page.text()).includes(`${APP.pathname.split("/").at(-2)}/`);
  } catch {
    return false;
  }
}

/** @param {string} name */
function start(name) {
  worker?.terminate();
  setStatus({ phase: "loading", progress: 0 });
  worker = startWorker("worker.js", name, (why) =>
    fail(status.phase === "ready" ? { key: "failure.crashed" } : why),
  );
  if (!worker) return;
  worker.onmessage = ({ data }) => {
    silentSeconds = 0;
    if (data.status) setStatus(data.status);
    if (data.rest) followRest(data.rest);
    if (data.kept) registerServiceWorker();
    /** @type {Reply[]} */
    const replies = data.replies ?? [];
    for (const reply of replies) deliver(reply);
    const isFree = pending.size === 0 || replies.some(({ progress }) => !progress);
    if (status.phase === "ready" && rest === "unasked" && isFree) fetchRest();
  };
}

/** @param {PythonStatus} next */
function setStatus(next) {
  status = next;
  silentSeconds = 0;
  rest = "unasked";
  restComplaint = undefined;
  if (next.phase === "failed") worker?.terminate();
  if (next.phase === "ready") for (const [id, request] of pending) send(id, request);
  onStatus(next);
}

/** @param {Message} why */
function fail(why) {
  setStatus({ phase: "failed", why });
}

/**
 * @param {number} id
 * @param {PythonRequest} request
 */
function send(id, { op, args }) {
  if (status.phase !== "ready") return;
  if (!waitsForRest({ op })) worker?.postMessage({ id, op, args });
  else if (rest !== "loading" && !restComplaint) fetchRest();
}

/** @param {{op: string}} request */
const waitsForRest = ({ op }) => rest !== "ready" && !op.startsWith("puzzles.");

function fetchRest() {
  worker?.postMessage({ rest: { isRetry: rest === "failed" } });
  rest = "loading";
  restSilentSeconds = 0;
  complainOfRest(undefined);
}

/** @param {PythonStatus} news */
function followRest(news) {
  if (rest === "ready") return; // a download that had stalled can end after its retry
  restSilentSeconds = 0;
  if (news.phase === "loading") return;
  const waiting = [...pending].filter(([, request]) => waitsForRest(request));
  rest = news.phase;
  if (news.phase === "ready") for (const [id, request] of waiting) send(id, request);
  complainOfRest(news.phase === "failed" && waiting.length > 0 ? news.why : undefined);
}

/**
 * The page shows this as it does any failure of Python, but the worker goes on solving.
 * @param {Message | undefined} why
 */
function complainOfRest(why) {
  if (why === restComplaint) return;
  restComplaint = why;
  onStatus(why ? { phase: "failed", why } : status);
}

/** @param {Reply} reply */
function deliver({ id, progress, result, error }) {
  const request = pending.get(id);
  if (!progress) pending.delete(id);
  if (progress) request?.progressed?.(progress);
  else if (error) request?.failed(error);
  else request?.done(result);
}

function registerServiceWorker() {
  // Without one (over plain HTTP, or with storage blocked) the page still works online.
  try {
    navigator.serviceWorker.register("sw.js").catch(() => {});
  } catch {}
}

// Ticks are counted in place of time, so that a sleeping laptop does not look like a dead worker.
setInterval(() => {
  const isAsked = [...pending.values()].some((request) => !waitsForRest(request));
  const waiting = !document.hidden && (status.phase === "loading" || isAsked);
  silentSeconds = waiting ? silentSeconds + 1 : 0;
  if (silentSeconds > PATIENCE[status.phase]) {
    fail({ key: status.phase === "loading" ? "failure.stalled" : "failure.crashed" });
  }
  if (rest === "loading" && !document.hidden && ++restSilentSeconds > PATIENCE.loading) {
    followRest({ phase: "failed", why: { key: "failure.stalled" } });
  }
}, 1000);
