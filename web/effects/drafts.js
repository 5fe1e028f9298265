// Keeps the drafts and localStorage in step, across tabs, and opens and downloads them as files.
import { draftRecord, draftRecordName, MOST_KILOBYTES, readDraft, STARTERS } from "../model/starters.js";
import { ask } from "../python/client.js";
import { refuse, set } from "../state/app.js";
import { dispatch, getState, subscribe } from "../state/store.js";
import { replaceCode, setDraft, takeHandout } from "../state/write.js";
import { download } from "./exports.js";
import { readStored, store, whenStoredElsewhere } from "./storage.js";

const NAMES = Object.keys(STARTERS);
/** @type {WeakSet<CodeDraft>} */
const fromStorage = new WeakSet();

export function followDrafts() {
  NAMES.forEach(restore);
  subscribe(({ write: { drafts }, handout }, previous) => {
    if (handout.code !== previous.handout.code) queueMicrotask(() => dispatch(takeHandout));
    for (const name of NAMES) {
      const draft = drafts[name];
      if (draft !== previous.write.drafts[name] && !fromStorage.has(draft)) {
        store(draftRecordName(name), draftRecord(draft));
      }
    }
  });
  for (const name of NAMES) whenStoredElsewhere([draftRecordName(name)], () => restore(name));
  dispatch(takeHandout);
}

/** @param {string} starter */
function restore(starter) {
  const draft = readDraft(starter, readStored(draftRecordName(starter)));
  fromStorage.add(draft);
  dispatch(setDraft, starter, draft);
}

/**
 * Whatever is typed before Python answers joins the earlier drafts.
 * @param {string} starter
 * @param {File} file
 */
export async function openDraft(starter, file) {
  const turnDown = (key = "write.notCode") =>
    dispatch(refuse, { key, values: { file: file.name, kilobytes: MOST_KILOBYTES } });
  const bytes = file.size <= MOST_KILOBYTES * 1024 && (await file.arrayBuffer().catch(() => null));
  if (!bytes) return turnDown();
  askPython("open_code", { data: [...new Uint8Array(bytes)] }, (text) => {
    if (text === null) turnDown("write.badEncoding");
    else if (text.includes("\0")) turnDown();
    else dispatch(replaceCode, starter, text);
  });
}

/**
 * Only a text that may have a coding line waits for Python, so that work can be saved without it.
 * @param {string} starter
 * @param {string} text
 */
export function downloadDraft(starter, text) {
  const save = (/** @type {string} */ code) => download(`${starter}.py`, code, "text/x-python");
  if (text.includes("coding")) askPython("for_download", { text }, save);
  else save(text);
}

/**
 * @param {string} name of a function in cubic8/bridge/code_files.py
 * @param {PythonRequest["args"]} args
 * @param {(result: any) => void} done
 */
function askPython(name, args, done) {
  if (getState().python.phase === "loading") dispatch(set, { toast: { key: "python.starting" } });
  ask({ op: `code_files.${name}`, args, done, failed: (why) => dispatch(refuse, why) });
}
