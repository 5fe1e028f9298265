// Where a person's packs come from and go: storage, files and links. Tabs share the packs, and each has its
// own Undo.

import { MOST_PACK_MEBIBYTES } from "../model/constants.js";
import { packsRecord, packText, RECORD_NAME, readPacks, tidied, VERSION } from "../model/own-packs.js";
import { receivePacks, refuseFile, setPackEditor } from "../state/pack-editor.js";
import { dispatch, subscribe } from "../state/store.js";
import { packAddress } from "./address.js";
import { download } from "./exports.js";
import { base64Of } from "./file-bytes.js";
import { readStored, store, whenStoredElsewhere } from "./storage.js";

const UNDO_RECORD = "cubic8:packs:undo";
const MOST_UNDOS_STORED = 20;

export function followPacks() {
  const read = () => readPacks(readStored(RECORD_NAME));
  let isReceiving = false;
  const kept = readStored(UNDO_RECORD, "sessionStorage");
  const [before, after] = [kept?.before, kept?.after].map((steps) => [steps ?? []].flat().map(readPacks));
  dispatch(setPackEditor, { packs: read(), edits: { before, after } });
  subscribe(({ packEditor: now }, { packEditor: old }) => {
    if (now.edits !== old.edits) storeUndo(now.edits);
    // A later release's record is not ours to replace.
    if (now.packs === old.packs || isReceiving || readStored(RECORD_NAME)?.version > VERSION) return;
    store(RECORD_NAME, packsRecord(tidied(now.packs)));
  });
  whenStoredElsewhere([RECORD_NAME], () => {
    isReceiving = true; // Storing them again would go back and forth between the tabs.
    dispatch(receivePacks, read());
    isReceiving = false;
  });
}

/** @param {Edits<string[]>} edits */
function storeUndo({ before, after }) {
  const steps = {
    before: before.slice(-MOST_UNDOS_STORED).map(packsRecord),
    after: after.slice(0, MOST_UNDOS_STORED).map(packsRecord),
  };
  store(UNDO_RECORD, steps, "sessionStorage");
}

// A pack on its way in or out of the editor: as a file, or as a link.

const MOST_NAME_LENGTH = 40;

/** @param {File} file */
export function openPackFile(file) {
  const { name } = file;
  base64Of(file, MOST_PACK_MEBIBYTES).then(
    (base64) => dispatch(setPackEditor, { file: { name, base64 }, report: null }),
    (why) => dispatch(refuseFile, why, name),
  );
}

/** @param {Pack} pack */
export function savePackFile(pack) {
  const words = pack.title.slice(0, MOST_NAME_LENGTH).match(/[\p{L}\p{M}\p{N}]+/gu);
  download(`${words?.join("-") ?? "cubic8-pack"}.txt`, packText(pack), "text/plain");
}

/**
 * The editor shows the link too, since it covers the page's own sheet and toast.
 * @param {Pack} pack
 */
export async function copyPackLink(pack) {
  const address = packAddress(pack);
  let key = "share.onClipboard";
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    key = "share.copyRefused";
  }
  dispatch(setPackEditor, { report: { messages: [{ key }], address } });
}
