// Keeps the state's saved part and localStorage in step, across tabs. Where storage is blocked or full, the
// page says so, and what was to be stored lasts until a reload.

import { isSnapshot, readSnapshot, snapshotOf } from "../model/link.js";
import { migrate } from "../model/migration.js";
import { changedRecords, RECORD_NAMES, readEdits, readSaved } from "../model/saved.js";
import { restoreSaved, set, setPuzzle } from "../state/app.js";
import { undoableTo } from "../state/history.js";
import { showAnswerIfMeant } from "../state/player.js";
import { dispatch, getState, subscribe } from "../state/store.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Map<string, string>} What storage has refused, by area and name. */
const refused = new Map();
/** @type {{names: string[], reload: () => void}[]} */
const followers = [];
let isBlocked = false;

export function followStorage() {
  const reload = () => dispatch(set, { saved: readSaved(readRecords()) });
  migrateOldRecords();
  dispatch(restoreSaved, readSaved(readRecords()));
  subscribe(({ saved }, previous) => {
    if (saved === previous.saved) return;
    for (const [name, record] of changedRecords(readRecords(), previous.saved, saved)) store(name, record);
  });
  whenStoredElsewhere(RECORD_NAMES, reload);
}

function migrateOldRecords() {
  // Once storage has refused one record, it gets no more: the last would say that all have been migrated.
  let isStored = true;
  for (const [name, record] of migrate(readStored)) {
    if (isStored) isStored = store(name, record);
    else refused.set(`localStorage${name}`, JSON.stringify(record));
  }
}

/**
 * @param {string[]} names
 * @param {() => void} reload called when another tab may have changed one of these records
 */
export function whenStoredElsewhere(names, reload) {
  whenImported(names, reload);
  addEventListener("storage", ({ key }) => names.includes(String(key)) && reload());
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && !getState().storageFault && reload());
}

const readRecords = () => Object.fromEntries(RECORD_NAMES.map((name) => [name, readStored(name)]));

/**
 * The JSON under a name, or null if it is absent, damaged or out of reach.
 * @param {string} name
 * @param {Area} area
 */
export function readStored(name, area = "localStorage") {
  try {
    return JSON.parse(refused.get(area + name) ?? window[area].getItem(name) ?? "null");
  } catch (error) {
    isBlocked ||= area === "localStorage" && !(error instanceof SyntaxError);
    reportStorage();
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Area} area
 * @returns {boolean} whether storage took it
 */
export function store(name, value, area = "localStorage") {
  const text = JSON.stringify(value);
  try {
    window[area].setItem(name, text);
    refused.delete(area + name);
  } catch {
    refused.set(area + name, text);
  }
  reportStorage();
  return !refused.has(area + name);
}

/**
 * @param {string[]} names
 * @param {() => void} reload called when a file has changed one of these records
 */
export const whenImported = (names, reload) => followers.push({ names, reload });

/**
 * Store records that came from a file, and have the state follow them.
 * @param {Record<string, unknown>} records by name
 */
export function storeForAll(records) {
  for (const [name, record] of Object.entries(records)) store(name, record);
  for (const { names, reload } of followers) if (names.some((name) => name in records)) reload();
}

/** It waits, since this may be the middle of a dispatch. */
function reportStorage() {
  queueMicrotask(() => {
    const isFull = [...refused.keys()].some((name) => name.startsWith("localStorage"));
    const storageFault = isBlocked ? "blocked" : isFull ? "full" : null;
    if (storageFault !== getState().storageFault) dispatch(set, { storageFault, knowsStorageFault: false });
  });
}

const UNDO_RECORD = "cubic8:undo";

/** Keeps Solve's Undo over a reload. Each tab has its own. Call this once the address has been opened. */
export function followUndoStorage() {
  const kept = readStored(UNDO_RECORD, "sessionStorage");
  let written = "";
  subscribe((state, previous) => {
    const now = snapshotOf(state);
    if (now === written && state.edits === previous.edits) return;
    written = now;
    store(UNDO_RECORD, { ...state.edits, now }, "sessionStorage");
  });
  if (!isSnapshot(kept?.now)) return;
  const setting = readSnapshot(kept.now);
  dispatch((state) => {
    const next = { ...state, edits: readEdits(kept) };
    // The toy's address says nothing of the editor, which is then as it was left.
    if (state.view !== "toy") return undoableTo(next, kept.now);
    return showAnswerIfMeant({ ...setPuzzle(next, setting.puzzle), ...setting });
  });
}
