// Keeps the Judge view's texts. Each tab has its own copy, which no other tab can change, and a new
// tab begins with those that were changed last.
import { asRecord, canKeep, RECORD_NAME, readTexts, SAMPLE_TEXTS } from "../model/judge-texts.js";
import { replaceTexts, startJudge } from "../state/judge.js";
import { dispatch, subscribe } from "../state/store.js";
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
