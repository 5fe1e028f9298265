// Keeps a person's packs and localStorage in step, across tabs. Each tab has its own Undo.
import { packsRecord, RECORD_NAME, readPacks, tidied, VERSION } from "../model/own-packs.js";
import { setPackEditor, setPacks } from "../state/pack-editor.js";
import { dispatch, subscribe } from "../state/store.js";
import { readStored, store, whenStoredElsewhere } from "./storage.js";

const UNDO_RECORD = "cubic8:packs:undo";
const MOST_UNDOS_STORED = 20;

export function followPacks() {
  const read = () => readPacks(readStored(RECORD_NAME));
  let stored = read();
  const kept = readStored(UNDO_RECORD, "sessionStorage");
  const [before, after] = [kept?.before, kept?.after].map((steps) => [steps ?? []].flat().map(readPacks));
  dispatch(setPackEditor, { packs: stored, before, after });
  subscribe(({ packEditor: now }, { packEditor: old }) => {
    if (now.before !== old.before) storeUndo(now);
    // A later release's record is not ours to replace.
    if (now.packs === old.packs || now.packs === stored || readStored(RECORD_NAME)?.version > VERSION) return;
    store(RECORD_NAME, packsRecord(tidied(now.packs)));
  });
  whenStoredElsewhere([RECORD_NAME], () => {
    stored = read();
    dispatch(setPacks, stored);
  });
}

/** @param {PackEditor} editor */
function storeUndo({ before, after }) {
  const steps = {
    before: before.slice(-MOST_UNDOS_STORED).map(packsRecord),
    after: after.slice(0, MOST_UNDOS_STORED).map(packsRecord),
  };
  store(UNDO_RECORD, steps, "sessionStorage");
}
