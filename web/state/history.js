// What Undo and the browser's Back return to.
import { snapshotOf } from "../model/link.js";

const MOST_UNDOS = 200;

/**
 * What Redo had goes to the far end of Undo, so that a new edit does not lose it.
 * @param {State} state
 * @param {string} origin a snapshot; changes that have one origin are undone together
 * @returns {State}
 */
export function keepForUndo(state, origin) {
  const { before, after } = state.edits;
  if (before.at(-1) === origin && !after.length) return state;
  return { ...state, edits: { before: [...after, ...before, origin].slice(-MOST_UNDOS), after: [] } };
}

/**
 * Work from elsewhere, which Undo reaches after all of this tab's own.
 * @param {State} state
 * @param {string | undefined} snapshot
 * @returns {State}
 */
export function keepAtFarEnd(state, snapshot) {
  const { before, after } = state.edits;
  return snapshot && !before.includes(snapshot)
    ? { ...state, edits: { before: [snapshot, ...before], after } }
    : state;
}

/**
 * A change as one step of Undo, unless it changed nothing that Solve holds.
 * @param {State} next
 * @param {string} origin
 */
export const undoableTo = (next, origin) => (snapshotOf(next) === origin ? next : keepForUndo(next, origin));

/**
 * @param {State} state
 * @returns {State}
 */
export const newEntry = (state) => ({ ...state, entry: state.entry + 1, entryHolds: null });

/**
 * A run of edits, or of rolls in a guide, shares one entry of the history. So Back ends the run, and
 * does not leave the site.
 * @param {State} state
 * @param {State["entryHolds"]} entryHolds
 * @returns {State}
 */
export const continueEntry = (state, entryHolds) =>
  state.entryHolds === entryHolds ? state : { ...newEntry(state), entryHolds };
