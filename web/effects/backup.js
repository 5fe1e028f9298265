// Saves all that this browser keeps as one file, and loads such a file.
import { BACKED_UP, MOST_MEBIBYTES, mergeBackup, readBackup, writeBackup } from "../model/backup.js";
import { today } from "../model/days.js";
import { RECORD_NAME as JUDGE_RECORD } from "../model/judge-texts.js";
import { readSaved } from "../model/saved.js";
import { set, showLoaded } from "../state/app.js";
import { dispatch, getState } from "../state/store.js";
import { download } from "./exports.js";
import { readStored, store, storeForAll } from "./storage.js";

/** The Judge view's texts are this tab's, if it has its own. */
const keptRecords = () => ({
  ...Object.fromEntries(BACKED_UP.map((name) => [name, readStored(name)])),
  [JUDGE_RECORD]: readStored(JUDGE_RECORD, "sessionStorage") ?? readStored(JUDGE_RECORD),
});

export function saveBackup() {
  download(`cubic8-${today()}.json`, writeBackup(keptRecords()), "application/json");
}

/** @param {File} file */
export function loadBackup(file) {
  const refuse = (/** @type {Message} */ why) =>
    dispatch(set, {
      backupReport: {
        isRefused: true,
        messages: [{ key: "backup.refused", values: { file: file.name } }, why],
      },
    });
  if (file.size > MOST_MEBIBYTES * 2 ** 20)
    return refuse({ key: "backup.tooLarge", values: { mebibytes: MOST_MEBIBYTES } });
  const reader = new FileReader(); // Unlike file.text(), it knows UTF-16 by its mark.
  reader.onerror = () => refuse({ key: "backup.notOurs" });
  reader.onload = () => {
    const read = readBackup(String(reader.result));
    if ("refusal" in read) refuse(read.refusal);
    else merge(read.records);
  };
  reader.readAsText(file);
}

/** @param {Records} file */
function merge(file) {
  const { records, passedOver } = mergeBackup(keptRecords(), file);
  const { saved } = getState();
  storeForAll(records);
  dispatch(showLoaded, saved);
  if (JUDGE_RECORD in records) store(JUDGE_RECORD, records[JUDGE_RECORD], "sessionStorage");
  const { best, helped, days, games } = readSaved(file);
  const counts = {
    won: Object.keys({ ...best, ...helped }).length,
    days: Object.keys(days).length,
    games: Object.keys(games).length,
  };
  dispatch(set, {
    backupReport: { isRefused: false, messages: [{ key: "backup.loaded", values: counts }, ...passedOver] },
  });
}
