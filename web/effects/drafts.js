// Keeps the drafts and localStorage in step, across tabs, and opens files as drafts.
import { draftRecord, draftRecordName, MOST_KILOBYTES, readDraft, STARTERS } from "../model/starters.js";
import { refuse } from "../state/app.js";
import { dispatch, subscribe } from "../state/store.js";
import { replaceCode, setDraft, takeHandout } from "../state/write.js";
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
 * @param {string} starter
 * @param {File} file
 */
export async function openDraft(starter, file) {
  const values = { file: file.name, kilobytes: MOST_KILOBYTES };
  const turnDown = () => dispatch(refuse, { key: "write.notCode", values });
  if (file.size > MOST_KILOBYTES * 1024) return turnDown();
  const reader = new FileReader(); // unlike file.text(), it knows UTF-16 by its mark
  reader.onerror = turnDown;
  reader.onload = () => {
    const text = String(reader.result).replace(/\r\n?/g, "\n");
    if (text.includes("\0")) turnDown();
    else if (text.includes("\uFFFD")) dispatch(refuse, { key: "write.badEncoding", values });
    else dispatch(replaceCode, starter, text);
  };
  reader.readAsText(file, declaredEncoding(await file.text().catch(() => "")));
}

// A Python file names its own encoding in one of its first two lines, as PEP 263 has it.

const CODING_LINE = /^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;
/** @type {Record<string, string>} Python's names for what browsers call otherwise. */
const LABELS = { cp932: "shift_jis", cp936: "gbk", cp950: "big5", "latin-1": "latin1", euc_jp: "euc-jp" };

/** @param {string} text the file in any encoding that extends ASCII */
function declaredEncoding(text) {
  const name = CODING_LINE.exec(text.replace(/\r\n?/g, "\n"))?.[2].toLowerCase() ?? "utf-8";
  return LABELS[name] ?? name;
}

/** @param {string} text A download is UTF-8, so its coding line must not name another. */
export const declaringUtf8 = (text) => text.replace(CODING_LINE, "$1utf-8");
