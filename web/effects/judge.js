// Where the Judge view's texts come from: storage and files. Each tab stores its own copy, which no other tab
// can change, and a new tab begins with those that were changed last.
import { MOST_MEBIBYTES } from "../model/constants.js";
import { asRecord, canKeep, RECORD_NAME, readTexts, SAMPLE_TEXTS } from "../model/judge-texts.js";
import { set } from "../state/app.js";
import { openFile, refuseFile, replaceTexts, startJudge } from "../state/judge.js";
import { dispatch, getState, subscribe } from "../state/store.js";
import { base64Of } from "./file-bytes.js";
import { readStored, store, whenImported } from "./storage.js";

export function followJudgeStorage() {
  const kept = readTexts(readStored(RECORD_NAME, "sessionStorage")) ?? readTexts(readStored(RECORD_NAME));
  const first = kept ?? SAMPLE_TEXTS;
  dispatch(startJudge, first);
  store(RECORD_NAME, asRecord(first), "sessionStorage");
  whenImported([RECORD_NAME], () => dispatch(replaceTexts, readTexts(readStored(RECORD_NAME)) ?? {}));
  subscribe(({ judge: { texts } }, previous) => {
    if (texts === previous.judge.texts || !canKeep(texts)) return;
    store(RECORD_NAME, asRecord(texts), "sessionStorage");
    store(RECORD_NAME, asRecord(texts));
  });
}

// Files that are opened in the Judge view, or dropped on it.

/**
 * @param {Box} box
 * @param {File} file
 */
export function readFile(box, file) {
  const { name, size } = file;
  const refuse = (/** @type {Message} */ why) => dispatch(refuseFile, box, why, name);
  if (!size) return refuse({ key: box === "input" ? "judge.emptyFile" : "mistake.file_redirect" });
  base64Of(file, MOST_MEBIBYTES).then((base64) => dispatch(openFile, box, { name, base64 }), refuse);
}

/** Left to itself, a browser shows a dropped file or link in place of the page. */
export function catchStrayDrops() {
  addEventListener("dragover", (event) => isStray(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!isStray(event)) return;
    event.preventDefault();
    dispatch(set, { toast: { key: "judge.strayDrop" } });
  });
}

/** @param {DragEvent} event */
function isStray({ target, dataTransfer, defaultPrevented }) {
  const isTextIntoBox =
    target instanceof HTMLTextAreaElement && !target.readOnly && !dataTransfer?.types.includes("Files");
  return getState().view === "judge" && !defaultPrevented && !isTextIntoBox;
}
