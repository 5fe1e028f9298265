// Keeps the drafts and localStorage in step, across tabs, and opens and downloads them as files.
import { FIRST_ASSIGNMENT } from "../model/assignment-link.js";
import { DRAFT_RECORDS, draftRecords, readDrafts } from "../model/drafts.js";
import { assignmentLink, readLink } from "../model/link.js";
import { ask } from "../python/client.js";
import { refuse, set } from "../state/app.js";
import { dispatch, getState, subscribe } from "../state/store.js";
import { replaceCode, setWrite } from "../state/write.js";
import { download } from "./exports.js";
import { readStored, store, whenStoredElsewhere } from "./storage.js";

const MOST_KILOBYTES = 200;
const LAST_ASSIGNMENT = "cubic8:assignment";

const readRecords = () => Object.fromEntries(DRAFT_RECORDS.map((name) => [name, readStored(name)]));

export function followDrafts() {
  /** @type {Drafts} */
  let restored;
  function restore() {
    restored = readDrafts(readRecords());
    dispatch(setWrite, { drafts: restored });
  }
  restore();
  whenStoredElsewhere(DRAFT_RECORDS, restore);
  subscribe(({ write: { drafts } }, { write: { drafts: before } }) => {
    if (drafts === before || drafts === restored) return;
    const changed = Object.keys(drafts).filter((name) => drafts[name] !== before[name]);
    const records = draftRecords(
      readRecords(),
      changed.map((name) => drafts[name]),
    );
    for (const [name, record] of Object.entries(records)) store(name, record);
  });
}

/** Unless a link has set an assignment, Write opens on the one that was left. */
export function followAssignment() {
  const left = readLink(String(readStored(LAST_ASSIGNMENT))).link.assignment;
  if (left && getState().assignment === FIRST_ASSIGNMENT) dispatch(set, { assignment: left });
  const keep = () => store(LAST_ASSIGNMENT, assignmentLink(getState().assignment));
  keep();
  subscribe((state, previous) => state.assignment !== previous.assignment && keep());
}

/**
 * Whatever is typed before Python answers joins the earlier drafts.
 * @param {File} file
 */
export async function openDraft(file) {
  const { assignment } = getState();
  const turnDown = (key = "write.notCode") =>
    dispatch(refuse, { key, values: { file: file.name, kilobytes: MOST_KILOBYTES } });
  const bytes = file.size <= MOST_KILOBYTES * 1024 && (await file.arrayBuffer().catch(() => null));
  if (!bytes) return turnDown();
  askPython("open_code", { data: [...new Uint8Array(bytes)] }, (text) => {
    if (text === null) turnDown("write.badEncoding");
    else if (text.includes("\0")) turnDown();
    else dispatch(replaceCode, text, assignment);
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
